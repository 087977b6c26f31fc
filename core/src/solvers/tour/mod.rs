//! The longest walk round a tilted rectangle that meets no kind twice (swea-2105).
//!
//! A tour moves diagonally, and each of its sides is at least one step.
//!
//! # Method
//! Where all kinds are below 128 and the scratch has the best size, a set of kinds is one wide
//! word, and a tour is tested from its four corners. Otherwise each top corner and first side is
//! grown downward in a table of stamps, until it meets a kind again.
//!
//! # Cost
//! O(N⁴) the first way, on a side of N. The second is O(N⁴) plus the closing sides that it tests,
//! which are only those of tours longer than the best so far. The least scratch is 12 bytes a
//! cell, and the best 16.
//!
//! ```
//! use puri_core::{Grid, solvers::tour};
//!
//! let kinds = Grid::new(&[9, 1, 9,
//!                         2, 9, 3,
//!                         9, 4, 9], 3, 3)?;
//! let mut scratch = vec![0; tour::scratch_size(3, 3)?.best];
//! assert_eq!(tour::longest(kinds, &mut scratch)?, Some(4));
//! # Ok::<(), puri_core::Error>(())
//! ```

mod sets;
mod stamps;

use crate::cpu::{TUNED, dispatch};
use crate::error::Error;
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, ScratchSize};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 200;

/// A walk round a tilted rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tour {
    /// Its top corner.
    pub top: Position,
    /// The steps from there down to the right corner.
    pub right: usize,
    /// The steps from there down to the left corner.
    pub left: usize,
}

impl Tour {
    /// How many cells it has.
    pub const fn length(&self) -> usize {
        2 * (self.right + self.left)
    }

    /// Its cells, clockwise from the top.
    pub fn path(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        let Self { top, right, left } = *self;
        (0..self.length()).map(move |step| {
            // How far the cell is from the top along each diagonal.
            let (a, b) = match step.checked_sub(right + left) {
                None => (step.min(right), step.saturating_sub(right)),
                Some(back) => (right.saturating_sub(back), left - back.saturating_sub(right)),
            };
            Position { row: top.row + a + b, column: top.column + a - b }
        })
    }
}

/// The scratch that [`longest`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
pub const fn scratch_size(height: usize, width: usize) -> Result<ScratchSize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    match (stamps::plan(height * width).bytes(), sets::plan(height * width).bytes()) {
        (Ok(least), Ok(best)) => {
            Ok(ScratchSize { least, best: if best > least { best } else { least } })
        }
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

/// The most cells on a tour, or `None` if there is no tour.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn longest(kinds: Grid<u16>, scratch: &mut [u8]) -> Result<Option<u32>, Error> {
    Ok(witness(kinds, scratch)?.map(|tour| tour.length() as u32))
}

/// A longest tour. Which one may depend on the size of the scratch.
///
/// # Errors
/// As [`longest`].
pub fn witness(kinds: Grid<u16>, scratch: &mut [u8]) -> Result<Option<Tour>, Error> {
    let size = scratch_size(kinds.height(), kinds.width())?;
    let has_best = scratch.len() >= size.best;
    let arena = Arena::new(scratch, size.least)?;
    if TUNED && has_best && kinds.union()? < sets::KINDS {
        return Ok(dispatch(
            #[inline(always)]
            || sets::longest(kinds, arena),
        )?);
    }
    Ok(stamps::longest(kinds, arena)?)
}
