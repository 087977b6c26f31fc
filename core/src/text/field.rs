//! What may stand at a place in the input. Reading, checking, generating and listing share these.

use core::fmt;

use crate::bits::EACH_BYTE;
use crate::vector::select;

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

    pub(super) const fn contains_negative(self, magnitude: u64) -> bool {
        self.min < 0 && magnitude <= self.min.unsigned_abs()
    }
}

/// A number in the input, or the length of something in it, with its limits.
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
    /// Any number of 64 bits, until limits are given.
    pub(crate) const fn new(name: &'static str, meaning: &'static str) -> Self {
        let any = Bounds { min: 0, max: u64::MAX };
        Self { name, meaning, judge: any, hard: any, step: 1 }
    }

    pub(crate) const fn judge(self, min: i64, max: u64) -> Self {
        Self { judge: Bounds { min, max }, ..self }
    }

    pub(crate) const fn hard(self, min: i64, max: u64) -> Self {
        Self { hard: Bounds { min, max }, ..self }
    }

    pub(crate) const fn step(self, step: u8) -> Self {
        Self { step, ..self }
    }

    /// The greatest that the judge gives, as a size.
    pub(crate) const fn largest(&self) -> usize {
        self.judge.max as usize
    }

    #[inline(always)]
    pub(super) const fn accepts(&self, value: u64) -> bool {
        self.hard.contains(value) && value & (self.step as u64 - 1) == 0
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

/// A type that numbers are read into. The hard limits of a field must fit it.
pub(crate) trait Number: Copy {
    const MAX: u64;
    /// A negative number comes in two's complement.
    fn narrow(bits: u64) -> Self;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {
            const MAX: u64 = <$type>::MAX as u64;

            #[inline(always)]
            fn narrow(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i32);

/// The characters of a row whose cells need no space between them.
#[derive(Clone, Copy)]
pub(crate) struct Alphabet {
    pub(crate) judge: Letters,
    pub(crate) hard: Letters,
}

/// Some visible ASCII characters.
#[derive(Clone, Copy)]
pub(crate) struct Letters {
    pub(super) meaning: &'static str,
    /// The first and the last of each range.
    ranges: &'static [&'static [u8; 2]],
}

impl Alphabet {
    /// The same characters for the judge and for puri.
    pub(crate) const fn new(meaning: &'static str, ranges: &'static [&'static [u8; 2]]) -> Self {
        Self { judge: Letters { meaning, ranges }, hard: Letters { meaning, ranges } }
    }

    pub(crate) const fn judge(
        self,
        meaning: &'static str,
        ranges: &'static [&'static [u8; 2]],
    ) -> Self {
        Self { judge: Letters { meaning, ranges }, ..self }
    }
}

impl Letters {
    /// Whether all eight bytes of `word` are among them. Adding to seven bits never carries, and
    /// sets the eighth from a chosen value up.
    #[inline(always)]
    pub(super) fn all_of(&self, word: u64) -> bool {
        let from = |least: u8| (word & (0x7F * EACH_BYTE)) + u64::from(0x80 - least) * EACH_BYTE;
        let mut within = 0;
        for &&[first, last] in self.ranges {
            within |= from(first) & !from(last + 1);
        }
        (within & !word) | (0x7F * EACH_BYTE) == u64::MAX
    }

    /// A bit for each of the `bytes` that is among them. One range at a time, this is vector code
    /// even where the ranges are no constants.
    #[inline(always)]
    pub(super) fn among(&self, bytes: &[u8; 64]) -> u64 {
        let mut within = 0;
        for &&[first, last] in self.ranges {
            within |= select(|i| bytes[i].wrapping_sub(first) <= last - first);
        }
        within
    }

    #[inline(always)]
    pub(super) fn contains(&self, byte: u8) -> bool {
        let within = |&&[first, last]: &&[u8; 2]| byte.wrapping_sub(first) <= last - first;
        self.ranges.iter().map(within).fold(false, |any, this| any | this)
    }
}
