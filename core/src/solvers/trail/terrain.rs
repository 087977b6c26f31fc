//! The longest trail on a map of any size, by dynamic programming over its cells in order of height.
//!
//! A trail with a cut has three parts: a *prefix*, which descends from a peak; the cut cell, made
//! one lower than the prefix's last; and a *suffix*, which descends from there. Each cell knows the
//! longest prefix that ends on it and the longest suffix that starts on it.
//!
//! The suffix is lower than the cut cell, so it cannot meet it again. But the prefix may already
//! have crossed it. Here the longest prefix to the 5 is 9 8 7 6 5, so after it the 8 cannot be cut:
//!
//! ```text
//! 9 8 7
//! 1 5 6
//! ```
//!
//! What is needed is the longest prefix that avoids a given cell. A descent crosses at most one cell
//! of any height. So for one height, two numbers a cell answer for every cell of that height: which
//! of them its longest prefix crosses, and the longest prefix that avoids that one. They are
//! computed only for a height at which a cut could win.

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
    /// The cells of the longest descent from a peak to here, or 0 if there is none.
    prefix: u32,
    /// The cells of the longest descent from here.
    suffix: u32,
    /// The cell that the longest prefix crosses, of the height given to
    /// [`Terrain::find_crossings`]; or [`NONE`].
    crossed: u32,
    /// The longest prefix that avoids `crossed`, or 0 if there is none.
    avoiding: u32,
}

/// Stands for no cell. It is the index of a cell of the border, which no trail crosses.
const NONE: u32 = 0;
/// It is higher than any cell, so no descent enters it, and it has no prefix, so none leaves it.
const BORDER: Cell = Cell { height: u32::MAX, prefix: 0, suffix: 0, crossed: NONE, avoiding: 0 };

/// Enough of a trail to trace it.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) length: u32,
    /// The last cell before the cut, or of the whole trail.
    last: u32,
    /// The cut cell, or [`NONE`].
    cut: u32,
}

