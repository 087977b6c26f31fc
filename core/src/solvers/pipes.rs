//! The cells that can be reached through pipes within some hours (swea-1953).
//!
//! A cell's type says which ways it opens: 0 none, 1 all four, 2 up and down, 3 left and right,
//! 4 up and right, 5 down and right, 6 down and left, 7 up and left. A step takes an hour, and
//! needs both cells open toward each other. The start is reached in hour 1.
//!
//! # Method
//! A breadth-first search over tiles of 8 by 8 cells, each a word. An hour moves the whole
//! frontier of a tile at once, and visits only the tiles that hold some of it.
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

use core::num::NonZeroUsize;

use crate::bits::board::{LEFT_EDGE, RIGHT_EDGE};
use crate::bits::ones;
use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};
use crate::vector::{select, widest};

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
    let tiles = tile_count(height, width);
    Plan::NEW.list::<Tile>(tiles).list::<u32>(tiles).list::<u32>(tiles).bytes()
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
    widest(
        #[inline(always)]
        || search(map, start, hours, scratch, |_, _, _| Ok(())),
    )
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
    first_hours.fill(0);
    let stride = tile_stride(map.width());
    search(map, start, hours, scratch, |tile, cells, hour| {
        let (top, left) = (8 * (tile / stride - 1), 8 * (tile % stride));
        for cell in ones(cells) {
            *first_hours.at_mut((top + cell / 8) * map.width() + left + cell % 8)? = hour;
        }
        Ok(())
    })
}

/// Gives `visit` a tile, the cells of it that are first reached, and the hour.
#[inline(always)]
fn search(
    map: Grid<u8>,
    start: Position,
    hours: u32,
    scratch: &mut [u8],
    mut visit: impl FnMut(usize, u64, u32) -> Result<(), Bug>,
) -> Result<u64, Error> {
    let mut arena = Arena::new(scratch, scratch_size(map.height(), map.width())?)?;
    require(
        start.row < map.height() && start.column < map.width(),
        "the start is outside the map",
    )?;
    require(map.at(start.row, start.column)? != 0, "the start is on a cell with no pipe")?;
    let (count, stride) = (tile_count(map.height(), map.width()), tile_stride(map.width()).get());
    let tiles = lay_tiles(map, arena.take(count)?)?;
    let mut now = Frontier { tiles: arena.take(count)?, length: 0, parity: 0 };
    let mut next = Frontier { tiles: arena.take(count)?, length: 0, parity: 1 };

    let home = (start.row / 8 + 1) * stride + start.column / 8;
    now.enter(tiles, home, |_| 1 << (start.row % 8 * 8 + start.column % 8))?;
    let (mut reached, mut hour) = (0, 0);
    while hour < hours && now.length > 0 {
        hour += 1;
        for &index in now.tiles.part(..now.length)? {
            let index = index as usize;
            let tile = tiles.at_mut(index)?;
            let cells = core::mem::take(tile.frontiers.at_mut(now.parity)?);
            reached += u64::from(cells.count_ones());
            visit(index, cells, hour)?;

            let [up, down, left, right] =
                [tile.up, tile.down, tile.left, tile.right].map(|open| open & cells);
            next.enter(tiles, index, |to| {
                let vertical = ((up >> 8) & to.down) | ((down << 8) & to.up);
                vertical
                    | (((left & !LEFT_EDGE) >> 1) & to.right)
                    | (((right & !RIGHT_EDGE) << 1) & to.left)
            })?;
            next.enter(tiles, index - stride, |to| (up << 56) & to.down)?;
            next.enter(tiles, index + stride, |to| (down >> 56) & to.up)?;
            next.enter(tiles, index - 1, |to| ((left & LEFT_EDGE) << 7) & to.right)?;
            next.enter(tiles, index + 1, |to| ((right & RIGHT_EDGE) >> 7) & to.left)?;
        }
        now.length = 0;
        core::mem::swap(&mut now, &mut next);
    }
    Ok(reached)
}

/// Eight by eight cells, as sets.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Tile {
    up: u64,
    down: u64,
    left: u64,
    right: u64,
    seen: u64,
    /// The cells first reached in this hour and in the next, by the parity of the hour.
    frontiers: [u64; 2],
}

/// The tiles in which some cell is first reached in one hour.
struct Frontier<'a> {
    tiles: &'a mut [u32],
    length: usize,
    parity: usize,
}

impl Frontier<'_> {
    /// Adds those of a tile's `cells` that are not yet seen.
    #[inline(always)]
    fn enter(
        &mut self,
        tiles: &mut [Tile],
        index: usize,
        cells: impl Fn(&Tile) -> u64,
    ) -> Result<(), Bug> {
        let tile = tiles.at_mut(index)?;
        let new = cells(tile) & !tile.seen;
        tile.seen |= new;
        let frontier = tile.frontiers.at_mut(self.parity)?;
        // The index is always written, and kept only if it is news: no branch to mispredict.
        *self.tiles.at_mut(self.length)? = index as u32;
        self.length += usize::from((*frontier == 0) & (new != 0));
        *frontier |= new;
        Ok(())
    }
}

/// A row of tiles ends with an empty one, and so no step leaves the array.
const fn tile_stride(width: usize) -> NonZeroUsize {
    NonZeroUsize::MIN.saturating_add(width.div_ceil(8))
}

/// With an empty row above and below.
const fn tile_count(height: usize, width: usize) -> usize {
    (height.div_ceil(8) + 2) * tile_stride(width).get()
}

#[inline(always)]
fn lay_tiles<'a>(map: Grid<u8>, tiles: &'a mut [Tile]) -> Result<&'a mut [Tile], Error> {
    tiles.fill(Tile::default());
    let stride = tile_stride(map.width()).get();
    for row in 0..map.height().div_ceil(8) {
        for column in 0..stride - 1 {
            let mut types = [0; 64];
            map.copy_tile(Position { row: 8 * row, column: 8 * column }, &mut types)?;
            require(types.iter().fold(0, |all, kind| all | kind) <= 7, "a pipe's type is past 7")?;
            let bit = |value: u8| select(|cell| types[cell] & value != 0);
            let (one, two, four) = (bit(1), bit(2), bit(4));
            let [cross, upright, level] =
                [one & !two, two & !one, one & two].map(|low| low & !four);
            let tile = tiles.at_mut((row + 1) * stride + column)?;
            tile.up = cross | upright | (four & !(one ^ two));
            tile.down = cross | upright | (four & (one ^ two));
            tile.left = cross | level | (four & two);
            tile.right = cross | level | (four & !two);
        }
    }
    Ok(tiles)
}
