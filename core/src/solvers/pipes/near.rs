//! The search for so few hours that all it can reach of a row fits one word.

use super::Openings;
use crate::bits::{self, lowest};
use crate::checked::Checked;
use crate::error::Bug;
use crate::grid::{Grid, Position};

pub(super) const MOST_HOURS: u32 = 32;

/// The rows that one step moves together.
const BAND: usize = 8;
/// The start's row is in the middle, and there is a spare band at each end.
const ROWS: usize = 2 * (MOST_HOURS as usize + BAND);
const MIDDLE: usize = ROWS / 2;

#[inline(always)]
pub(super) fn reached(map: Grid<u8>, start: Position, hours: usize) -> Result<u64, Bug> {
    let steps = hours - 1;
    let left = start.column.saturating_sub(steps);
    // The cells that are joined to the one on their right, and to the one below.
    let (mut to_right, mut to_below, mut above) = ([0; ROWS], [0; ROWS], 0);
    for row in start.row.saturating_sub(steps)..map.height().min(start.row + hours) {
        let open = Openings::new(&map.overrun(row, left), lowest(map.width() - left));
        let index = MIDDLE + row - start.row;
        *to_right.at_mut(index)? = open.right & (open.left >> 1);
        *to_below.at_mut(index - 1)? = open.up & core::mem::replace(&mut above, open.down);
    }

    let (mut now, mut next) = (&mut [0_u64; ROWS], &mut [0; ROWS]);
    now[MIDDLE] = 1 << (start.column - left);
    for step in 1..=steps {
        for top in ((MIDDLE - step) / BAND..=(MIDDLE + step) / BAND).map(|band| band * BAND) {
            let (cells, down) =
                (now.array::<{ BAND + 2 }>(top - 1)?, to_below.array::<{ BAND + 1 }>(top - 1)?);
            let (right, next) = (to_right.array::<BAND>(top)?, next.part_mut(top..top + BAND)?);
            for (i, next) in next.iter_mut().enumerate() {
                let sideways = ((cells[i + 1] & right[i]) << 1) | ((cells[i + 1] >> 1) & right[i]);
                *next =
                    cells[i + 1] | sideways | (cells[i] & down[i]) | (cells[i + 2] & down[i + 1]);
            }
        }
        core::mem::swap(&mut now, &mut next);
    }
    Ok(now.iter().map(|&row| bits::count(row) as u64).sum())
}
