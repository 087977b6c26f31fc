//! Palindromes along the rows and down the columns of a board (swea-1215, swea-1216).
//!
//! # Method
//! Manacher's algorithm on each line gives the longest palindrome at every centre. Columns are
//! first copied out, a strip at a time, to be read as rows. On a board of up to 8 by 8, [`count`]
//! tests all windows at once, one pair of mirrored letters at a time.
//!
//! # Cost
//! Linear in the cells, whatever the length. The scratch is 18 bytes for each cell of a side.
//!
//! ```
//! use puri_core::{Grid, solvers::palindromes};
//!
//! let board = Grid::new(b"ABA\
//!                         BBC\
//!                         AAC", 3, 3)?;
//! let mut scratch = [0; 64];
//! assert_eq!(palindromes::count(board, 3, &mut scratch)?, 2);
//! assert_eq!(palindromes::longest(board, &mut scratch)?.length, 3);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::bits::board::rectangle;
use crate::checked::Checked;
use crate::cpu::{TUNED, bitmask};
use crate::error::{Bug, Error, require};
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 10_000;

/// The columns that are copied out in one pass down the board.
const STRIP: usize = 16;

/// Which way a window runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    /// Along a row, to the right.
    Across,
    /// Down a column.
    Down,
}

/// Cells in a line that read the same both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Window {
    /// Its first cell.
    pub at: Position,
    /// Which way it runs from there.
    pub direction: Direction,
    /// How many cells it has.
    pub length: usize,
}

/// The scratch that [`count`], [`witness`] and [`longest`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
#[inline]
pub const fn scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let longer = if height > width { height } else { width };
    let strip = if width < STRIP { width } else { STRIP };
    Plan::NEW.list::<u16>(longer).table::<u8>(strip, height).bytes()
}

/// How many windows of `length` cells are palindromes. At length 1 each cell counts twice.
///
/// # Errors
/// [`Error::Invalid`] if the length is 0; [`Error::TooLarge`] or [`Error::Scratch`].
#[inline(always)]
pub fn count(board: Grid<u8>, length: usize, scratch: &mut [u8]) -> Result<u64, Error> {
    let needed = scratch_size(board.height(), board.width())?;
    if TUNED
        && board.height().max(board.width()) <= 8
        && (1..=8).contains(&length)
        && scratch.len() >= needed
    {
        return Ok(count_small(board, length));
    }
    let mut count = 0;
    witness(board, length, scratch, |_| count += 1)?;
    Ok(count)
}

/// Gives `each` the windows that [`count`] counts: those across row by row, then those down.
///
/// # Errors
/// As [`count`].
#[inline(never)]
pub fn witness(
    board: Grid<u8>,
    length: usize,
    scratch: &mut [u8],
    mut each: impl FnMut(Window),
) -> Result<(), Error> {
    require(length > 0, "the length must be at least 1")?;
    for_each_line(board, scratch, |line, radii| {
        for_each_centre(line.cells, length % 2, radii, |centre, radius| {
            if radius >= length / 2 {
                each(line.window(centre - length / 2, length));
            }
        })
    })
}

/// A longest palindrome in any row or column. It is both the answer and its witness.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn longest(board: Grid<u8>, scratch: &mut [u8]) -> Result<Window, Error> {
    let at = Position { row: 0, column: 0 };
    let mut best = Window { at, direction: Direction::Across, length: 1 };
    for_each_line(board, scratch, |line, radii| {
        for middle in 0..2 {
            if best.length < line.cells.len() {
                for_each_centre(line.cells, middle, radii, |centre, radius| {
                    if 2 * radius + middle > best.length {
                        best = line.window(centre - radius, 2 * radius + middle);
                    }
                })?;
            }
        }
        Ok(())
    })?;
    Ok(best)
}

