//! The cells that can be reached through pipes within some hours (swea-1953).
//!
//! A cell's type says which ways it opens: 0 none, 1 all four, 2 up and down, 3 left and right,
//! 4 up and right, 5 down and right, 6 down and left, 7 up and left. A step takes an hour, and
//! needs both cells open toward each other. The start is reached in hour 1.
//!
//! # Method
//! A breadth-first search on bitboards: a word holds a set of 64 cells, and a shift moves them all
//! one step. In general the map is cut into tiles of 8 by 8 cells, and an hour visits only the
//! tiles that hold some of the frontier. For up to 32 hours, only the cells near the start matter,
//! and a word holds a whole row of those.
//!
//! # Cost
//! Linear in the cells, on one long winding pipe too. The scratch is about 1 byte a cell.
//!
//! ```
//! use puri_core::{Grid, Position, solvers::pipes};
//!
//! let map = Grid::new(&[3, 6, 3,
//!                       0, 4, 3], 2, 3)?;
//! let mut scratch = vec![0; pipes::scratch_size(2, 3)?];
//! assert_eq!(pipes::reached(map, Position { row: 0, column: 0 }, 3, &mut scratch)?, 3);
//! # Ok::<(), puri_core::Error>(())
//! ```

mod near;
mod openings;
mod tiles;

use crate::checked::Checked;
use crate::cpu::{TUNED, dispatch};
use crate::error::{Error, require};
use crate::grid::{Grid, Position};
use crate::scratch::Arena;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 10_000;

/// The scratch that [`reached`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
pub const fn scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    tiles::plan(height, width).bytes()
}

/// How many cells are reached by the end of hour `hours`. None is, by hour 0.
///
/// # Errors
/// [`Error::Invalid`] if a type is past 7, or the start is outside the map or on type 0;
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn reached(
    map: Grid<u8>,
    start: Position,
    hours: u32,
    scratch: &mut [u8],
) -> Result<u64, Error> {
    let arena = admit(map, start, scratch)?;
    if TUNED && (1..=near::MOST_HOURS).contains(&hours) {
        return Ok(dispatch(
            #[inline(always)]
            || near::reached(map, start, hours as usize),
        )?);
    }
    Ok(tiles::search(map, start, hours, arena, |_, _, _| Ok(()))?)
}

/// As [`reached`], and fills `first_hours`, row by row with no gaps, with the hour in which each
/// cell is first reached, or 0 for never.
///
/// # Errors
/// As [`reached`], and [`Error::Invalid`] unless `first_hours` has one item a cell.
pub fn witness(
    map: Grid<u8>,
    start: Position,
    hours: u32,
    scratch: &mut [u8],
    first_hours: &mut [u32],
) -> Result<u64, Error> {
    require(first_hours.len() == map.height() * map.width(), "the hours need one item a cell")?;
    let arena = admit(map, start, scratch)?;
    first_hours.fill(0);
    Ok(tiles::search(map, start, hours, arena, |tile, cells, hour| {
        tiles::positions(map.width(), tile, cells).try_for_each(|at| {
            first_hours.at_mut(at.row * map.width() + at.column).map(|first| *first = hour)
        })
    })?)
}

fn admit<'a>(map: Grid<u8>, start: Position, scratch: &'a mut [u8]) -> Result<Arena<'a>, Error> {
    let arena = Arena::new(scratch, scratch_size(map.height(), map.width())?)?;
    require(
        start.row < map.height() && start.column < map.width(),
        "the start is outside the map",
    )?;
    require(map.at(start.row, start.column)? != 0, "the start is on a cell with no pipe")?;
    require(map.union()? <= 7, "a pipe's type is past 7")?;
    Ok(arena)
}
