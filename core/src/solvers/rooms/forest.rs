//! Union-find over the runs of two rows, at four bytes a run. Entry 0 stands for no run.
//!
//! A parent always has a lower index than its child. So an entry below its own index is a parent,
//! and any other is a root, which holds its index plus the size of its room. That sum fits: the
//! largest map has 131,071 cells fewer than 2³², and two rows have at most 65,536 runs.

use core::hint::select_unpredictable;

use super::runs::{Cursor, for_each_contact};
use crate::bits::ones;
use crate::checked::Checked;
use crate::error::Bug;
use crate::vector::opaque;

pub(super) struct Forest<'a>(pub(super) &'a mut [u32]);

impl Forest<'_> {
    /// Makes each run of a row a room of its own, and gives their count.
    #[inline(never)]
    pub(super) fn plant(&mut self, open: &[u64]) -> Result<usize, Bug> {
        let (mut cursor, mut started, mut ended) = (Cursor::default(), 0_usize, 0);
        // After the last word come walls, so that every run ends.
        for word in 0..open.len() + 1 {
            cursor.advance(open.get(word).map_or(0, |&open| open));
            for column in ones(cursor.starts).map(|bit| 64 * word + bit) {
                started += 1;
                *self.0.at_mut(started)? = started.wrapping_sub(column) as u32;
            }
            for column in ones(cursor.ends()).map(|bit| 64 * word + bit) {
                ended += 1;
                let entry = self.0.at_mut(ended)?;
                *entry = entry.wrapping_add(column as u32);
            }
        }
        Ok(ended)
    }

    /// Unites the runs that touch in two rows. Those of the lower row follow the `runs` of the
    /// upper, and point straight at their roots.
    ///
    /// Two steps always reach a root: from a lower run to its old root, and on to the upper run that
    /// took that in. Rooms cannot cross in a plane, so once that upper run has in turn been joined
    /// to one further left, its class is walled in, and no later contact meets it.
    #[inline(never)]
    pub(super) fn join(&mut self, upper: &[u64], runs: usize, lower: &[u64]) -> Result<(), Bug> {
        let (mut forest, mut run, mut root) = (Forest(self.0), 0, 0);
        for_each_contact(
            upper,
            lower,
            #[inline(always)]
            |contact| {
                let ours = select_unpredictable(contact.upper == run, root, contact.upper);
                let theirs = forest.parent(forest.parent(runs + contact.lower)?)?;
                (run, root) = (contact.upper, ours.min(theirs));
                forest.graft(ours.max(theirs), root)
            },
        )
    }

    /// Copies the first `runs` into `flat`, each pointing straight at its root.
    #[inline(always)]
    pub(super) fn flatten(&self, runs: usize, flat: &mut [u32]) -> Result<(), Bug> {
        for run in (1..runs + 1).map(opaque) {
            let entry = self.0.at(run)?;
            let parent = run.min(entry as usize);
            let root = flat.at(parent)?.min(parent as u32);
            *flat.at_mut(run)? = select_unpredictable(parent == run, entry, root);
        }
        Ok(())
    }

    /// A root is its own parent.
    #[inline(always)]
    pub(super) fn parent(&self, run: usize) -> Result<usize, Bug> {
        Ok(run.min(self.0.at(run)? as usize))
    }

    /// Puts one root under another, which may be the same.
    #[inline(always)]
    fn graft(&mut self, child: usize, root: usize) -> Result<(), Bug> {
        let gain = select_unpredictable(child == root, 0, self.0.at(child)? - child as u32);
        let entry = self.0.at(root)? + gain;
        *self.0.at_mut(child)? = root as u32;
        *self.0.at_mut(root)? = entry;
        Ok(())
    }
}
