//! Labels the runs of a band, by union-find from the last run to the first.
//!
//! Each run takes its parent from the first run that it touches below, and is a root if there is none.
//! A run that touches more is a *fork*, and is united with the others afterward. The later root always
//! wins, so a blob's root is its last run.
//!
//! ```text
//! runs     0 0 0 . 1 . 2     run 0 is a fork: it takes its parent from 3, and is united with 4
//!          3 . 4 4 4 . .     the roots are 4 and 2, which get labels 0 and 1
//! ```

use core::hint::select_unpredictable;

use super::band::{Band, Run, Words};
use crate::checked::Checked;
use crate::cpu::dispatch;
use crate::error::Bug;
use crate::solvers::blobs::parents::{Parents, root};
use crate::solvers::blobs::runs::Connectivity;

/// Sets every run's parent, so that runs which touch have one root. `forks` is room for a list of runs.
#[inline]
pub(super) fn link(
    band: &mut Band,
    connectivity: Connectivity,
    forks: &mut [u16],
) -> Result<(), Bug> {
    let reach = usize::from(connectivity == Connectivity::Eight);
    let below = Below { words: band.words, stride: band.layout.stride(), reach };
    for run in band.above_last_row..band.count {
        band.runs.set_parent(run, run)?;
    }
    let forks = dispatch(
        #[inline(always)]
        || link_to_first(band.runs, band.above_last_row, below, forks),
    )?;
    dispatch(
        #[inline(always)]
        || link_to_others(band.runs, forks, below),
    )
}

/// Finds what a run touches in the next row: the runs that end after `start + stride - reach`, and start
/// before `end + stride + reach`. Those are the ones from `first` on that start before `limit`.
#[derive(Clone, Copy)]
struct Below<'a> {
    words: &'a Words,
    stride: usize,
    /// 1 if corners touch.
    reach: usize,
}

impl Below<'_> {
    #[inline(always)]
    fn first(self, run: &Run) -> usize {
        self.words.first_run_to(usize::from(run.start) + (self.stride + 1 - self.reach))
    }

    #[inline(always)]
    fn limit(self, run: &Run) -> usize {
        usize::from(run.end) + (self.stride + self.reach)
    }
}

/// Sets the parents of the first `count` runs, and lists the forks among them, with no branch.
#[inline(always)]
fn link_to_first<'a>(
    runs: &mut [Run],
    count: usize,
    below: Below,
    forks: &'a mut [u16],
) -> Result<&'a [u16], Bug> {
    let mut found = 0;
    // Taking the part checks `count` once, and spares the loop a bounds check.
    for index in (0..runs.part(..count)?.len()).rev() {
        let run = runs.get(index).ok_or(Bug)?;
        let (next, limit) = (below.first(run), below.limit(run));
        let [first, second] = runs.part(next..next + 2)? else { return Err(Bug) };
        let touches = |other: &Run| usize::from(other.start) < limit;
        let parent = select_unpredictable(touches(first), first.parent, index as u16);
        let is_fork = touches(second);
        runs.at_mut(index)?.parent = parent;
        *forks.at_mut(found)? = index as u16;
        found += usize::from(is_fork);
    }
    forks.part(..found)
}

/// Unites each fork with the runs that it touches after the first.
#[inline(always)]
fn link_to_others(runs: &mut [Run], forks: &[u16], below: Below) -> Result<(), Bug> {
    for &fork in forks {
        let run = runs.get(usize::from(fork)).ok_or(Bug)?;
        let (mut next, limit) = (below.first(run) + 1, below.limit(run));
        while usize::from(runs.at(next)?.start) < limit {
            unite(runs, fork.into(), next)?;
            next += 1;
        }
    }
    Ok(())
}

/// Gives two runs one root.
#[inline(always)]
pub(super) fn unite(runs: &mut [Run], one: usize, other: usize) -> Result<(), Bug> {
    let (one, other) = (root(runs, one)?, root(runs, other)?);
    runs.set_parent(one.min(other), one.max(other))
}

impl Parents for [Run] {
    #[inline(always)]
    fn parent(&self, run: usize) -> Result<usize, Bug> {
        Ok(self.at(run)?.parent.into())
    }

    #[inline(always)]
    fn set_parent(&mut self, run: usize, parent: usize) -> Result<(), Bug> {
        self.at_mut(run)?.parent = parent as u16;
        Ok(())
    }
}

/// Labels the blobs 0, 1, … from the last root to the first, and lists the root of each label.
#[inline(never)]
pub(super) fn label<'a>(runs: &mut [Run], roots: &'a mut [u16]) -> Result<&'a [u16], Bug> {
    let mut found = 0;
    for run in (0..runs.len()).rev() {
        let parent = runs.parent(run)?;
        debug_assert!(parent >= run);
        // Only a root, being its own parent, keeps the new label.
        runs.at_mut(run)?.label = found as u16;
        runs.at_mut(run)?.label = runs.at(parent)?.label;
        *roots.at_mut(found)? = run as u16;
        found += usize::from(parent == run);
    }
    roots.part(..found)
}
