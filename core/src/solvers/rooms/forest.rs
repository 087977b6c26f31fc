//! Union-find over the runs of two rows, at four bytes a run.
//!
//! Run `i` of the upper row has index `i`, and that of the lower row has index `half + i`. A parent
//! always has a lower index than its child. So an entry below its own index is a parent, and any
//! other is a root, which holds its index plus the size of its room. That sum fits: the largest map
//! has 131,071 cells fewer than 2³², and no index is past 65,544.

use core::hint::select_unpredictable;

use super::runs::for_each_contact;
use crate::bits::{ones, take_lowest};
use crate::checked::Checked;
use crate::cpu::dispatch;
use crate::error::Bug;

pub(super) struct Forest<'a> {
    entries: &'a mut [u32],
    half: usize,
}

impl<'a> Forest<'a> {
    /// In memory for two rows, whatever it holds.
    #[inline(always)]
    pub(super) const fn new(entries: &'a mut [u32]) -> Self {
        Self { half: entries.len() / 2, entries }
    }

    /// The entries of the lower row, after one that is unused. Each points straight at its root.
    #[inline(always)]
    pub(super) fn lower(&mut self, runs: usize) -> Result<&mut [u32], Bug> {
        self.entries.part_mut(self.half..self.half + runs + 1)
    }

    /// Reads `entries` that were copied from [`Self::lower`].
    #[inline(always)]
    pub(super) const fn outlook<'b>(&self, entries: &'b [u32]) -> Outlook<'b> {
        Outlook { entries, half: self.half as u32 }
    }

    /// Joins the row above to the lower row, and makes it the lower row. Gives its count of runs.
    #[inline(always)]
    pub(super) fn climb(&mut self, upper: &[u64], lower: &[u64]) -> Result<usize, Bug> {
        let runs = plant(self.entries, upper)?;
        dispatch(
            #[inline(always)]
            || self.join(upper, lower),
        )?;
        // Parents have lower indices, so the upper row's entries stand alone. Moving one up by some
        // indices adds as much to it, be it a parent or a root.
        let (upper, lower) = self.entries.split_at_mut_checked(self.half).ok_or(Bug)?;
        let half = self.half as u32;
        for (run, &entry) in (1..).zip(upper.part(1..runs + 1)?) {
            let root = lower.at(run.min(entry as usize))?.min(entry + half);
            *lower.at_mut(run)? = select_unpredictable(entry as usize >= run, entry + half, root);
        }
        Ok(runs)
    }

    /// Unites the runs that touch.
    ///
    /// Two steps always reach a root: from a lower run to its old root, and on to the upper run that
    /// took that in. Rooms cannot cross in a plane, so once that upper run has in turn been joined
    /// to one further left, its class is walled in, and no later contact meets it.
    #[inline(always)]
    fn join(&mut self, upper: &[u64], lower: &[u64]) -> Result<(), Bug> {
        let (entries, half, mut run, mut root) = (&mut *self.entries, self.half, 0, 0);
        for_each_contact(
            upper,
            lower,
            #[inline(always)]
            |contact| {
                let ours = select_unpredictable(contact.upper == run, root, contact.upper);
                let theirs = parent(entries, parent(entries, half + contact.lower)?)?;
                (run, root) = (contact.upper, ours.min(theirs));
                graft(entries, ours.max(theirs), root)
            },
        )
    }
}

/// A copy of [`Forest::lower`].
pub(super) struct Outlook<'a> {
    entries: &'a [u32],
    half: u32,
}

impl Outlook<'_> {
    #[inline(always)]
    pub(super) fn root(&self, run: usize) -> Result<usize, Bug> {
        Ok(run.min((self.entries.at(run)? - self.half) as usize))
    }

    /// For any run but a root, this means nothing.
    #[inline(always)]
    pub(super) fn size(&self, root: usize) -> Result<u32, Bug> {
        Ok(self.entries.at(root)?.wrapping_sub(self.half + root as u32))
    }
}

/// Makes each run of a row a room of its own, and gives their count.
#[inline(never)]
fn plant(entries: &mut [u32], open: &[u64]) -> Result<usize, Bug> {
    let (mut run, mut before) = (0, 0);
    for &open in open {
        // A run that goes on from the last word is planted again, and then gets its cells back.
        let (goes_on, mut lasts) = ((before >> 63) & open == 1, open & !(open >> 1));
        let (last, cells) = (run, if goes_on { entries.at(run)? - run as u32 } else { 0 });
        run -= usize::from(goes_on);
        for first in ones(open & !(open << 1)) {
            run += 1;
            *entries.at_mut(run)? = (run + take_lowest(&mut lasts) + 1 - first) as u32;
        }
        if goes_on {
            *entries.at_mut(last)? += cells;
        }
        before = open;
    }
    Ok(run)
}

/// A root is its own parent.
#[inline(always)]
fn parent(entries: &[u32], index: usize) -> Result<usize, Bug> {
    Ok(index.min(entries.at(index)? as usize))
}

/// Puts one root under another, which may be the same.
#[inline(always)]
fn graft(entries: &mut [u32], child: usize, root: usize) -> Result<(), Bug> {
    let gain = select_unpredictable(child == root, 0, entries.at(child)? - child as u32);
    let entry = entries.at(root)? + gain;
    *entries.at_mut(child)? = root as u32;
    *entries.at_mut(root)? = entry;
    Ok(())
}
