//! The rows and columns of a height map that ramps can level (swea-4014).
//!
//! Each line is judged alone. Every change of height in it must be exactly 1, and have a ramp: a
//! given number of level cells beside it on the lower side, inside the map and under no other ramp.
//!
//! # Method
//! A line needs one number: the level cells just behind that no ramp covers, which is negative
//! while a ramp down is still being laid. All columns advance together, a row at a time.
//!
//! # Cost
//! One pass over the cells. The scratch is 6 bytes a column, and [`Survey`] needs only the row at
//! hand.
//!
//! ```
//! use puri_core::{Grid, solvers::runways};
//!
//! let heights = Grid::new(&[1, 1, 2,
//!                           1, 2, 2], 2, 3)?;
//! let mut scratch = [0; 64];
//! assert_eq!(runways::count(heights, 2, &mut scratch)?, 3);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::{Checked, copy};
use crate::error::{Error, require};
use crate::grid::Grid;
use crate::scratch::{Arena, Plan};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 10_000;

/// So far below 0 that no run of level cells brings it back.
const SPOILED: i32 = i32::MIN / 2;

/// A row or a column, by its index from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
}

/// The scratch that [`count`], [`witness`] and [`Survey`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
pub const fn scratch_size(width: usize) -> Result<usize, Error> {
    if width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    Plan::NEW.list::<i32>(width).list::<u16>(width).bytes()
}

/// How many lines can be levelled with ramps of `ramp` cells.
///
/// # Errors
/// [`Error::Invalid`] if `ramp` is 0; [`Error::TooLarge`] or [`Error::Scratch`].
pub fn count(heights: Grid<u16>, ramp: u32, scratch: &mut [u8]) -> Result<u32, Error> {
    let mut count = 0;
    witness(heights, ramp, scratch, |_| count += 1)?;
    Ok(count)
}

/// Gives `each` the lines that [`count`] counts: the rows in order, then the columns.
///
/// # Errors
/// As [`count`].
pub fn witness(
    heights: Grid<u16>,
    ramp: u32,
    scratch: &mut [u8],
    mut each: impl FnMut(Line),
) -> Result<(), Error> {
    if heights.height() > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let mut survey = Survey::new(heights.width(), ramp, scratch)?;
    for row in 0..heights.height() {
        if survey.add_row(heights.row(row)?)? {
            each(Line::Row(row));
        }
    }
    survey.columns().map(Line::Column).for_each(each);
    Ok(())
}

/// Judges a map that comes a row at a time.
#[derive(Debug)]
pub struct Survey<'a> {
    ramp: i32,
    rows: usize,
    last_row: &'a mut [u16],
    /// For each column, the free level cells at its end.
    free: &'a mut [i32],
}

impl<'a> Survey<'a> {
    /// A survey of no row yet.
    ///
    /// # Errors
    /// [`Error::Invalid`] if `width` or `ramp` is 0; [`Error::TooLarge`] or [`Error::Scratch`].
    pub fn new(width: usize, ramp: u32, scratch: &'a mut [u8]) -> Result<Self, Error> {
        require(width > 0, "a row needs at least one cell")?;
        require(ramp > 0, "a ramp needs at least one cell")?;
        let mut arena = Arena::new(scratch, scratch_size(width)?)?;
        let (free, last_row) = (arena.take(width)?, arena.take(width)?);
        free.fill(0);
        // A ramp longer than any line is as useless as any other such.
        Ok(Self { ramp: ramp.min(MAX_SIDE as u32) as i32, rows: 0, last_row, free })
    }

    /// Takes the next row, and says whether that row can be levelled.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the row has another width; [`Error::TooLarge`] past [`MAX_SIDE`] rows.
    pub fn add_row(&mut self, row: &[u16]) -> Result<bool, Error> {
        require(row.len() == self.free.len(), "the row has another width than the map")?;
        if self.rows == MAX_SIDE {
            return Err(Error::TooLarge);
        }
        if self.rows == 0 {
            copy(row, self.last_row);
        }
        self.rows += 1;
        for ((free, last), &height) in self.free.iter_mut().zip(&mut *self.last_row).zip(row) {
            *free = step(*free, core::mem::replace(last, height), height, self.ramp);
        }
        let pairs = row.iter().zip(row.part(1..)?);
        Ok(pairs.fold(1, |free, (&last, &height)| step(free, last, height, self.ramp)) >= 0)
    }

    /// The columns that can be levelled, were the map to end here.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.free.iter().enumerate().filter(|(_, free)| **free >= 0).map(|(column, _)| column)
    }
}

/// The free level cells at the end of a line, after one more cell.
#[inline(always)]
fn step(free: i32, last: u16, height: u16, ramp: i32) -> i32 {
    match i32::from(height) - i32::from(last) {
        0 => free + 1,
        1 if free >= ramp => 1,
        -1 if free >= 0 => 1 - ramp,
        _ => SPOILED,
    }
}
