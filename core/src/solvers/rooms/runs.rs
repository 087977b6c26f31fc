//! Runs: the unbroken lines of open cells in a row. They are numbered from 1.

use crate::bits::{count, ones};
use crate::error::Bug;

/// The words of a row, at a bit a cell and 64 to a word.
pub(super) const fn words(width: usize) -> usize {
    width.div_ceil(64)
}

/// The most runs that a row can hold.
pub(super) const fn most(width: usize) -> usize {
    width.div_ceil(2)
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
    let starts = |open: u64, before: u64| open & !((open << 1) | (before >> 63));
    // The last word of each row, and the runs that have started so far.
    let (mut before, mut runs) = ((0, 0), (0, 0));
    for (word, (&upper, &lower)) in upper.iter().zip(lower).enumerate() {
        let (above, below) = (starts(upper, before.0), starts(lower, before.1));
        for bit in ones(upper & lower & (above | below)) {
            touch(Contact {
                upper: runs.0 + count(above << (63 - bit)),
                lower: runs.1 + count(below << (63 - bit)),
                column: 64 * word + bit,
            })?;
        }
        (before, runs) = ((upper, lower), (runs.0 + count(above), runs.1 + count(below)));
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
