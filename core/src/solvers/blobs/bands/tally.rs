//! What a band measures of its blobs, and what it carries to the next.

use super::band::{Band, Run};
use super::link::unite;
use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};
use crate::solvers::blobs::blob::Part;
use crate::solvers::blobs::runs;

/// A blob as far as a band has seen it.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Tally {
    pub(super) part: Part,
    /// Its last run.
    pub(super) root: u32,
}

/// Sets the tally of each label, from the runs above the last row.
#[inline(always)]
pub(super) fn measure(band: &Band, roots: &[u16], tallies: &mut [Tally]) -> Result<(), Bug> {
    for (tally, &root) in tallies.iter_mut().zip(roots) {
        *tally = Tally { part: Part::EMPTY, root: root.into() };
    }
    let layout = band.layout;
    for &Run { start, end, label, .. } in band.runs.part(..band.above_last_row)?.iter().rev() {
        let part = &mut tallies.at_mut(label.into())?.part;
        part.add_first_run(layout.row(start), layout.column(start), layout.column(end));
    }
    Ok(())
}

/// The blobs that reach one band's last row. Runs are numbered as in the next band, where that row is
/// the first.
pub(super) struct Carry<'a> {
    /// The root of each run of that row.
    run_roots: &'a mut [u16],
    run_count: usize,
    tallies: &'a mut [Tally],
    blob_count: usize,
}

impl<'a> Carry<'a> {
    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<u16>(runs::most(width)).list::<Tally>(runs::most(width))
    }

    #[inline]
    pub(super) fn new(width: usize, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let (run_roots, tallies) = (arena.take(runs::most(width))?, arena.take(runs::most(width))?);
        Ok(Self { run_roots, run_count: 0, tallies, blob_count: 0 })
    }

    /// Unites the runs of the first row that earlier bands have connected.
    pub(super) fn link(&self, band: &mut Band) -> Result<(), Bug> {
        let mut roots = self.run_roots.part(..self.run_count)?.iter().enumerate();
        roots.try_for_each(|(run, &root)| unite(band.runs, run, root.into()))
    }

    /// Adds what earlier bands have measured.
    pub(super) fn add_to(&self, band: &Band, tallies: &mut [Tally]) -> Result<(), Bug> {
        for Tally { part, root } in self.tallies.part(..self.blob_count)? {
            tallies.at_mut(band.runs.at(*root as usize)?.label.into())?.part.absorb(part);
        }
        Ok(())
    }

    /// Keeps the blobs that reach this band's last row, and gives the others, which have ended.
    pub(super) fn keep<'t>(&mut self, band: &Band, all: &'t [Tally]) -> Result<&'t [Tally], Bug> {
        let runs = band.runs.part(band.above_last_row..band.count)?;
        let above = band.above_last_row as u32;
        // The labels go from the last root to the first, so the blobs that reach the last row come first.
        let count = all.partition_point(|tally| tally.root >= above);
        for (root, run) in self.run_roots.iter_mut().zip(runs) {
            *root = (all.at(run.label.into())?.root - above) as u16;
        }
        for (kept, tally) in self.tallies.iter_mut().zip(all.part(..count)?) {
            *kept = Tally { root: tally.root - above, ..*tally };
        }
        (self.run_count, self.blob_count) = (runs.len(), count);
        all.part(count..)
    }
}
