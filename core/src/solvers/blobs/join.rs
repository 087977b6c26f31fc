//! Joins the runs of a row to the blobs of the row above.
//!
//! Each open blob is measured in a slot of a [`Pool`], and each run above knows its slot. A new run
//! joins the blob that it touches, merges them if there are several, and opens one if there is none.
//! If the rightmost run of a blob is passed, and no new run has joined that blob, it has ended.
//!
//! ```text
//! above   a a . b . c . . . .
//! below   . a a a . . . d d .     b is merged into a, c has ended, and d is opened
//! ```

use super::blob::Part;
use super::pool::{Pool, Slot};
use super::row::Run;
use super::runs::Connectivity;
use crate::checked::Checked;
use crate::error::Bug;

/// Stands for the end of a run that no new run has touched. No new run starts after it.
const UNTOUCHED: i32 = i32::MAX;

/// Walks along two rows, adds each new run to its blob, and retires the blobs that have ended.
#[inline(always)]
pub(super) fn join(
    pool: &mut Pool,
    above: &[Run],
    runs: &mut [Run],
    row: u32,
    connectivity: Connectivity,
) -> Result<(), Bug> {
    pool.start_row()?;
    let reach = i32::from(connectivity == Connectivity::Eight);
    // The first run above that is not passed; and its end, if the last new run touched it. Whether it
    // also touches the next is hard to predict, so that takes no branch.
    let (mut upper, mut touched_end) = (0, UNTOUCHED);
    // Whether a slot was merged after a new run had joined it. That run must then follow it.
    let mut is_stale = false;
    for run in &mut *runs {
        let Run { start, end, .. } = *run;
        upper += usize::from(touched_end <= i32::from(start) - reach);
        let is_behind = |next: &&Run| i32::from(next.end) <= i32::from(start) - reach;
        let touches = |next: &&Run| i32::from(next.start) < i32::from(end) + reach;
        while let Some(passed) = above.get(upper).filter(is_behind) {
            pass(pool, passed, row)?;
            upper += 1;
        }
        let Some(first) = above.get(upper).filter(touches) else {
            run.slot = pool.open(Part::of_run(row, start, end), mark(start, row))?;
            touched_end = UNTOUCHED;
            continue;
        };
        touched_end = first.end.into();
        let root = pool.root(first.slot)?;
        while let Some(next) = above.get(upper + 1).filter(touches) {
            (upper, touched_end) = (upper + 1, next.end.into());
            let other = pool.root(next.slot)?;
            if other != root {
                is_stale |= is_of_row(pool.slots.at(other.into())?.link, row);
                pool.merge(other, root)?;
            }
        }
        let Slot { part, link, .. } = pool.slots.at_mut(root.into())?;
        part.add_run(row, start, end);
        (*link, run.slot) = (mark(start, row), root);
    }
    // The blob of a run that was touched goes on, so that run need not be passed.
    upper += usize::from(touched_end != UNTOUCHED);
    while let Some(passed) = above.get(upper) {
        pass(pool, passed, row)?;
        upper += 1;
    }
    if is_stale {
        follow_merges(pool, runs)?;
    }
    Ok(())
}

/// Points each run at the slot that now holds its blob.
// Inlined, it costs a microcontroller several instructions in every row, needed or not.
#[inline(never)]
fn follow_merges(pool: &mut Pool, runs: &mut [Run]) -> Result<(), Bug> {
    for run in runs {
        run.slot = pool.root(run.slot)?;
    }
    Ok(())
}

/// Tells a run from the others of its row and the next. Two of one row start at least two columns
/// apart, which leaves the lowest bit for the row.
#[inline(always)]
const fn mark(start: u16, row: u32) -> u16 {
    (start & !1) | (row % 2) as u16
}

#[inline(always)]
const fn is_of_row(mark: u16, row: u32) -> bool {
    mark % 2 == (row % 2) as u16
}

/// Passes a run of the row above. If it is still the last that its blob has got, the blob has ended.
///
/// A retired slot's `link` is an index, which may equal the mark by chance. That does no harm: if the slot
/// was merged, it fails the test of its parent; and if its blob has ended, no run of it is left to pass.
#[inline(always)]
fn pass(pool: &mut Pool, upper: &Run, row: u32) -> Result<(), Bug> {
    let Slot { parent, link, .. } = pool.slots.at(upper.slot.into())?;
    pool.retire_if(
        (link == mark(upper.start, row.wrapping_sub(1))) & (parent == upper.slot),
        upper.slot,
    )
}
