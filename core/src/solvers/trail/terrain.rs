//! The longest trail on a map of any size, over its cells in order of height.

use core::num::NonZeroUsize;

use super::Cut;
use crate::checked::Checked;
use crate::error::Bug;
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};
use crate::sort::sort_by_key;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Cell {
    height: u32,
    /// The longest descent from a peak to here, or 0 if there is none.
    head: u32,
    /// The longest descent from here.
    tail: u32,
    /// The cell of the level being swept that a longest head passes, or [`NOWHERE`].
    via: u32,
    /// The longest head that keeps off `via`, or 0.
    detour: u32,
}

/// The index of a cell of the border, which no trail passes.
const NOWHERE: u32 = 0;
/// Nothing is higher, and nothing comes down from it.
const BORDER: Cell = Cell { height: u32::MAX, head: 0, tail: 0, via: NOWHERE, detour: 0 };

/// A trail, by its landmarks.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) length: u32,
    /// The last cell before the cut, or of the whole trail.
    last: u32,
    /// The cut cell, or [`NOWHERE`].
    cut: u32,
}

pub(super) struct Terrain<'a> {
    /// The map, with a border above, below and between its rows.
    cells: &'a mut [Cell],
    stride: NonZeroUsize,
    /// The indices of the map's cells, highest first.
    order: &'a [u32],
    spare: &'a mut [u32],
}

impl<'a> Terrain<'a> {
    #[inline]
    pub(super) const fn plan(height: usize, width: usize) -> Plan {
        let plan = Plan::NEW.table::<Cell>(height + 2, width + 1);
        plan.table::<u32>(height, width).table::<u32>(height, width)
    }

    pub(super) fn new(heights: Grid<u16>, mut arena: Arena<'a>) -> Result<Self, Bug> {
        let (height, width) = (heights.height(), heights.width());
        let stride = NonZeroUsize::MIN.saturating_add(width);
        let cells = arena.take((height + 2) * stride.get())?;
        let (order, spare) = (arena.take(height * width)?, arena.take(height * width)?);
        cells.fill(BORDER);
        for row in 0..height {
            for (column, &height) in heights.row(row)?.iter().enumerate() {
                let index = (row + 1) * stride.get() + column;
                cells.at_mut(index)?.height = height.into();
                *order.at_mut(row * width + column)? = index as u32;
            }
        }
        sort_by_key(order, spare, |index| Ok(!cells.at(index as usize)?.height))?;
        let mut terrain = Self { cells, stride, order, spare };
        terrain.measure_heads(NOWHERE)?;
        for &index in terrain.order.iter().rev() {
            let tail = terrain.tail_below(index, terrain.cell(index)?.height)?.1;
            terrain.cells.at_mut(index as usize)?.tail = tail + 1;
        }
        Ok(terrain)
    }

    /// Tries each cell as the cut, entered from each side, one level of height at a time.
    pub(super) fn best_route(&mut self, depth: u32) -> Result<Route, Bug> {
        let mut best = Route { length: 0, last: NOWHERE, cut: NOWHERE };
        for &last in self.order {
            let length = self.cell(last)?.head;
            if length > best.length {
                best = Route { length, last, cut: NOWHERE };
            }
        }
        let (mut level, mut level_start, mut swept) = (u32::MAX, 0, false);
        for (rank, &cut) in self.order.iter().enumerate() {
            let Cell { height, head: head_of_cut, .. } = self.cell(cut)?;
            if height != level {
                (level, level_start, swept) = (height, rank, false);
            }
            for last in self.neighbours(cut) {
                let Cell { height: entry, mut head, .. } = self.cell(last)?;
                if head == 0 || entry > level || level - entry >= depth {
                    continue;
                }
                let rest = 1 + self.tail_below(cut, entry.saturating_sub(1))?.1;
                let may_collide = (1..head).contains(&head_of_cut);
                if may_collide && head + rest > best.length {
                    if !core::mem::replace(&mut swept, true) {
                        self.sweep(level_start, level, depth)?;
                    }
                    head = self.cell(last)?.head_avoiding(cut, level);
                }
                if head > 0 && head + rest > best.length {
                    best = Route { length: head + rest, last, cut };
                }
            }
        }
        Ok(best)
    }

