//! Runs: the unbroken lines of open cells in a row. They are numbered from 1.

use crate::bits::{self, ones};
use crate::error::Bug;

/// The words of a row, at a bit a cell and 64 to a word.
pub(super) const fn words(width: usize) -> usize {
    width.div_ceil(64)
}

/// The most runs that a row can hold.
pub(super) const fn most(width: usize) -> usize {
    width.div_ceil(2)
}

/// Goes along a row a word at a time, and tells which run a cell is in.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The open cells of this word.
    open: u64,
    /// The cells at which a run starts.
    starts: u64,
    /// The runs that start in earlier words.
    earlier: usize,
}

impl Cursor {
    #[inline(always)]
    fn advance(&mut self, open: u64) {
        self.earlier += bits::count(self.starts);
        self.starts = open & !((open << 1) | (self.open >> 63));
        self.open = open;
    }

    /// The last run that starts at or before this bit of the word.
    #[inline(always)]
    fn run(&self, bit: usize) -> usize {
        self.earlier + bits::count(self.starts << (63 - bit))
    }
}

/// Two runs that touch, and the first column in which they do.
pub(super) struct Contact {
    pub(super) upper: usize,
    pub(super) lower: usize,
    pub(super) column: usize,
}

/// Gives `touch` the contacts between two rows, from the left.
#[inline(always)]
pub(super) fn for_each_contact(
    upper: &[u64],
    lower: &[u64],
    mut touch: impl FnMut(Contact) -> Result<(), Bug>,
) -> Result<(), Bug> {
    let (mut above, mut below) = (Cursor::default(), Cursor::default());
    for (word, (&upper, &lower)) in upper.iter().zip(lower).enumerate() {
        above.advance(upper);
        below.advance(lower);
        for bit in ones(upper & lower & (above.starts | below.starts)) {
            touch(Contact {
                upper: above.run(bit),
                lower: below.run(bit),
                column: 64 * word + bit,
            })?;
        }
    }
    Ok(())
}

/// Calls `visit` for each open cell, with its column and its run.
#[inline(always)]
pub(super) fn for_each_cell(
    open: &[u64],
    mut visit: impl FnMut(usize, usize) -> Result<(), Bug>,
) -> Result<(), Bug> {
    let (mut run, mut after_last) = (0, usize::MAX);
    for (word, &open) in open.iter().enumerate() {
        for column in ones(open).map(|bit| 64 * word + bit) {
            run += usize::from(core::mem::replace(&mut after_last, column + 1) != column);
            visit(column, run)?;
        }
    }
    Ok(())
}
