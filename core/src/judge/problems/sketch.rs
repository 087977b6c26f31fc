//! A generated grid that is mended before it is written.

use core::ops::{Index, IndexMut};

use crate::judge::author::*;

/// The settled cells of a grid of up to `SIDE` rows and columns, in which 0 is an empty cell.
pub(super) struct Sketch<const SIDE: usize> {
    cells: [[u8; SIDE]; SIDE],
    height: usize,
    width: usize,
}

impl<const SIDE: usize> Sketch<SIDE> {
    /// Settles each cell from 0 to `most`. `propose` gets a row and a column.
    pub(super) fn settle(
        draft: &mut Draft,
        (height, width): (usize, usize),
        most: usize,
        mut propose: impl FnMut(&mut Draft, usize, usize) -> usize,
    ) -> Self {
        let mut sketch = Self { cells: [[0; SIDE]; SIDE], height, width };
        for (row, column) in cells(height, width) {
            let proposal = propose(draft, row, column);
            sketch[(row, column)] = draft.cell(row, column, (0, most), proposal) as u8;
        }
        sketch
    }

    /// How many cells are of a kind.
    pub(super) fn count(&self, is_kind: impl Fn(u8) -> bool) -> usize {
        cells(self.height, self.width).filter(|&at| is_kind(self[at])).count()
    }

    /// Empties all cells of a kind but the first `most`.
    pub(super) fn keep_at_most(&mut self, most: usize, is_kind: impl Fn(u8) -> bool) {
        let mut seen = 0;
        for at in cells(self.height, self.width) {
            seen += usize::from(is_kind(self[at]));
            if seen > most && is_kind(self[at]) {
                self[at] = 0;
            }
        }
    }

    /// Until there are `least` cells of a kind, puts `value` on the first of the lowest other cells.
    pub(super) fn fill_up_to(&mut self, least: usize, value: u8, is_kind: impl Fn(u8) -> bool) {
        for _ in self.count(&is_kind)..least {
            let others = cells(self.height, self.width).filter(|&at| !is_kind(self[at]));
            if let Some(at) = others.min_by_key(|&at| self[at]) {
                self[at] = value;
            }
        }
    }

    /// Writes the rows.
    pub(super) fn write(&self, draft: &mut Draft) {
        draft.numbers((self.height, self.width), |_, row, column| self[(row, column)].into());
    }
}

impl<const SIDE: usize> Index<(usize, usize)> for Sketch<SIDE> {
    type Output = u8;

    fn index(&self, (row, column): (usize, usize)) -> &u8 {
        &self.cells[row][column]
    }
}

impl<const SIDE: usize> IndexMut<(usize, usize)> for Sketch<SIDE> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut u8 {
        &mut self.cells[row][column]
    }
}

/// Proposes `wanted` of the cells that are left, each choice as likely as any other.
pub(super) struct Scatter {
    pub(super) wanted: usize,
    pub(super) left: usize,
}

impl Scatter {
    /// Whether the next cell is one of them.
    pub(super) fn takes(&mut self, draft: &mut Draft) -> bool {
        let takes = draft.roll((1, self.left)) <= self.wanted;
        (self.wanted, self.left) = (self.wanted - usize::from(takes), self.left - 1);
        takes
    }
}

/// The value of a slot in an extreme case that gives each cell by its row and column, and has the
/// most of all else.
pub(super) fn by_cell(slot: Slot, cell: fn(usize, usize) -> usize) -> usize {
    if let Slot::Cell { row, column } = slot { cell(row, column) } else { MOST }
}
