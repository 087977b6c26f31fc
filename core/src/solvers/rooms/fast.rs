//! Labels from one forest of all the runs of the map.

use super::forest::{Forest, Label};
use super::map::Map;
use super::runs;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

pub(super) struct Fast<'a> {
    forest: Forest<'a>,
    /// The first run that has no label yet.
    next: usize,
}

impl<'a> Fast<'a> {
    pub(super) const fn plan(plan: Plan, height: usize, width: usize) -> Plan {
        let words = runs::words(width);
        plan.table::<u32>(height, runs::most(width)).list::<u64>(words).list::<u64>(words)
    }

    pub(super) fn new(map: &Map, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let mut forest = Forest(arena.take(map.height() * runs::most(map.width()))?);
        let mut upper = (arena.take(runs::words(map.width()))?, 0);
        let mut lower = (arena.take(runs::words(map.width()))?, 0);
        for row in 0..map.height() {
            map.load(row, lower.0)?;
            let next = forest.plant(lower.0, lower.1)?;
            if row > 0 {
                forest.join((upper.0, upper.1), (lower.0, lower.1))?;
            }
            (upper, lower) = (lower, (upper.0, next));
        }
        Ok(Self { forest, next: 0 })
    }

    /// Labels the next run in reading order.
    pub(super) fn next_label(&mut self) -> Result<Label, Bug> {
        self.next += 1;
        self.forest.label(self.next - 1)
    }

    /// Labels the next runs in reading order.
    #[inline(never)]
    pub(super) fn label(&mut self, labels: &mut [Label]) -> Result<(), Bug> {
        let mut forest = Forest(self.forest.0);
        for (label, run) in labels.iter_mut().zip(self.next..) {
            *label = forest.label(run)?;
        }
        self.next += labels.len();
        Ok(())
    }
}
