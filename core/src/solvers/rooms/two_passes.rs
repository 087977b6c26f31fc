//! The fast way: one forest holds every run of the map.
//!
//! The first pass adds each row's runs, and joins them to those above. After it, the root of a run stands
//! for its whole room. The second pass only looks that up.
//!
//! ```text
//! map       runs      roots     sizes
//! . # .     1 # 2     1 # 1     5 # 5
//! . . .     3 3 3     1 1 1     5 5 5
//! # # #     # # #     # # #     # # #
//! . # #     4 # #     4 # #     1 # #
//! ```

use super::map::Map;
use super::window::Rooms;
use crate::cpu::{Word, dispatch};
use crate::error::Bug;
use crate::scratch::{Arena, Plan};
use crate::solvers::blobs::Connectivity;
use crate::solvers::blobs::forest::{Forest, Row};
use crate::solvers::blobs::runs;

pub(super) struct TwoPasses<'a> {
    /// Its runs count from 1, so that a root's index serves as a label.
    forest: Forest<'a>,
    /// The first run of the row that is looked up next.
    next: usize,
}

impl<'a> TwoPasses<'a> {
    pub(super) const fn plan(plan: Plan, height: usize, width: usize) -> Plan {
        plan.list::<u32>(1 + height * runs::most(width))
    }

    /// Makes the first pass, with the use of two lines of walls.
    pub(super) fn new(
        map: &Map,
        [mut above, mut line]: [&mut [Word]; 2],
        arena: &mut Arena<'a>,
    ) -> Result<Self, Bug> {
        let mut forest = Forest(arena.take(1 + map.height() * runs::most(map.width()))?);
        dispatch(
            #[inline(always)]
            || {
                let (mut first_above, mut first) = (1, 1);
                for row in 0..map.height() {
                    map.load(row, line)?;
                    let count = forest.add(Row { line, first })?;
                    forest.join(
                        Row { line: above, first: first_above },
                        Row { line, first },
                        Connectivity::Four,
                    )?;
                    core::mem::swap(&mut above, &mut line);
                    (first_above, first) = (first, first + count);
                }
                Ok(Self { forest, next: 1 })
            },
        )
    }

    /// Finds the rooms of the runs of the next row, whose open cells are `line`.
    pub(super) fn look_up(&mut self, line: &[Word], rooms: &mut Rooms) -> Result<(), Bug> {
        let (mut forest, first) = (Forest(self.forest.0), self.next);
        self.next += dispatch(
            #[inline(always)]
            || {
                let count = runs::count(line);
                for ((run, label), size) in
                    (first..first + count).zip(&mut *rooms.labels).zip(&mut *rooms.sizes)
                {
                    let root = forest.flatten(run)?;
                    (*label, *size) = (root as u32, forest.area(root)?);
                }
                Ok::<_, Bug>(count)
            },
        )?;
        Ok(())
    }
}