    /// Sets `via` and `detour` from `level` down, as far as a cut of that level can be entered.
    /// A descent passes at most one cell of a level, so those two answer for all its cells.
    fn sweep(&mut self, level_start: usize, level: u32, depth: u32) -> Result<(), Bug> {
        for &index in self.order.part(level_start..)? {
            let here = self.cell(index)?;
            if level - here.height >= depth {
                break;
            }
            let (mut via, mut detour) = (index, 0);
            if here.height < level && here.head > 0 {
                let source = self.cell(self.source(index)?)?;
                via = if source.height > level { NOWHERE } else { source.via };
                for above in self.neighbours(index) {
                    let above = self.cell(above)?;
                    if above.height > here.height {
                        detour = detour.max(above.head_avoiding(via, level));
                    }
                }
            }
            let here = self.cells.at_mut(index as usize)?;
            (here.via, here.detour) = (via, detour + u32::from(detour > 0));
        }
        Ok(())
    }

    /// Gives `each` the cells of a route in order.
    pub(super) fn trace(
        mut self,
        route: Route,
        mut each: impl FnMut(Position),
    ) -> Result<Option<Cut>, Bug> {
        self.measure_heads(route.cut)?;
        let Cell { height: entry, head, .. } = self.cell(route.last)?;
        let mut index = route.last;
        for step in (0..head as usize).rev() {
            *self.spare.at_mut(step)? = index;
            index = self.source(index)?;
        }
        self.spare.part(..head as usize)?.iter().for_each(|&index| each(self.position(index)));
        let (mut index, mut height) = (route.cut, entry.saturating_sub(1));
        while index != NOWHERE {
            each(self.position(index));
            index = self.tail_below(index, height)?.0;
            height = self.cell(index)?.height;
        }
        Ok((route.cut != NOWHERE)
            .then(|| Cut { at: self.position(route.cut), to: entry as i32 - 1 }))
    }

    /// Sets every `head`, for descents that keep off `avoided`.
    fn measure_heads(&mut self, avoided: u32) -> Result<(), Bug> {
        let top = self.cell(self.order.at(0)?)?.height;
        for &index in self.order {
            let head = match self.cell(self.source(index)?)?.head {
                _ if index == avoided => 0,
                0 => u32::from(self.cell(index)?.height == top),
                above => above + 1,
            };
            self.cells.at_mut(index as usize)?.head = head;
        }
        Ok(())
    }

    /// The higher neighbour with the longest head, or [`NOWHERE`].
    #[inline]
    fn source(&self, index: u32) -> Result<u32, Bug> {
        let height = self.cell(index)?.height;
        Ok(self.best_neighbour(index, |cell| if cell.height > height { cell.head } else { 0 })?.0)
    }

    /// The neighbour lower than `height` with the longest tail, and that tail.
    #[inline]
    fn tail_below(&self, index: u32, height: u32) -> Result<(u32, u32), Bug> {
        self.best_neighbour(index, |cell| if cell.height < height { cell.tail } else { 0 })
    }

    /// The neighbour with the highest score, and that score; [`NOWHERE`] if all score 0.
    #[inline(always)]
    fn best_neighbour(&self, index: u32, score: impl Fn(Cell) -> u32) -> Result<(u32, u32), Bug> {
        let mut best = (NOWHERE, 0);
        for neighbour in self.neighbours(index) {
            let score = score(self.cell(neighbour)?);
            best = core::hint::select_unpredictable(score > best.1, (neighbour, score), best);
        }
        Ok(best)
    }

    #[inline(always)]
    fn neighbours(&self, index: u32) -> [u32; 4] {
        let stride = self.stride.get() as u32;
        [index - stride, index - 1, index + 1, index + stride]
    }

    #[inline(always)]
    fn cell(&self, index: u32) -> Result<Cell, Bug> {
        self.cells.at(index as usize)
    }

    fn position(&self, index: u32) -> Position {
        Position { row: index as usize / self.stride - 1, column: index as usize % self.stride }
    }
}

impl Cell {
    /// The longest head that keeps off `avoided`, a cell of the `level` that was last swept.
    #[inline(always)]
    fn head_avoiding(self, avoided: u32, level: u32) -> u32 {
        if self.height <= level && self.via == avoided { self.detour } else { self.head }
    }
}
