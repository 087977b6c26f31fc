//! The K-th largest of the numbers read round a ring of hexadecimal digits (swea-5658).
//!
//! A number is a window of a quarter of the ring, read from any of its digits. Equal numbers
//! count once.
//!
//! # Method
//! Each window follows from the last by a shift. The windows are then ranked by counting: one with
//! `n` greater windows goes to place `n` of a table. Equal windows share a place and leave the next
//! ones empty, so the K-th place that is filled holds the answer. Counting needs no branch, which
//! makes it faster than sorting so few.
//!
//! # Cost
//! O(digits²), and no scratch.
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

use crate::bits::{self, lowest, ones};
use crate::checked::Checked;
use crate::cpu::{TUNED, dispatch};
use crate::error::{Bug, Error, require};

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
    // A window has as many bits as the ring has digits, and vectors compare signed 32 bits fastest.
    if TUNED && digits.len() < 32 {
        dispatch(
            #[inline(always)]
            || pick::<i32, 32>(digits, rank),
        )
    } else {
        pick::<u64, MAX_DIGITS>(digits, rank)
    }
}

#[inline(always)]
fn pick<T: Window, const N: usize>(digits: &[u8], rank: usize) -> Result<u64, Error> {
    let mut table = Table::<T, N>::EMPTY;
    table.fill(digits)?;
    table.value_of(rank)
}

/// All the numbers in order, and a window that holds the one of rank `rank`.
///
/// # Errors
/// As [`kth_largest`].
pub fn witness(digits: &[u8], rank: usize) -> Result<Ranking, Error> {
    let mut table = Table::<u64, MAX_DIGITS>::EMPTY;
    table.fill(digits)?;
    let answer = table.value_of(rank)?;
    let offset = table.windows.iter().position(|&window| window == answer).ok_or(Bug)?;
    let mut values = ArrayVec::new();
    for place in ones(table.filled) {
        values.try_push(table.at_place(place)?).map_err(|_| Bug)?;
    }
    Ok(Ranking { offset, values })
}

/// An integer that holds a window.
trait Window: Copy + Ord {
    const ZERO: Self;
    fn from_bits(bits: u64) -> Self;
    fn to_bits(self) -> u64;
}

macro_rules! windows {
    ($($type:ty),*) => {$(
        impl Window for $type {
            const ZERO: Self = 0;
            fn from_bits(bits: u64) -> Self {
                bits as Self
            }
            fn to_bits(self) -> u64 {
                self as u64
            }
        }
    )*};
}
windows!(i32, u64);

/// The windows of a ring of up to `N` digits, ranked.
struct Table<T, const N: usize> {
    /// By offset. Those past the last are 0, and so greater than none.
    windows: [T; N],
    /// At each filled place, the offset of a window that has as many greater ones.
    offsets: [u8; N],
    /// A bit for each filled place.
    filled: u64,
}

impl<T: Window, const N: usize> Table<T, N> {
    const EMPTY: Self = Self { windows: [T::ZERO; N], offsets: [0; N], filled: 0 };

    /// Fills an empty table where it stands, since a copy would take as much stack again.
    #[inline(always)]
    fn fill(&mut self, digits: &[u8]) -> Result<(), Error> {
        let windows = self.windows.get_mut(..digits.len()).ok_or(Error::TooLarge)?;
        let is_whole = !digits.is_empty() && digits.len().is_multiple_of(4);
        require(is_whole, "the digits must be a positive multiple of 4")?;

        let (mut bits, mut all_digits) = (0, 0);
        let mut slide = |digit: u8| {
            (bits, all_digits) = ((bits << 4) | u64::from(digit), all_digits | digit);
            T::from_bits(bits & lowest(digits.len()))
        };
        // The first window is whole at the last digit of the first quarter.
        let (lead, rest) = digits.split_at_checked(digits.len() / 4 - 1).ok_or(Bug)?;
        let (straight, wrapped) = windows.split_at_mut_checked(rest.len()).ok_or(Bug)?;
        lead.iter().for_each(|&digit| _ = slide(digit));
        straight.iter_mut().zip(rest).for_each(|(window, &digit)| *window = slide(digit));
        wrapped.iter_mut().zip(lead).for_each(|(window, &digit)| *window = slide(digit));
        require(all_digits <= 15, "a digit is past 15")?;

        for (offset, &window) in self.windows.part(..digits.len())?.iter().enumerate() {
            let place: u32 = self.windows.iter().map(|&other| u32::from(other > window)).sum();
            debug_assert!((place as usize) < digits.len(), "a window is not greater than itself");
            self.offsets[place as usize % N] = offset as u8;
            self.filled |= 1 << place;
        }
        Ok(())
    }

    #[inline(always)]
    fn at_place(&self, place: usize) -> Result<u64, Bug> {
        self.windows.at(self.offsets.at(place)?.into()).map(T::to_bits)
    }

    #[inline(always)]
    fn value_of(&self, rank: usize) -> Result<u64, Error> {
        let place = rank.checked_sub(1).and_then(|greater| ones(self.filled).nth(greater));
        Ok(self.at_place(place.ok_or(Error::Rank { distinct: bits::count(self.filled) })?)?)
    }
}
