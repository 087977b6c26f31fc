//! The *find* of union-find, however the parents are stored.

use crate::error::Bug;

/// The parent of each run.
pub(super) trait Parents {
    /// A root is its own parent.
    fn parent(&self, run: usize) -> Result<usize, Bug>;

    fn set_parent(&mut self, run: usize, parent: usize) -> Result<(), Bug>;
}

/// The root of a run's set.
#[inline(always)]
pub(super) fn root(parents: &mut (impl Parents + ?Sized), run: usize) -> Result<usize, Bug> {
    // Two steps nearly always reach the root, so they are taken with no branch. Then the path is halved.
    let mut node = parents.parent(parents.parent(run)?)?;
    while parents.parent(node)? != node {
        let grandparent = parents.parent(parents.parent(node)?)?;
        parents.set_parent(node, grandparent)?;
        node = grandparent;
    }
    Ok(node)
}