pub(super) struct Terrain<'a> {
    /// The map, with a border above, below and between its rows.
    cells: &'a mut [Cell],
    stride: NonZeroUsize,
    /// The indices of the map's cells, highest first.
    order: &'a [u32],
    /// As long as `order`: for the sort, and then for the cells of a prefix.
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
        terrain.find_prefixes(NONE)?;
        for &index in terrain.order.iter().rev() {
            let suffix = terrain.best_below(index, terrain.cell(index)?.height)?.1;
            terrain.cells.at_mut(index as usize)?.suffix = suffix + 1;
        }
        Ok(terrain)
    }

    /// The longest trail: one with no cut, unless some cell, cut and entered from some side, gives
    /// a longer one.
    pub(super) fn best_route(&mut self, depth: u32) -> Result<Route, Bug> {
        let mut best = Route { length: 0, last: NONE, cut: NONE };
        for &last in self.order {
            let length = self.cell(last)?.prefix;
            if length > best.length {
                best = Route { length, last, cut: NONE };
            }
        }
        // The height at hand, and where its cells start in `order`.
        let (mut level, mut level_start, mut has_crossings) = (u32::MAX, 0, false);
        for (rank, &cut) in self.order.iter().enumerate() {
            let Cell { height, prefix: prefix_to_cut, .. } = self.cell(cut)?;
            if height != level {
                (level, level_start, has_crossings) = (height, rank, false);
            }
            for last in self.neighbours(cut) {
                let Cell { height: entry, mut prefix, .. } = self.cell(last)?;
                // From a higher cell no cut is needed, and from a much lower one none is enough.
                if prefix == 0 || entry > level || level - entry >= depth {
                    continue;
                }
                let rest = 1 + self.best_below(cut, entry.saturating_sub(1))?.1;
                // A prefix through the cut cell is longer than the longest prefix to that cell.
                let may_cross = (1..prefix).contains(&prefix_to_cut);
                if may_cross && prefix + rest > best.length {
                    if !has_crossings {
                        self.find_crossings(level_start, level, depth)?;
                        has_crossings = true;
                    }
                    prefix = self.cell(last)?.prefix_avoiding(cut, level);
                }
                if prefix > 0 && prefix + rest > best.length {
                    best = Route { length: prefix + rest, last, cut };
                }
            }
        }
        Ok(best)
    }

    /// Sets `crossed` and `avoiding` for the height `level`, in each cell from which a cut at that
    /// height can be entered. Higher cells come first, so a cell's predecessors are done.
    fn find_crossings(&mut self, level_start: usize, level: u32, depth: u32) -> Result<(), Bug> {
        for &index in self.order.part(level_start..)? {
            let here = self.cell(index)?;
            debug_assert!(here.height <= level, "the cells are in order of height");
            if level - here.height >= depth {
                break;
            }
            // A prefix to a cell of the level crosses that cell, and cannot avoid it.
            let (mut crossed, mut avoiding) = (index, 0);
            if here.height < level && here.prefix > 0 {
                let predecessor = self.cell(self.predecessor(index)?)?;
                crossed = if predecessor.height > level { NONE } else { predecessor.crossed };
                for neighbour in self.neighbours(index) {
                    let neighbour = self.cell(neighbour)?;
                    let before = neighbour.prefix_avoiding(crossed, level);
                    if neighbour.height > here.height && before > 0 {
                        avoiding = avoiding.max(before + 1);
                    }
                }
            }
            debug_assert!(avoiding <= here.prefix, "no prefix is longer than the longest");
            let here = self.cells.at_mut(index as usize)?;
            (here.crossed, here.avoiding) = (crossed, avoiding);
        }
        Ok(())
    }

    /// Gives `each` the cells of a route in order.
    pub(super) fn trace(
        mut self,
        route: Route,
        mut each: impl FnMut(Position),
    ) -> Result<Option<Cut>, Bug> {
        self.find_prefixes(route.cut)?;
        let Cell { height: entry, prefix, .. } = self.cell(route.last)?;
        // The prefix is found from its end, and so is kept until its start is known.
        let mut index = route.last;
        for step in (0..prefix as usize).rev() {
            *self.spare.at_mut(step)? = index;
            index = self.predecessor(index)?;
        }
        self.spare.part(..prefix as usize)?.iter().for_each(|&index| each(self.position(index)));
        let (mut index, mut height) = (route.cut, entry.saturating_sub(1));
        while index != NONE {
            each(self.position(index));
            index = self.best_below(index, height)?.0;
            height = self.cell(index)?.height;
        }
        Ok((route.cut != NONE).then(|| Cut { at: self.position(route.cut), to: entry as i32 - 1 }))
    }

    /// Sets every `prefix`, for descents that avoid the cell `avoided`.
    fn find_prefixes(&mut self, avoided: u32) -> Result<(), Bug> {
        let top = self.cell(self.order.at(0)?)?.height;
        for &index in self.order {
            let prefix = match self.cell(self.predecessor(index)?)?.prefix {
                _ if index == avoided => 0,
                0 => u32::from(self.cell(index)?.height == top),
                above => above + 1,
            };
            self.cells.at_mut(index as usize)?.prefix = prefix;
        }
        Ok(())
    }

    /// The higher neighbour with the longest prefix, or [`NONE`].
    #[inline]
    fn predecessor(&self, index: u32) -> Result<u32, Bug> {
        let height = self.cell(index)?.height;
        Ok(self.best_neighbour(index, |cell| if cell.height > height { cell.prefix } else { 0 })?.0)
    }

    /// The neighbour lower than `height` with the longest suffix, and that suffix.
    #[inline]
    fn best_below(&self, index: u32, height: u32) -> Result<(u32, u32), Bug> {
        self.best_neighbour(index, |cell| if cell.height < height { cell.suffix } else { 0 })
    }

    /// The neighbour with the highest score, and that score; [`NONE`] if all score 0.
    #[inline(always)]
    fn best_neighbour(&self, index: u32, score: impl Fn(Cell) -> u32) -> Result<(u32, u32), Bug> {
        let mut best = (NONE, 0);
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
    /// The longest prefix that avoids `avoided`, a cell of the height `level` that was last given
    /// to [`Terrain::find_crossings`]. A higher cell's prefix cannot have crossed it.
    #[inline(always)]
    fn prefix_avoiding(self, avoided: u32, level: u32) -> u32 {
        if self.height <= level && self.crossed == avoided { self.avoiding } else { self.prefix }
    }
}
