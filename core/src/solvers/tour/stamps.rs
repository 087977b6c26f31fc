//! Tours over any kinds, grown in a table that says when each kind was last met.

use super::Tour;
use crate::checked::Checked;
use crate::error::Bug;
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};
use crate::sort::sort_by_key;

pub(super) const fn plan(cells: usize) -> Plan {
    Plan::NEW.list::<u32>(cells).list::<u32>(cells).list::<u32>(cells)
}

pub(super) fn longest(kinds: Grid<u16>, arena: Arena) -> Result<Option<Tour>, Bug> {
    let (height, width) = (kinds.height(), kinds.width());
    let mut walk = Walk::new(kinds, arena)?;
    let (mut best, mut best_span) = (None, 0);
    let (down_right, down_left) = (width + 1, width - 1);
    for row in 0..height {
        for column in 1..width {
            let top = row * width + column;
            for right in 1..(width - column).min(height - row) {
                let most_left = column.min(height - 1 - row - right);
                if right + most_left <= best_span {
                    continue;
                }
                // The first side, and then the two that hang from its ends, share one stamp.
                let open = walk.new_stamp();
                if !walk.visit(top, down_right, right + 1, open, open)? {
                    break;
                }
                for left in 1..most_left + 1 {
                    let corner = top + left * down_left;
                    if !walk.visit(corner, right * down_right, 2, open, open)? {
                        break;
                    }
                    if right + left > best_span {
                        let closing = walk.new_stamp();
                        if walk.visit(corner + down_right, down_right, right - 1, closing, open)? {
                            let top = Position { row, column };
                            (best, best_span) = (Some(Tour { top, right, left }), right + left);
                        }
                    }
                }
            }
        }
    }
    Ok(best)
}

struct Walk<'a> {
    /// The kinds renumbered from 0, so that the table needs no more entries than there are cells.
    ranks: &'a [u32],
    stamps: &'a mut [u32],
    /// Fewer than N⁴/12 + N³ stamps are used, which fits.
    clock: u32,
}

impl<'a> Walk<'a> {
    fn new(kinds: Grid<u16>, mut arena: Arena<'a>) -> Result<Self, Bug> {
        let cells = kinds.height() * kinds.width();
        let (ranks, order, stamps) = (arena.take(cells)?, arena.take(cells)?, arena.take(cells)?);
        for row in 0..kinds.height() {
            for (column, &kind) in kinds.row(row)?.iter().enumerate() {
                let cell = row * kinds.width() + column;
                (*ranks.at_mut(cell)?, *order.at_mut(cell)?) = (kind.into(), cell as u32);
            }
        }
        sort_by_key(order, stamps, |cell| ranks.at(cell as usize))?;
        let (mut rank, mut ranked) = (0, ranks.at(order.at(0)? as usize)?);
        for &cell in &*order {
            let kind = ranks.at_mut(cell as usize)?;
            rank += u32::from(*kind != ranked);
            ranked = core::mem::replace(kind, rank);
        }
        stamps.fill(0);
        Ok(Self { ranks, stamps, clock: 0 })
    }

    fn new_stamp(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    /// Puts `stamp` on the kinds of `count` cells, `step` apart. False at the first kind that
    /// already has that stamp or `other`.
    #[inline(always)]
    fn visit(
        &mut self,
        first: usize,
        step: usize,
        count: usize,
        stamp: u32,
        other: u32,
    ) -> Result<bool, Bug> {
        for i in 0..count {
            let last_met = self.stamps.at_mut(self.ranks.at(first + i * step)? as usize)?;
            if *last_met == stamp || *last_met == other {
                return Ok(false);
            }
            *last_met = stamp;
        }
        Ok(true)
    }
}
