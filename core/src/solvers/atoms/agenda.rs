//! The earliest of the atoms' next meetings, kept in a tournament tree.

use crate::checked::Checked;
use crate::error::Bug;

/// Later than any meeting, which is within 4 × 10⁹ half seconds.
pub(super) const NEVER: u32 = u32::MAX;

/// The second half holds each atom's time. Node i of the first, from 1, holds the earlier of
/// nodes 2i and 2i + 1.
pub(super) struct Agenda<'a>(&'a mut [u32]);

impl<'a> Agenda<'a> {
    pub(super) fn new(
        nodes: &'a mut [u32],
        time: impl Fn(u32) -> Result<u32, Bug>,
    ) -> Result<Self, Bug> {
        let atoms = nodes.len() / 2;
        for atom in 0..atoms {
            *nodes.at_mut(atoms + atom)? = time(atom as u32)?;
        }
        for node in (1..atoms).rev() {
            *nodes.at_mut(node)? = nodes.at(2 * node)?.min(nodes.at(2 * node + 1)?);
        }
        Ok(Self(nodes))
    }

    /// The earliest time, and an atom that has it.
    pub(super) fn earliest(&self) -> Result<Option<(u32, u32)>, Bug> {
        let Some(&time) = self.0.get(1).filter(|&&time| time != NEVER) else { return Ok(None) };
        let (atoms, mut node) = (self.0.len() / 2, 1);
        while node < atoms {
            node = 2 * node + usize::from(self.0.at(2 * node)? != time);
        }
        Ok(Some((time, (node - atoms) as u32)))
    }

    pub(super) fn set(&mut self, atom: u32, mut time: u32) -> Result<(), Bug> {
        let mut node = self.0.len() / 2 + atom as usize;
        while core::mem::replace(self.0.at_mut(node)?, time) != time && node > 1 {
            time = time.min(self.0.at(node ^ 1)?);
            node /= 2;
        }
        Ok(())
    }
}
