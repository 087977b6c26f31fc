//! Union-find over runs, at one word a run.
//!
//! A parent always has a lower index than its child. So an entry below its own index is a parent,
//! and any other is a root, which holds its index plus the size of its room. That sum fits: each
//! earlier run is in another room and has a cell of its own.

use super::row::Label;
use super::runs::{Cursor, for_each_contact};
use crate::bits::ones;
use crate::checked::Checked;
use crate::error::Bug;

pub(super) struct Forest<'a>(pub(super) &'a mut [u32]);

impl Forest<'_> {
    /// Makes each run of a row a room of its own, and gives their count.
    #[inline(never)]
    pub(super) fn plant(&mut self, open: &[u64]) -> Result<usize, Bug> {
        let (mut started, mut ended) = (0_usize, 0);
        let mut cursor = Cursor::default();
        for (i, &word) in open.iter().enumerate() {
            cursor.advance(word);
            for bit in ones(cursor.starts) {
                *self.0.at_mut(started)? = started.wrapping_sub(64 * i + bit) as u32;
                started += 1;
            }
            for bit in ones(cursor.ends()) {
                let entry = self.0.at_mut(ended)?;
                *entry = entry.wrapping_add((64 * i + bit) as u32);
                ended += 1;
            }
        }
        Ok(ended)
    }

    /// Unites the runs that touch in two rows. Those of the lower row start at index `first_lower`.
    #[inline(never)]
    pub(super) fn join(
        &mut self,
        upper: &[u64],
        lower: &[u64],
        first_lower: usize,
    ) -> Result<(), Bug> {
        let mut forest = Forest(self.0);
        for_each_contact(
            upper,
            lower,
            #[inline(always)]
            |a, b| forest.unite(a, first_lower + b),
        )
    }

    /// The room of a run, named for its root. The run is pointed straight at that root.
    /// Every earlier run must have been through this since the last `join`.
    #[inline(always)]
    pub(super) fn label(&mut self, run: usize) -> Result<Label, Bug> {
        let root = self.parent(self.parent(run)?)?;
        let entry = self.0.at(root)?;
        *self.0.at_mut(run)? = core::hint::select_unpredictable(root == run, entry, root as u32);
        Ok(Label { name: root as u32, size: entry - root as u32 })
    }

    /// A root is its own parent.
    #[inline(always)]
    pub(super) fn parent(&self, run: usize) -> Result<usize, Bug> {
        Ok(run.min(self.0.at(run)? as usize))
    }

    /// Takes two steps blind, which nearly always arrive, and so spares a branch that cannot be
    /// predicted. A longer path is halved as it is walked.
    #[inline(always)]
    fn root(&mut self, run: usize) -> Result<usize, Bug> {
        let mut run = self.parent(self.parent(run)?)?;
        while self.parent(run)? != run {
            let grandparent = self.parent(self.parent(run)?)?;
            *self.0.at_mut(run)? = grandparent as u32;
            run = grandparent;
        }
        Ok(run)
    }

    #[inline(always)]
    fn unite(&mut self, a: usize, b: usize) -> Result<(), Bug> {
        let roots = (self.root(a)?, self.root(b)?);
        let (kept, merged) = (roots.0.min(roots.1), roots.0.max(roots.1));
        let gain = self.0.at(merged)? - merged as u32;
        let entry = self.0.at(kept)? + core::hint::select_unpredictable(kept == merged, 0, gain);
        // The root is written last, because any of the other three may be the root itself.
        for run in [a, b, merged] {
            *self.0.at_mut(run)? = kept as u32;
        }
        *self.0.at_mut(kept)? = entry;
        Ok(())
    }
}
