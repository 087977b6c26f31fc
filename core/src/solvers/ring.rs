//! The K-th largest of the numbers read round a ring of hexadecimal digits (swea-5658).
//!
//! A number is a window of a quarter of the ring, read from any of its digits. Equal numbers
//! count once.
//!
//! # Method
//! Each window follows from the last by a shift. Its *place* is the count of greater windows, so
//! equal windows share a place, and the K-th place that is taken holds the answer. Comparing every
//! pair has no branch, and as vector code it is faster than sorting so few.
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
use crate::error::{Bug, Error, require};
use crate::vector::{opaque, select, shortcut};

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
    // Windows of up to seven digits fit a signed 32 bits, which vectors compare fastest.
    match shortcut().filter(|_| digits.len() <= 28) {
        Some(wide) => wide.run(
            #[inline(always)]
            || pick::<_, 32>(digits, rank, |value| value as i32).map(|value| value as u64),
        ),
        None => pick::<_, MAX_DIGITS>(digits, rank, |value| value),
    }
}

#[inline(always)]
fn pick<T: Copy + Ord, const N: usize>(
    digits: &[u8],
    rank: usize,
    narrow: impl Fn(u64) -> T,
) -> Result<T, Error> {
    let windows = &mut [narrow(0); N];
    read_windows(digits, windows, narrow)?;
    Ok(windows.at(Places::new(windows, digits.len()).offset_of(rank)?)?)
}

/// All the numbers in order, and a window that holds the one of rank `rank`.
///
/// # Errors
/// As [`kth_largest`].
pub fn witness(digits: &[u8], rank: usize) -> Result<Ranking, Error> {
    let windows = &mut [0; MAX_DIGITS];
    read_windows(digits, windows, |value| value)?;
    let (places, mut values) = (Places::new(windows, digits.len()), ArrayVec::new());
    for rank in 1..=bits::count(places.taken) {
        values.try_push(windows.at(places.offset_of(rank)?)?).map_err(|_| Bug)?;
    }
    Ok(Ranking { offset: places.offset_of(rank)?, values })
}

/// Sets the window at each offset, and leaves the rest.
#[inline(always)]
fn read_windows<T>(
    digits: &[u8],
    windows: &mut [T],
    narrow: impl Fn(u64) -> T,
) -> Result<(), Error> {
    let windows = windows.get_mut(..digits.len()).ok_or(Error::TooLarge)?;
    let length = digits.len() / 4;
    require(
        length > 0 && 4 * length == digits.len(),
        "the digits must be a positive multiple of 4",
    )?;
    let (head, tail) = digits.split_at_checked(length).ok_or(Bug)?;
    let mut value = head.iter().fold(0, |value, &digit| (value << 4) | u64::from(digit));
    let mut all_bits = 0;
    let mut slide = |windows: &mut [T], entering: &[u8]| {
        for (window, &digit) in windows.iter_mut().zip(entering) {
            *window = narrow(value & lowest(4 * length));
            value = (value << 4) | u64::from(digit);
            all_bits |= digit;
        }
    };
    slide(windows, tail);
    slide(windows.part_mut(tail.len()..)?, head);
    require(all_bits <= 15, "a digit is past 15")
}

struct Places<const N: usize> {
    /// For each window, how many are greater.
    of: [u32; N],
    /// The set of those counts.
    taken: u64,
}

impl<const N: usize> Places<N> {
    #[inline(always)]
    fn new<T: Copy + Ord>(windows: &[T; N], count: usize) -> Self {
        let mut of = [0; N];
        // A loop with no plain count makes the compiler vectorise the one inside it.
        for other in ones(lowest(count)).map(|offset| windows[offset % N]) {
            for (place, &window) in of.iter_mut().zip(windows) {
                *place += u32::from(other > window);
            }
        }
        // In halves of 32 bits, eight shifts are one instruction, unless the loop is unrolled first.
        let mut halves = [0_u32; 2];
        for &place in &of[..opaque(N).min(N)] {
            let bit = 1_u32.wrapping_shl(place);
            let is_high = N > 32 && place >= 32;
            halves = [
                halves[0] | if is_high { 0 } else { bit },
                halves[1] | if is_high { bit } else { 0 },
            ];
        }
        // The windows past the count are 0: they share the place of a real 0, or come after all.
        Self { of, taken: (u64::from(halves[0]) | (u64::from(halves[1]) << 32)) & lowest(count) }
    }

    /// The first window of rank `rank`.
    #[inline(always)]
    fn offset_of(&self, rank: usize) -> Result<usize, Error> {
        let place = rank.checked_sub(1).and_then(|greater| ones(self.taken).nth(greater));
        let place = place.ok_or(Error::Rank { distinct: bits::count(self.taken) })? as u32;
        Ok(select(|i| i < N && self.of[i % N] == place).trailing_zeros() as usize)
    }
}
