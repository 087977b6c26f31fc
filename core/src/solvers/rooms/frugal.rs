//! Labels in little memory, from a few rows' forests that are computed again as needed.
//!
//! The *outlook* of a row says which of its runs are joined through that row and those below,
//! and how large each such class is. It follows from the outlook of the next row, so outlooks are
//! computed upward. The true rooms of a row follow from its outlook and the rooms of the row
//! above, so they are computed downward. To turn the order round, a few outlooks are kept as
//! checkpoints, spaced binomially, and the rest are computed again from the nearest one below.

use super::forest::Forest;
use super::map::Map;
use super::row::{Label, Row};
use super::runs::{self, for_each_cell};
use crate::checked::{Checked, copy};
use crate::error::Bug;
use crate::scratch::{Arena, Plan};
use crate::vector::one_by_one;

/// With the least scratch, no outlook is computed more often than this.
const REPEATS: usize = 4;
/// Enough for [`REPEATS`] on the tallest map.
const MAX_CHECKPOINTS: usize = 48;

pub(super) struct Frugal<'a> {
    /// The rows whose outlooks are kept, from the bottom of the map up.
    checkpoints: heapless::Vec<u16, MAX_CHECKPOINTS>,
    capacity: usize,
    /// One outlook for each checkpoint, `most_runs` apart.
    outlooks: &'a mut [u32],
    most_runs: usize,
    /// Two rows of runs, and the words of those rows.
    work: &'a mut [u32],
    upper: &'a mut [u64],
    lower: &'a mut [u64],
    /// How many runs have been labelled.
    labelled: u32,
}

impl<'a> Frugal<'a> {
    pub(super) const fn plan(plan: Plan, height: usize, width: usize) -> Plan {
        let mut checkpoints = 1;
        while span(checkpoints, REPEATS) < height {
            checkpoints += 1;
        }
        let (words, most) = (runs::words(width), runs::most(width));
        plan.table::<u64>(2, words).table::<u32>(2, most).table::<u32>(checkpoints, most)
    }

    /// Takes all that is left of the arena: more checkpoints mean less to compute again.
    pub(super) fn new(width: usize, mut arena: Arena<'a>) -> Result<Self, Bug> {
        let (words, most_runs) = (runs::words(width), runs::most(width));
        let (upper, lower) = arena.take(2 * words)?.split_at_mut_checked(words).ok_or(Bug)?;
        let work = arena.take(2 * most_runs)?;
        let rest = arena.rest();
        let capacity = (rest.len() / 4).checked_div(most_runs).ok_or(Bug)?.min(MAX_CHECKPOINTS);
        let outlooks = rest.part_mut(..4 * capacity * most_runs)?;
        let outlooks = bytemuck::try_cast_slice_mut(outlooks).map_err(|_| Bug)?;
        let checkpoints = heapless::Vec::new();
        Ok(Self { checkpoints, capacity, outlooks, most_runs, work, upper, lower, labelled: 0 })
    }

    /// Labels a row, whatever its cells held, from the labels above it.
    pub(super) fn label(
        &mut self,
        map: &Map,
        row: usize,
        above: &Row,
        here: &mut Row,
    ) -> Result<(), Bug> {
        here.clear();
        self.reach(map, row)?;
        self.checkpoints.pop();
        let mut outlook =
            Forest(self.outlooks.part_mut(self.checkpoints.len() * self.most_runs..)?);
        map.load(row, self.lower)?;
        let labels = bytemuck::try_cast_slice_mut::<_, Label>(self.work).map_err(|_| Bug)?;
        let labels = labels.part_mut(..runs::count(self.lower))?;
        // A class that touches no run above lies wholly below, so the outlook has its size.
        for (run, label) in labels.iter_mut().enumerate() {
            *label = outlook.label(run)?;
            label.name += self.labelled + 1;
        }
        self.labelled += labels.len() as u32;
        for_each_cell(self.lower, |column, run| {
            let (class, room) = (labels.at_mut(outlook.parent(run)?)?, above.at(column)?);
            *class = core::hint::select_unpredictable(room.size > 0, room, *class);
            Ok(())
        })?;
        for_each_cell(self.lower, |column, run| here.set(column, labels.at(outlook.parent(run)?)?))
    }

    /// Lays checkpoints upward from the last one until `row` is one.
    fn reach(&mut self, map: &Map, row: usize) -> Result<(), Bug> {
        loop {
            let from = self.checkpoints.last().map_or(map.height(), |&row| row.into());
            if from == row {
                return Ok(());
            }
            let to = from - stride(from - row, self.capacity - self.checkpoints.len());
            self.climb(map, from, to)?;
            self.checkpoints.push(to as u16).map_err(|_| Bug)?;
        }
    }

    /// Computes the outlook of row `to` from that of row `from`, in the first free slot.
    fn climb(&mut self, map: &Map, from: usize, to: usize) -> Result<(), Bug> {
        let free = self.checkpoints.len() * self.most_runs;
        let (kept, slot) = self.outlooks.split_at_mut_checked(free).ok_or(Bug)?;
        map.load(from, self.lower)?;
        let mut runs_below = runs::count(self.lower);
        if from < map.height() {
            copy(kept.part(free - self.most_runs..)?.part(..runs_below)?, slot);
        }
        for row in (to..from).rev() {
            map.load(row, self.upper)?;
            let mut forest = Forest(self.work);
            let runs = forest.plant(self.upper)?;
            // Moving an entry up by some indices adds as much to it, be it a parent or a root.
            for run in (0..runs_below).map(one_by_one) {
                *forest.0.at_mut(runs + run)? = slot.at(run)? + runs as u32;
            }
            forest.join(self.upper, self.lower, runs)?;
            // Parents have lower indices, so the upper row's entries stand alone.
            copy(self.work.part(..runs)?, slot);
            runs_below = runs;
            core::mem::swap(&mut self.upper, &mut self.lower);
        }
        Ok(())
    }
}

/// How many rows `checkpoints` can turn round, computing none more than `repeats` times.
#[inline(never)]
const fn span(checkpoints: usize, repeats: usize) -> usize {
    let (mut binomial, mut i) = (1, 0);
    while i < repeats {
        binomial = match (binomial * (checkpoints + i + 1)).checked_div(i + 1) {
            Some(next) => next,
            None => return usize::MAX,
        };
        i += 1;
    }
    binomial - 1
}

/// How far to climb before the next checkpoint, with `rows` to go and `free` checkpoints left.
fn stride(rows: usize, free: usize) -> usize {
    if free <= 1 {
        return rows;
    }
    let mut repeats = 0;
    while span(free, repeats + 1) < rows {
        repeats += 1;
    }
    (span(free, repeats) + 1).min(rows - span(free - 1, repeats))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tallest_map_has_checkpoints_enough() {
        assert!(span(MAX_CHECKPOINTS, REPEATS) >= super::super::MAX_SIDE);
    }

    #[test]
    fn no_outlook_is_computed_more_often_than_planned() {
        const HEIGHT: usize = 1000;
        assert_eq!(span(10, REPEATS), HEIGHT);
        let mut computed = [0; HEIGHT];
        let mut kept = heapless::Vec::<usize, 10>::new();
        for row in 0..HEIGHT {
            while kept.last() != Some(&row) {
                let from = *kept.last().unwrap_or(&HEIGHT);
                let to = from - stride(from - row, 10 - kept.len());
                computed[to..from].iter_mut().for_each(|times| *times += 1);
                kept.push(to).unwrap();
            }
            kept.pop();
        }
        assert_eq!(computed.iter().max(), Some(&REPEATS));
    }
}
