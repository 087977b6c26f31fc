//! Three rows of labelled runs settle one row of walls.

use core::hint::select_unpredictable;

use super::forest::Label;
use super::runs::{self, Cursor};
use crate::bits::{lowest, ones};
use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// What a wall, or the edge of the map, gives in place of a room.
const NO_ROOM: Label = Label { root: u32::MAX, size: 0 };

/// The open cells of a row, and the room of each of its runs.
pub(super) struct Row<'a> {
    pub(super) open: &'a mut [u64],
    /// [`NO_ROOM`], and then the runs, so that a run's place is its number from 1.
    labels: &'a mut [Label],
}

impl<'a> Row<'a> {
    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<u64>(runs::words(width)).list::<Label>(runs::most(width) + 1)
    }

    /// A row of walls.
    pub(super) fn new(width: usize, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let open = arena.take(runs::words(width))?;
        let labels = arena.take(runs::most(width) + 1)?;
        open.fill(0);
        *labels.at_mut(0)? = NO_ROOM;
        Ok(Self { open, labels })
    }

    /// The open cells, and one label for each run among them.
    pub(super) fn runs(&mut self) -> Result<(&[u64], &mut [Label]), Bug> {
        Ok((self.open, self.labels.part_mut(1..runs::count(self.open) + 1)?))
    }

    /// The room of run number `run`, if `bit` of `open` is set.
    #[inline(always)]
    fn room(&self, run: usize, open: u64, bit: usize) -> Result<Label, Bug> {
        self.labels.at(select_unpredictable((open >> bit) & 1 == 1, run, 0))
    }
}

/// Writes `show(size)` for each wall of the middle row, and leaves the open cells as they are.
#[inline(always)]
pub(super) fn settle<T>(
    [above, here, below]: &[Row; 3],
    cells: &mut [T],
    show: impl Fn(u32) -> T,
) -> Result<(), Bug> {
    let [mut up, mut level, mut down] = [Cursor::default(); 3];
    for (i, cells) in cells.chunks_mut(64).enumerate() {
        up.advance(above.open.at(i)?);
        level.advance(here.open.at(i)?);
        down.advance(below.open.at(i)?);
        let next = if cells.len() == 64 { here.open.at(i + 1)? } else { 0 };
        let before_open = (level.open >> 1) | (next << 63);
        for bit in ones(!level.open & lowest(cells.len())) {
            let left = level.started(bit);
            *cells.at_mut(bit)? = show(merged_size([
                above.room(up.started(bit), up.open, bit)?,
                here.room(left, level.after_open, bit)?,
                here.room(left + 1, before_open, bit)?,
                below.room(down.started(bit), down.open, bit)?,
            ]));
        }
    }
    Ok(())
}

/// One for the wall, and each room beside it once.
#[inline(always)]
fn merged_size([a, b, c, d]: [Label; 4]) -> u32 {
    let unless = |seen: bool, room: Label| select_unpredictable(seen, 0, room.size);
    1 + a.size
        + unless(b.root == a.root, b)
        + unless((c.root == a.root) | (c.root == b.root), c)
        + unless((d.root == a.root) | (d.root == b.root) | (d.root == c.root), d)
}
