//! What may stand at a place in the input. Reading, checking, generating and listing share these.

use core::fmt;

use bytemuck::Pod;

use crate::error::Bug;

/// The whole numbers from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The least.
    pub min: i64,
    /// The greatest.
    pub max: u64,
}

impl Bounds {
    #[inline(always)]
    pub(crate) const fn contains(self, value: u64) -> bool {
        (self.min <= 0 || value >= self.min as u64) && value <= self.max
    }
}

/// A number in the input, or the length of something in it, with its limits.
///
/// The reader refuses what is outside the hard limits, and a check reports what is outside the
/// judge's. Generators draw within the judge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its name in the format, such as `N` or `height`.
    pub name: &'static str,
    /// What messages call it, such as `the side N`.
    pub meaning: &'static str,
    /// The judge's limits.
    pub judge: Bounds,
    /// The hard limits: what puri accepts.
    pub hard: Bounds,
    /// A power of two that divides it.
    pub step: u8,
}

impl Field {
    /// Any number from 0 to 2⁶⁴ − 1, until limits are given.
    pub const fn new(name: &'static str, meaning: &'static str) -> Self {
        let any = Bounds { min: 0, max: u64::MAX };
        Self { name, meaning, judge: any, hard: any, step: 1 }
    }

    /// The same, with the judge's limits.
    #[must_use]
    pub const fn judge(self, min: i64, max: u64) -> Self {
        Self { judge: Bounds { min, max }, ..self }
    }

    /// The same, with hard limits. They must fit the type that the value is read into.
    #[must_use]
    pub const fn hard(self, min: i64, max: u64) -> Self {
        Self { hard: Bounds { min, max }, ..self }
    }

    /// The same, for a value that `step` divides.
    ///
    /// # Panics
    /// Unless `step` is a power of two. In a constant, that is an error at compile time.
    #[must_use]
    pub const fn step(self, step: u8) -> Self {
        assert!(step.is_power_of_two(), "a step must be a power of two");
        Self { step, ..self }
    }

    /// The greatest that the judge gives, as a size.
    pub const fn largest(&self) -> usize {
        self.judge.max as usize
    }

    /// The least and the greatest that the judge gives.
    ///
    /// # Panics
    /// If the least is negative. Draw such a value as a size and a sign.
    pub const fn range(&self) -> (usize, usize) {
        assert!(self.judge.min >= 0, "draw a value that may be negative as a size and a sign");
        (self.judge.min as usize, self.largest())
    }

    /// Fails unless `T` holds every value within the hard limits.
    #[inline(always)]
    pub(super) fn require_room<T: Number>(&self) -> Result<(), Bug> {
        let fits = T::MIN <= self.hard.min && self.hard.max <= T::MAX;
        debug_assert!(fits, "the hard limits of {} do not fit the type it is read into", self.name);
        if fits { Ok(()) } else { Err(Bug) }
    }

    #[inline(always)]
    pub(super) const fn accepts(&self, value: u64) -> bool {
        self.hard.contains(value) && value & (self.step as u64 - 1) == 0
    }

    pub(super) const fn accepts_negative(&self, magnitude: u64) -> bool {
        let is_within = self.hard.min < 0 && magnitude <= self.hard.min.unsigned_abs();
        is_within && magnitude & (self.step as u64 - 1) == 0
    }

    /// Reads as `the side N, from 3 to 8`.
    pub(super) fn within(&self, bounds: Bounds) -> impl fmt::Display {
        Within(self, bounds)
    }
}

struct Within<'a>(&'a Field, Bounds);

impl fmt::Display for Within<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(field, Bounds { min, max }) = self;
        f.write_str(field.meaning)?;
        if *min >= 0 && min.unsigned_abs() == *max {
            return write!(f, ", which must be {max}");
        }
        f.write_str(", ")?;
        if field.step > 1 {
            write!(f, "a multiple of {} ", u64::from(field.step))?;
        }
        write!(f, "from {min} to {max}")
    }
}

/// A primitive integer of up to 64 bits, which can be read and written.
#[expect(private_bounds, reason = "this seals the trait")]
pub trait Number: Pod + fmt::Display + Integer {}

pub(crate) trait Integer {
    const MIN: i64;
    const MAX: u64;
    /// A negative number comes in two's complement.
    fn from_bits(bits: u64) -> Self;
    /// Whether it is negative, and its distance from 0.
    fn sign_and_magnitude(self) -> (bool, u64);
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {}

        impl Integer for $type {
            const MIN: i64 = <$type>::MIN as i64;
            const MAX: u64 = <$type>::MAX as u64;

            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn sign_and_magnitude(self) -> (bool, u64) {
                ((self as i128) < 0, self.abs_diff(0) as u64)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);
