//! The most even split of items into two halves that score by pairs (swea-4012).
//!
//! A half scores the sum of `scores[i][j]` over its ordered pairs of items.
//!
//! # Method
//! Give each item the sum of its row and its column. The difference of the two scores is then the
//! weight of one half, less the sum of the matrix. So list the subsets of the first and of the
//! last items in order of weight, and meet in the middle. Each item also weighs 2⁴⁸, which makes
//! the count of items part of the sum, and only a true half can come close.
//!
//! # Cost
//! O(2^(N/2)) for N items. The scratch is 12 × 2^(N/2) bytes.
//!
//! ```
//! use puri_core::{Grid, solvers::split};
//!
//! let scores = Grid::new(&[0, 1, 2, 3,
//!                          1, 0, 4, 9,
//!                          2, 4, 0, 6,
//!                          3, 9, 6, 0], 4, 4)?;
//! let mut scratch = vec![0; split::scratch_size(4)?];
//! assert_eq!(split::least_difference(scores, &mut scratch)?, 2);
//! assert_eq!(split::witness(scores, &mut scratch)?.half, 0b1001);
//! # Ok::<(), puri_core::Error>(())
//! ```

use core::hint::select_unpredictable;

use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::grid::Grid;
use crate::scratch::{Arena, Plan};

/// The most items.
pub const MAX_ITEMS: usize = 40;

/// Far above any sum of scores, which stays below 2⁴⁴.
const ONE_ITEM: u64 = 1 << 48;

/// A most even split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Split {
    /// The difference of the two scores.
    pub difference: u64,
    /// The half that holds item 0: bit i is set for item i.
    pub half: u64,
}

/// The scratch that [`least_difference`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_ITEMS`].
pub const fn scratch_size(items: usize) -> Result<usize, Error> {
    if items > MAX_ITEMS {
        return Err(Error::TooLarge);
    }
    let subsets = 1 << (items / 2);
    Plan::NEW.list::<u64>(subsets / 2).list::<u64>(subsets).bytes()
}

/// The least difference between the scores of two halves.
///
/// # Errors
/// [`Error::Invalid`] unless the matrix is square, of even side, and 0 on its diagonal;
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn least_difference(scores: Grid<u32>, scratch: &mut [u8]) -> Result<u64, Error> {
    Ok(meet(scores, &mut [0; MAX_ITEMS], scratch)?.difference)
}

/// A split with the least difference.
///
/// # Errors
/// As [`least_difference`].
pub fn witness(scores: Grid<u32>, scratch: &mut [u8]) -> Result<Split, Error> {
    let mut weights = [0; MAX_ITEMS];
    let Meeting { difference, sums } = meet(scores, &mut weights, scratch)?;
    let middle = scores.height() / 2;
    let first = subset_of(weights.part(1..middle)?, sums.0)?;
    let last = subset_of(weights.part(middle..2 * middle)?, sums.1)?;
    Ok(Split { difference, half: 1 | (first << 1) | (last << middle) })
}

struct Meeting {
    difference: u64,
    /// The weights that the half takes from the first items, but for item 0, and from the last.
    sums: (u64, u64),
}

fn meet(scores: Grid<u32>, weights: &mut [u64], scratch: &mut [u8]) -> Result<Meeting, Error> {
    let (items, middle) = (scores.height(), scores.height() / 2);
    require(items == scores.width(), "the matrix must be square")?;
    require(items == 2 * middle, "the number of items must be even")?;
    let mut arena = Arena::new(scratch, scratch_size(items)?)?;
    let mut target = middle as u64 * ONE_ITEM;
    for item in 0..items {
        let row = scores.row(item)?;
        require(row.at(item)? == 0, "the diagonal must be 0")?;
        let mut row_sum = 0;
        for (weight, &score) in weights.iter_mut().zip(row) {
            *weight += u64::from(score);
            row_sum += u64::from(score);
        }
        *weights.at_mut(item)? += row_sum + ONE_ITEM;
        target += row_sum;
    }

    // The halves can be swapped, so item 0 is always taken.
    let first = sorted_sums(weights.part(1..middle)?, arena.take(1 << (middle - 1))?)?;
    let last = sorted_sums(weights.part(middle..items)?, arena.take(1 << middle)?)?;
    let taken = weights.at(0)?;
    let mut best = Meeting { difference: u64::MAX, sums: (0, 0) };
    let (mut rising, mut falling) = (0, last.len() - 1);
    while let (Some(&a), Some(&b)) = (first.get(rising), last.get(falling)) {
        let difference = (taken + a + b).abs_diff(target);
        if difference < best.difference {
            best = Meeting { difference, sums: (a, b) };
        }
        let too_light = taken + a + b < target;
        rising += usize::from(too_light);
        falling = falling.wrapping_sub(usize::from(!too_light));
    }
    Ok(best)
}

/// The sums of all subsets in order. Each weight merges the list with a heavier copy of itself,
/// from the back, so that nothing is overwritten before it is read.
fn sorted_sums<'a>(weights: &[u64], sums: &'a mut [u64]) -> Result<&'a [u64], Bug> {
    *sums.at_mut(0)? = 0;
    for (i, weight) in weights.iter().enumerate() {
        let (mut plain, mut heavier) = (1 << i, 1 << i);
        // The empty set is the lightest of all, so `plain` never runs out first.
        while heavier > 0 {
            let (a, b) = (sums.at(plain - 1)?, sums.at(heavier - 1)? + weight);
            *sums.at_mut(plain + heavier - 1)? = a.max(b);
            (plain, heavier) =
                select_unpredictable(a > b, (plain - 1, heavier), (plain, heavier - 1));
        }
    }
    Ok(sums)
}

/// A subset with the given sum, found in Gray-code order: each step adds or drops one weight.
fn subset_of(weights: &[u64], wanted: u64) -> Result<u64, Bug> {
    let (mut subset, mut sum, mut step) = (0_u64, 0, 0_u64);
    while sum != wanted {
        step += 1;
        let bit = step.trailing_zeros();
        let weight = weights.at(bit as usize)?;
        subset ^= 1 << bit;
        sum = if (subset >> bit) & 1 == 1 { sum + weight } else { sum - weight };
    }
    Ok(subset)
}
