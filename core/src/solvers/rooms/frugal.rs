//! Labels in little memory, from a few rows' forests that are computed again as needed.
//!
//! The *outlook* of a row says which of its runs are joined through that row and those below,
//! and how large each such class is. It follows from the outlook of the next row, so outlooks are
//! computed upward. The true rooms of a row follow from its outlook and the rooms of the row
//! above, so they are computed downward. To turn the order round, as many outlooks as fit are kept
//! as checkpoints, and the rest are computed again from the nearest one below.

use super::forest::Forest;
use super::map::Map;
use super::row::{Label, Row};
use super::runs::{self, for_each_cell, for_each_contact};
use super::schedule;
use super::spare::Spare;
use crate::checked::{Checked, copy};
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

pub(super) struct Frugal<'a> {
    /// The checkpoints, from the bottom of the map up. Each is the lower row of a [`Forest`] in
    /// `slot` entries, and its entry 0 says its row and how many runs that has.
    checkpoints: &'a mut [u32],
    slot: usize,
    kept: usize,
    capacity: usize,
    /// With the spare line, the open cells of two rows.
    line: &'a mut [u64],
}

impl<'a> Frugal<'a> {
    pub(super) const fn plan(plan: Plan, height: usize, width: usize) -> Plan {
        plan.list::<u64>(runs::words(width))
            .table::<u32>(schedule::least(height), 1 + runs::most(width))
    }

    /// Takes all that is left of the arena: more checkpoints mean less to compute again.
    pub(super) fn new(width: usize, mut arena: Arena<'a>) -> Result<Self, Bug> {
        let (line, slot) = (arena.take(runs::words(width))?, 1 + runs::most(width));
        let rest = arena.rest();
        let checkpoints = rest.part_mut(..rest.len() / 4 * 4)?;
        let checkpoints: &mut [u32] = bytemuck::try_cast_slice_mut(checkpoints).map_err(|_| Bug)?;
        let capacity = checkpoints.len().checked_div(slot).ok_or(Bug)?;
        Ok(Self { checkpoints, slot, kept: 0, capacity, line })
    }

    /// Labels a row, whatever its cells held, from the labels above it. The rows come in order.
    #[inline(never)]
    pub(super) fn label(
        &mut self,
        map: &Map,
        row: usize,
        spare: &mut Spare,
        above: &Row,
        here: &mut Row,
    ) -> Result<(), Bug> {
        let runs = self.reach(map, row, spare)?;
        self.kept -= 1;
        let outlook =
            Forest::new(spare.work).outlook(self.checkpoints.part(self.kept * self.slot..)?);
        let labels = bytemuck::try_cast_slice_mut::<_, Label>(spare.work).map_err(|_| Bug)?;
        // A class that touches no run above lies wholly below, so its root has its size.
        for run in 1..runs + 1 {
            *labels.at_mut(run)? =
                Label { name: ((row << 16) + run) as u32, size: outlook.size(run)? };
        }
        let (upper, lower) = (&mut *spare.line, &mut *self.line);
        // Any other takes the room that it touches. Above the first row are walls.
        map.load(row.wrapping_sub(1), upper)?;
        map.load(row, lower)?;
        for_each_contact(
            upper,
            lower,
            #[inline(always)]
            |contact| {
                *labels.at_mut(outlook.root(contact.lower)?)? = above.at(1 + contact.column)?;
                Ok(())
            },
        )?;
        here.clear();
        for_each_cell(lower, |column, run| here.set(1 + column, labels.at(outlook.root(run)?)?))
    }

    /// Lays checkpoints upward from the last one until `row` is one, and gives its count of runs.
    fn reach(&mut self, map: &Map, row: usize, spare: &mut Spare) -> Result<usize, Bug> {
        loop {
            let [from, runs] = match self.kept.checked_sub(1) {
                Some(last) => bytemuck::cast(self.checkpoints.at(last * self.slot)?),
                None => [map.height() as u16, 0],
            }
            .map(usize::from);
            if from == row {
                return Ok(runs);
            }
            let to = from - schedule::stride(from - row, self.capacity - self.kept);
            self.climb(map, (from, runs), to, spare)?;
        }
    }

    /// Keeps the outlook of row `to`, computed from that of row `from`, which has `runs`.
    #[inline(never)]
    fn climb(
        &mut self,
        map: &Map,
        (from, mut runs): (usize, usize),
        to: usize,
        spare: &mut Spare,
    ) -> Result<(), Bug> {
        let (kept, slot) =
            self.checkpoints.split_at_mut_checked(self.kept * self.slot).ok_or(Bug)?;
        let mut forest = Forest::new(spare.work);
        if let Some(last) = kept.len().checked_sub(self.slot) {
            copy(kept.part(last..)?, forest.lower(runs)?);
        }
        let (mut upper, mut lower) = (&mut *spare.line, &mut *self.line);
        map.load(from, lower)?;
        for row in (to..from).rev() {
            map.load(row, upper)?;
            runs = forest.climb(upper, lower)?;
            core::mem::swap(&mut upper, &mut lower);
        }
        copy(forest.lower(runs)?, slot);
        *slot.at_mut(0)? = bytemuck::cast([to as u16, runs as u16]);
        self.kept += 1;
        Ok(())
    }
}
