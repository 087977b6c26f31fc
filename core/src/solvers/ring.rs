//! The K-th largest of the numbers read round a ring of hexadecimal digits (swea-5658).
//!
//! A number is a window of a quarter of the ring, read from any of its digits. Equal numbers
//! count once.
//!
//! # Method
//! Each window follows from the last by a shift. Then K passes each find the greatest number below
//! the last; a pass has no branch, and so compiles to vector code.
//!
//! # Cost
//! O(digits × K), and no scratch.
//!
//! ```
//! use puri_core::solvers::ring;
//!
//! let digits = [0xA, 0x1, 0xA, 0x1, 0xF, 0x0, 0x0, 0x3];
//! assert_eq!(ring::kth_largest(&digits, 2)?, 0xA1);
//! assert_eq!(ring::kth_largest(&digits, 3)?, 0x3A);
//! # Ok::<(), puri_core::Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::bits::lowest;
use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::vector::widest;

/// The most digits, at which a window fills 64 bits.
pub const MAX_DIGITS: usize = 64;

/// The numbers on a ring, and where the one that was asked for stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ranking {
    /// The first digit of the first window that holds the answer.
    pub offset: usize,
    /// The distinct numbers, largest first.
    pub values: ArrayVec<u64, MAX_DIGITS>,
}

/// The number of rank `rank`, from 1 for the largest. Each digit is from 0 to 15.
///
/// # Errors
/// [`Error::Invalid`] if a digit is past 15, or their count is not a positive multiple of 4;
/// [`Error::TooLarge`] past [`MAX_DIGITS`]; [`Error::Rank`].
pub fn kth_largest(digits: &[u8], rank: usize) -> Result<u64, Error> {
    widest(
        #[inline(always)]
        || match digits.len() {
            // Windows that fit 32 bits go twice as many to a vector.
            ..=32 => Ok(pick(&windows::<_, 32>(digits, |value| value as u32)?, rank)?.into()),
            _ => pick(&windows::<_, MAX_DIGITS>(digits, |value| value)?, rank),
        },
    )
}

/// All the numbers in order, and a window that holds the one of rank `rank`.
///
/// # Errors
/// As [`kth_largest`].
pub fn witness(digits: &[u8], rank: usize) -> Result<Ranking, Error> {
    let windows = windows::<_, MAX_DIGITS>(digits, |value| value)?;
    let answer = pick(&windows, rank)?;
    let mut values = ArrayVec::new();
    descending(&windows).try_for_each(|value| values.try_push(value)).map_err(|_| Bug)?;
    Ok(Ranking { offset: windows.iter().position(|&value| value == answer).ok_or(Bug)?, values })
}

/// The window at each offset, and then copies of one of them.
#[inline(always)]
fn windows<T: Copy, const N: usize>(
    digits: &[u8],
    narrow: impl Fn(u64) -> T,
) -> Result<[T; N], Error> {
    if digits.len() > N {
        return Err(Error::TooLarge);
    }
    let length = digits.len() / 4;
    require(
        length > 0 && 4 * length == digits.len(),
        "the digits must be a positive multiple of 4",
    )?;
    let (head, tail) = digits.split_at_checked(length).ok_or(Bug)?;
    let mut value = head.iter().fold(0, |value, &digit| (value << 4) | u64::from(digit));
    let mut windows = [narrow(value); N];
    let mut all_bits = 0;
    let mut slide = |windows: &mut [T], entering: &[u8]| {
        for (window, &digit) in windows.iter_mut().zip(entering) {
            *window = narrow(value & lowest(4 * length));
            value = (value << 4) | u64::from(digit);
            all_bits |= digit;
        }
    };
    slide(&mut windows, tail);
    slide(windows.part_mut(tail.len()..)?, head);
    require(all_bits <= 15, "a digit is past 15")?;
    Ok(windows)
}

#[inline(always)]
fn pick<T: Copy + Ord + Default, const N: usize>(
    windows: &[T; N],
    rank: usize,
) -> Result<T, Error> {
    let mut distinct = 0;
    for value in descending(windows) {
        distinct += 1;
        if distinct == rank {
            return Ok(value);
        }
    }
    Err(Error::Rank { distinct })
}

/// The distinct values, largest first. The default value is the least of its type.
#[inline(always)]
fn descending<T: Copy + Ord + Default, const N: usize>(values: &[T; N]) -> impl Iterator<Item = T> {
    let least = values.iter().copied().reduce(T::min);
    let greatest = values.iter().copied().reduce(T::max);
    core::iter::successors(
        greatest,
        #[inline(always)]
        move |&last| {
            let below = values.iter().map(|&value| if value < last { value } else { T::default() });
            (Some(last) != least).then_some(below.fold(T::default(), T::max))
        },
    )
}
