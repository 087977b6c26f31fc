//! Runs: the unbroken stretches of open cells in a row of words.

use crate::bits::{self, ones};
use crate::error::Bug;

/// The words of a row. There is always a clear bit after the last cell, so every run ends.
pub(super) const fn words(width: usize) -> usize {
    width / 64 + 1
}

/// The most runs that a row can hold.
pub(super) const fn most(width: usize) -> usize {
    width.div_ceil(2)
}

/// Goes along a row a word at a time, and tells which run a cell is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The open cells of this word.
    open: u64,
    /// The cells whose left neighbour is open.
    after_open: u64,
    /// The cells at which a run starts.
    pub(super) starts: u64,
    /// The runs that start in earlier words.
    earlier: usize,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn advance(&mut self, open: u64) {
        self.earlier += bits::count(self.starts);
        self.after_open = (open << 1) | (self.open >> 63);
        self.starts = open & !self.after_open;
        self.open = open;
    }

    /// The cells just past the end of a run.
    #[inline(always)]
    pub(super) fn ends(&self) -> u64 {
        self.after_open & !self.open
    }

    /// How many of the row's runs start at or before this bit of the word.
    #[inline(always)]
    fn started(&self, bit: usize) -> usize {
        self.earlier + bits::count(self.starts << (63 - bit))
    }
}

/// Calls `touch` once for each run of `upper` and run of `lower` that share a column, with
/// their numbers in their rows.
#[inline(always)]
pub(super) fn for_each_contact(
    upper: &[u64],
    lower: &[u64],
    mut touch: impl FnMut(usize, usize) -> Result<(), Bug>,
) -> Result<(), Bug> {
    let (mut above, mut below) = (Cursor::default(), Cursor::default());
    for (&upper, &lower) in upper.iter().zip(lower) {
        above.advance(upper);
        below.advance(lower);
        for bit in ones(upper & lower & (above.starts | below.starts)) {
            touch(above.started(bit) - 1, below.started(bit) - 1)?;
        }
    }
    Ok(())
}

/// Calls `visit` for each open cell, with its column and the number of its run.
#[inline(always)]
pub(super) fn for_each_cell(
    open: &[u64],
    mut visit: impl FnMut(usize, usize) -> Result<(), Bug>,
) -> Result<(), Bug> {
    let (mut started, mut after_last) = (0, usize::MAX);
    for (word, &open) in open.iter().enumerate() {
        for column in ones(open).map(|bit| 64 * word + bit) {
            started += usize::from(core::mem::replace(&mut after_last, column + 1) != column);
            visit(column, started - 1)?;
        }
    }
    Ok(())
}

/// How many runs a row holds.
#[inline(never)]
pub(super) fn count(open: &[u64]) -> usize {
    let mut cursor = Cursor::default();
    for &word in open.iter().chain([&0]) {
        cursor.advance(word);
    }
    cursor.earlier
}