/// Manacher's algorithm. Gives `visit` each centre, with the number of equal pairs round it.
/// `middle` is 1 where the centre is a cell, and 0 where it is the gap before that cell.
#[inline(always)]
fn for_each_centre(
    line: &[u8],
    middle: usize,
    radii: &mut [u16],
    mut visit: impl FnMut(usize, usize),
) -> Result<(), Bug> {
    // The palindrome that ends furthest to the right: what lies in it mirrors what is known.
    let (mut known_centre, mut known_end) = (0, 0);
    for centre in 0..line.len() {
        let right = centre + middle;
        let mut radius = 0;
        if right < known_end {
            radius = usize::from(radii.at(2 * known_centre - centre)?).min(known_end - right);
        }
        let most = centre.min(line.len() - right);
        while radius < most && line.at(centre - 1 - radius)? == line.at(right + radius)? {
            radius += 1;
        }
        if right + radius > known_end {
            (known_centre, known_end) = (centre, right + radius);
        }
        *radii.at_mut(centre)? = radius as u16;
        visit(centre, radius);
    }
    Ok(())
}

/// A row or a column.
#[derive(Clone, Copy)]
struct Line<'a> {
    cells: &'a [u8],
    direction: Direction,
    index: usize,
}

impl Line<'_> {
    fn window(self, start: usize, length: usize) -> Window {
        let at = match self.direction {
            Direction::Across => Position { row: self.index, column: start },
            Direction::Down => Position { row: start, column: self.index },
        };
        Window { at, direction: self.direction, length }
    }
}

/// Gives `visit` every row and then every column, with room for a radius at each cell.
#[inline(always)]
fn for_each_line(
    board: Grid<u8>,
    scratch: &mut [u8],
    mut visit: impl FnMut(Line, &mut [u16]) -> Result<(), Bug>,
) -> Result<(), Error> {
    let (height, width) = (board.height(), board.width());
    let mut arena = Arena::new(scratch, scratch_size(height, width)?)?;
    let radii = arena.take(height.max(width))?;
    let strip = arena.take(STRIP.min(width) * height)?;
    for index in 0..height {
        visit(Line { cells: board.row(index)?, direction: Direction::Across, index }, radii)?;
    }
    for index in 0..width {
        if index % STRIP == 0 {
            for row in 0..height {
                for (column, &cell) in board.row(row)?.part(index..)?.iter().take(STRIP).enumerate()
                {
                    *strip.at_mut(column * height + row)? = cell;
                }
            }
        }
        let cells = strip.part(index % STRIP * height..)?.part(..height)?;
        visit(Line { cells, direction: Direction::Down, index }, radii)?;
    }
    Ok(())
}

/// The board is copied to 8 by 8 bytes, where one comparison of vectors tests a pair of mirrored
/// letters in all windows at once.
#[inline(always)]
fn count_small(board: Grid<u8>, length: usize) -> u64 {
    let mut tile = [0; 128];
    for (row, cells) in tile.as_chunks_mut::<8>().0.iter_mut().enumerate().take(8) {
        *cells = board.overrun(row, 0);
    }
    let starts = |side: usize| (side + 1).saturating_sub(length);
    let across = mirrored(&tile, 1, length) & rectangle(board.height(), starts(board.width()));
    let down = mirrored(&tile, 8, length) & rectangle(starts(board.height()), board.width());
    (across.count_ones() + down.count_ones()).into()
}

/// The cells from which `length` letters, `step` bytes apart, read the same both ways.
#[inline(always)]
fn mirrored(tile: &[u8; 128], step: usize, length: usize) -> u64 {
    let mut differences = [0; 64];
    for pair in 0..4 {
        // These step by at most 1 to the last pair. A shorter window tests some twice, which spares a
        // branch on the length.
        let near = pair * length / 8 % 4;
        let far = (length - 1 - near) % 8;
        for (cell, difference) in differences.iter_mut().enumerate() {
            *difference |= tile[cell + step * near] ^ tile[cell + step * far];
        }
    }
    bitmask(|cell| differences[cell] == 0)
}
