//! The longest descent from a highest cell, with one cell lowered (swea-1949).
//!
//! A trail starts on a cell that is highest before any cut, and steps to strictly lower
//! 4-neighbours. One cell that the trail has not yet crossed may be lowered by up to a given
//! depth, below 0 if need be. Choosing the highest cells after the cut is another reading of the
//! problem, and gives other answers on a few maps.
//!
//! # Method
//! A trail with a cut is a descent to some cell, the cut cell, made one lower than that, and a
//! descent from there. Only the first descent can run into the cut cell. So the longest descents
//! to and from each cell bound every cut, and a cut that could win is checked for that collision.
//! A map of up to 8 by 8 is searched on bitboards, which hold a set of cells in one word.
//!
//! # Cost
//! O(cells × depth) at worst, and linear where few cuts could win. The scratch is 28 bytes a cell.
//!
//! ```
//! use puri_core::{Grid, solvers::trail};
//!
//! let heights = Grid::new(&[9, 5, 5, 2], 1, 4)?;
//! let mut scratch = vec![0; trail::scratch_size(1, 4)?];
//! assert_eq!(trail::longest(heights, 0, &mut scratch)?, 2);
//! assert_eq!(trail::longest(heights, 1, &mut scratch)?, 4);
//! # Ok::<(), puri_core::Error>(())
//! ```

mod small;
mod terrain;

use crate::cpu::{TUNED, dispatch};
use crate::error::Error;
use crate::grid::{Grid, Position};
use crate::scratch::Arena;
use terrain::Terrain;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 1000;
/// The deepest cut.
pub const MAX_DEPTH: u32 = 100;

/// The cell that a trail lowers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// The cell.
    pub at: Position,
    /// Its new height.
    pub to: i32,
}

/// What [`witness`] says of a trail besides its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trail {
    /// How many cells it has.
    pub length: u32,
    /// The cut, unless a trail with none is as long.
    pub cut: Option<Cut>,
}

/// The scratch that [`longest`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
#[inline]
pub const fn scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    Terrain::plan(height, width).bytes()
}

/// The cells of the longest trail, where one cell may be lowered by up to `depth`.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or [`MAX_DEPTH`]; [`Error::Scratch`].
pub fn longest(heights: Grid<u16>, depth: u32, scratch: &mut [u8]) -> Result<u32, Error> {
    let arena = admit(heights, depth, scratch)?;
    if TUNED && heights.height().max(heights.width()) <= 8 {
        return Ok(dispatch(
            #[inline(always)]
            || small::longest(heights, depth as u16),
        )?);
    }
    Ok(Terrain::new(heights, arena)?.best_route(depth)?.length)
}

/// Gives `each` the cells of a longest trail, from its start.
///
/// # Errors
/// As [`longest`].
pub fn witness(
    heights: Grid<u16>,
    depth: u32,
    scratch: &mut [u8],
    each: impl FnMut(Position),
) -> Result<Trail, Error> {
    let mut terrain = Terrain::new(heights, admit(heights, depth, scratch)?)?;
    let route = terrain.best_route(depth)?;
    Ok(Trail { length: route.length, cut: terrain.trace(route, each)? })
}

#[inline]
fn admit<'a>(heights: Grid<u16>, depth: u32, scratch: &'a mut [u8]) -> Result<Arena<'a>, Error> {
    if depth > MAX_DEPTH {
        return Err(Error::TooLarge);
    }
    Arena::new(scratch, scratch_size(heights.height(), heights.width())?)
}
