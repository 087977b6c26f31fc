//! The search for up to 32 hours. In 31 steps it reaches at most 63 rows of 63 columns, so each row
//! of that square is one word, whose bit `i` is its column `i`.

use super::openings::Openings;
use crate::bits::{self, lowest};
use crate::checked::Checked;
use crate::error::Bug;
use crate::grid::{Grid, Position};

pub(super) const MOST_HOURS: u32 = 32;

/// An hour updates whole bands of this many rows. They then lie where the last hour stored them,
/// in whole vectors.
const BAND: usize = 8;
/// The rows of the square, with an empty band above and below.
const ROWS: usize = 2 * (MOST_HOURS as usize + BAND);
/// The row of the start.
const MIDDLE: usize = ROWS / 2;

#[inline(always)]
pub(super) fn reached(map: Grid<u8>, start: Position, hours: usize) -> Result<u64, Bug> {
    debug_assert!((1..=MOST_HOURS as usize).contains(&hours));
    let steps = hours - 1;
    let first_column = start.column.saturating_sub(steps);

    // For each row, the cells that are joined to the one on their right, and to the one below.
    let (mut joined_right, mut joined_below) = ([0; ROWS], [0; ROWS]);
    let mut above = Openings::default();
    for row in start.row.saturating_sub(steps)..map.height().min(start.row + hours) {
        let on_map = lowest(map.width() - first_column);
        let here = Openings::new(&map.overrun(row, first_column), on_map);
        let index = MIDDLE + row - start.row;
        *joined_right.at_mut(index)? = here.right & (here.left >> 1);
        *joined_below.at_mut(index - 1)? = above.down & here.up;
        above = here;
    }

    let (mut reached, mut next) = (&mut [0_u64; ROWS], &mut [0; ROWS]);
    reached[MIDDLE] = 1 << (start.column - first_column);
    for step in 1..=steps {
        // Only the rows within `step` of the start can change.
        for top in ((MIDDLE - step) / BAND..=(MIDDLE + step) / BAND).map(|band| band * BAND) {
            let rows = reached.array::<{ BAND + 2 }>(top - 1)?;
            let vertical = joined_below.array::<{ BAND + 1 }>(top - 1)?;
            let horizontal = joined_right.array::<BAND>(top)?;
            for (i, next) in next.part_mut(top..top + BAND)?.iter_mut().enumerate() {
                let (above, here, below) = (rows[i], rows[i + 1], rows[i + 2]);
                let from_left = (here & horizontal[i]) << 1;
                let from_right = (here >> 1) & horizontal[i];
                let (from_above, from_below) = (above & vertical[i], below & vertical[i + 1]);
                *next = here | from_left | from_right | from_above | from_below;
            }
        }
        core::mem::swap(&mut reached, &mut next);
    }
    Ok(reached.iter().map(|&row| bits::count(row) as u64).sum())
}
