//! The ways to tile a 2 by N strip with 2×1, 1×2 and 1×1 tiles (boj-14852; OEIS A030186).
//!
//! # Method
//! The counts obey a(n) = 3a(n−1) + a(n−2) − a(n−3), from 1, 2, 7. So xⁿ modulo
//! x³ − 3x² − x + 1, found by repeated squaring, holds the weights of those three in a(n).
//!
//! # Cost
//! O(log N), and no scratch.
//!
//! ```
//! use puri_core::solvers::tilings;
//!
//! assert_eq!(tilings::count(4, 1_000_000_007)?, 71);
//! assert_eq!(tilings::witness(4, 10)?[..], [2, 7, 2, 1]);
//! # Ok::<(), puri_core::Error>(())
//! ```

use core::num::NonZeroU64;

use arrayvec::ArrayVec;

use crate::error::{Bug, Error};

/// The number of tilings of a strip of `length` columns, modulo `modulus`.
///
/// # Errors
/// [`Error::Invalid`] if the modulus is 0.
pub fn count(length: u64, modulus: u64) -> Result<u64, Error> {
    let ring = NonZeroU64::new(modulus).map(Ring);
    let ring = ring.ok_or(Error::Invalid("the modulus must be at least 1"))?;
    let mut power = [1 % ring.0, 0, 0];
    for bit in (0..u64::BITS - length.leading_zeros()).rev() {
        power = ring.product(power, power);
        if (length >> bit) & 1 == 1 {
            power = ring.times_x(power);
        }
    }
    Ok(power
        .into_iter()
        .zip([1, 2, 7])
        .fold(0, |sum, (weight, a)| ring.add_product(sum, weight, a)))
}

/// The counts for the last lengths up to `length`, four where there are as many. The first three
/// give the fourth by the recurrence.
///
/// # Errors
/// As [`count`].
pub fn witness(length: u64, modulus: u64) -> Result<ArrayVec<u64, 4>, Error> {
    let mut terms = ArrayVec::new();
    for length in length.saturating_sub(3)..=length {
        terms.try_push(count(length, modulus)?).map_err(|_| Bug)?;
    }
    Ok(terms)
}

/// Coefficients of 1, x and x².
type Polynomial = [u64; 3];

/// Arithmetic modulo a number and modulo x³ − 3x² − x + 1.
#[derive(Clone, Copy)]
struct Ring(NonZeroU64);

impl Ring {
    /// `sum` + `a` × `b`, where `sum` is already reduced. A product past 64 bits is built by
    /// doubling, which spares firmware the 5 KB of 128-bit division.
    #[inline(never)]
    fn add_product(self, sum: u64, a: u64, b: u64) -> u64 {
        if let Some(product) = a.checked_mul(b) {
            return self.add(sum, product % self.0);
        }
        let a = a % self.0;
        let with_bit =
            |product, bit: u32| self.add(self.add(product, product), a * ((b >> bit) & 1));
        self.add(sum, (0..u64::BITS).rev().fold(0, with_bit))
    }

    fn add(self, a: u64, b: u64) -> u64 {
        a.checked_sub(self.0.get() - b).unwrap_or_else(|| a + b)
    }

    fn times_x(self, [a, b, c]: Polynomial) -> Polynomial {
        let minus_one = self.0.get() - 1;
        [self.add_product(0, c, minus_one), self.add_product(a, c, 1), self.add_product(b, c, 3)]
    }

    /// Horner's rule over the coefficients of `b`.
    fn product(self, a: Polynomial, b: Polynomial) -> Polynomial {
        b.into_iter().rev().fold([0; 3], |sum, factor| {
            let mut sum = self.times_x(sum);
            for (sum, a) in sum.iter_mut().zip(a) {
                *sum = self.add_product(*sum, a, factor);
            }
            sum
        })
    }
}
