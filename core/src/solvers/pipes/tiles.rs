//! The search for any number of hours, over tiles of 8 by 8 cells.
//!
//! Bit `8 * row + column` of a word is a cell of a tile. So within a tile, a step right is a shift
//! by 1 and a step down is a shift by 8. A step off an edge lands on the opposite edge of the next
//! tile, which is a shift by 7 or by 56 the other way.

use core::num::NonZeroUsize;

use super::openings::Openings;
use crate::bits::board::{LEFT_EDGE, RIGHT_EDGE};
use crate::bits::{self, ones};
use crate::checked::Checked;
use crate::error::Bug;
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};

pub(super) const fn plan(height: usize, width: usize) -> Plan {
    let tiles = tile_count(height, width);
    Plan::NEW.list::<Tile>(tiles).list::<u32>(tiles).list::<u32>(tiles)
}

/// Where some cells of a tile are, on a map of `width` columns.
pub(super) fn positions(width: usize, tile: usize, cells: u64) -> impl Iterator<Item = Position> {
    let (top, left) = (8 * (tile / tile_stride(width) - 1), 8 * (tile % tile_stride(width)));
    ones(cells).map(move |cell| Position { row: top + cell / 8, column: left + cell % 8 })
}

/// Gives `visit` a tile, the cells of it that are first reached, and the hour.
#[inline(always)]
pub(super) fn search(
    map: Grid<u8>,
    start: Position,
    hours: u32,
    mut arena: Arena,
    mut visit: impl FnMut(usize, u64, u32) -> Result<(), Bug>,
) -> Result<u64, Bug> {
    let (count, stride) = (tile_count(map.height(), map.width()), tile_stride(map.width()).get());
    let tiles = build_tiles(map, arena.take(count)?)?;
    let mut now = Frontier { tiles: arena.take(count)?, length: 0, parity: 0 };
    let mut next = Frontier { tiles: arena.take(count)?, length: 0, parity: 1 };

    let first = (start.row / 8 + 1) * stride + start.column / 8;
    now.enter(tiles, first, |_| 1 << (start.row % 8 * 8 + start.column % 8))?;
    let (mut reached, mut hour) = (0, 0);
    while hour < hours && now.length > 0 {
        hour += 1;
        for &index in now.tiles.part(..now.length)? {
            let index = index as usize;
            let tile = tiles.at_mut(index)?;
            let cells = core::mem::take(tile.frontiers.at_mut(now.parity)?);
            reached += bits::count(cells) as u64;
            visit(index, cells, hour)?;

            let Openings { up, down, left, right } = tile.open;
            // The cells of the frontier that can be left each way.
            let (up, down, left, right) = (up & cells, down & cells, left & cells, right & cells);
            next.enter(
                tiles,
                index,
                #[inline(always)]
                |to| {
                    let vertical = ((up >> 8) & to.down) | ((down << 8) & to.up);
                    vertical
                        | (((left & !LEFT_EDGE) >> 1) & to.right)
                        | (((right & !RIGHT_EDGE) << 1) & to.left)
                },
            )?;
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
    open: Openings,
    seen: u64,
    /// The cells first reached in this hour and in the next, by the parity of the hour.
    frontiers: [u64; 2],
}

/// The tiles in which some cell is first reached in one hour.
struct Frontier<'a> {
    tiles: &'a mut [u32],
    length: usize,
    /// Which of [`Tile::frontiers`] holds the cells.
    parity: usize,
}

impl Frontier<'_> {
    /// Adds to the frontier the cells of a tile that a step enters, unless they have been seen.
    /// `cells` gives them from the tile's openings.
    #[inline(always)]
    fn enter(
        &mut self,
        tiles: &mut [Tile],
        index: usize,
        cells: impl Fn(&Openings) -> u64,
    ) -> Result<(), Bug> {
        let tile = tiles.at_mut(index)?;
        let new = cells(&tile.open) & !tile.seen;
        tile.seen |= new;
        let frontier = tile.frontiers.at_mut(self.parity)?;
        // The tile joins the list with its first new cell. Writing the index in any case, and
        // counting it only then, spares a branch that cannot be predicted. The list has room, since
        // the empty tiles never join it.
        debug_assert!(self.length < self.tiles.len());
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
fn build_tiles<'a>(map: Grid<u8>, tiles: &'a mut [Tile]) -> Result<&'a mut [Tile], Bug> {
    tiles.fill(Tile::default());
    let stride = tile_stride(map.width()).get();
    for row in 0..map.height().div_ceil(8) {
        for column in 0..stride - 1 {
            let mut types = [0; 64];
            map.copy_tile(Position { row: 8 * row, column: 8 * column }, &mut types)?;
            tiles.at_mut((row + 1) * stride + column)?.open = Openings::new(&types, u64::MAX);
        }
    }
    Ok(tiles)
}
