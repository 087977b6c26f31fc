//! Memory that holds nothing from one row to the next, so that labelling and settling share it.

use super::row::{LANES, Label};
use super::runs;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

pub(super) struct Spare<'a> {
    /// The open cells of a row.
    pub(super) line: &'a mut [u64],
    /// A forest of two rows, the labels of one row's runs, or its answers.
    pub(super) work: &'a mut [u32],
}

impl<'a> Spare<'a> {
    /// Enough for runs that count from 1, and for answers in whole vectors.
    const fn labels(width: usize) -> usize {
        runs::most(width) + LANES / 2
    }

    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<u64>(runs::words(width)).list::<Label>(Self::labels(width))
    }

    pub(super) fn new(width: usize, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        Ok(Self {
            line: arena.take(runs::words(width))?,
            work: arena.take(2 * Self::labels(width))?,
        })
    }
}
