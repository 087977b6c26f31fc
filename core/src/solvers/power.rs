//! A power, exactly (swea-1217). 0 to the 0 is 1.
//!
//! # Method
//! Repeated squaring: the answer is the product of the squares at the set bits of the exponent.
//!
//! # Cost
//! O(log exponent), and no scratch.
//!
//! ```
//! use puri_core::{Error, solvers::power};
//!
//! assert_eq!(power::raise(3, 5)?, 243);
//! assert_eq!(power::witness(3, 5)?[..], [3, 81]);
//! assert_eq!(power::raise(2, 64), Err(Error::Overflow));
//! # Ok::<(), Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::error::{Bug, Error};

/// `base` to the power `exponent`.
///
/// # Errors
/// [`Error::Overflow`].
pub fn raise(base: u64, exponent: u64) -> Result<u64, Error> {
    multiply_squares(base, exponent, |_| Ok(()))
}

/// The squares whose product is the power: `base` to the 2ⁱ for each set bit i, lowest first.
///
/// # Errors
/// As [`raise`].
pub fn witness(base: u64, exponent: u64) -> Result<ArrayVec<u64, 64>, Error> {
    let mut squares = ArrayVec::new();
    multiply_squares(base, exponent, |square| squares.try_push(square).map_err(|_| Bug))?;
    Ok(squares)
}

fn multiply_squares(
    mut square: u64,
    mut exponent: u64,
    mut visit: impl FnMut(u64) -> Result<(), Bug>,
) -> Result<u64, Error> {
    let mut product = 1_u64;
    loop {
        if exponent & 1 == 1 {
            visit(square)?;
            product = product.checked_mul(square).ok_or(Error::Overflow)?;
        }
        exponent >>= 1;
        if exponent == 0 {
            return Ok(product);
        }
        square = square.checked_mul(square).ok_or(Error::Overflow)?;
    }
}
