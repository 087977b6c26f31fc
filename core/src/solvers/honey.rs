//! The greatest profit from two windows of hives (swea-2115).
//!
//! A window is some cells side by side in a row, and the two share no cell. From each, a worker
//! takes hives whose amounts add up to no more than his capacity, and earns the sum of their squares.
//!
//! # Method
//! A knapsack gives the best of each window. One pass in reading order pairs each with the best
//! window that has ended before it starts.
//!
//! # Cost
//! O(cells × window × capacity). The scratch is 8 bytes a column, and 8 for each unit of capacity.
//!
//! ```
//! use puri_core::{Grid, solvers::honey};
//!
//! let hives = Grid::new(&[6, 5, 5, 1, 9, 1], 1, 6)?;
//! let mut scratch = vec![0; honey::scratch_size(6, 10)?];
//! assert_eq!(honey::best_profit(hives, 3, 10, &mut scratch)?, (25 + 25) + (81 + 1));
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::error::{Bug, Error, at_most, require};
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};

/// The greatest height or width.
pub const MAX_SIDE: usize = 100;
/// The most cells in a window.
pub const MAX_WINDOW: usize = 32;
/// The greatest capacity.
pub const MAX_CAPACITY: usize = 1000;

/// What one worker does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Harvest {
    /// The first cell of his window.
    pub at: Position,
    /// Bit i is set if he takes cell i of it.
    pub taken: u32,
    /// What he earns.
    pub profit: u32,
}

/// Some hives of a window.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Pick {
    taken: u32,
    profit: u32,
}

/// The scratch that [`best_profit`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or [`MAX_CAPACITY`].
pub const fn scratch_size(width: usize, capacity: usize) -> Result<usize, Error> {
    if width > MAX_SIDE || capacity > MAX_CAPACITY {
        return Err(Error::TooLarge);
    }
    Plan::NEW.list::<Pick>(width).list::<Pick>(capacity + 1).bytes()
}

/// The most that two workers can earn, each with a window of `window` cells.
///
/// # Errors
/// [`Error::Invalid`] unless two windows fit; [`Error::TooLarge`] or [`Error::Scratch`].
pub fn best_profit(
    hives: Grid<u8>,
    window: usize,
    capacity: usize,
    scratch: &mut [u8],
) -> Result<u32, Error> {
    Ok(total(witness(hives, window, capacity, scratch)?))
}

/// The two harvests that earn the most, in reading order.
///
/// # Errors
/// As [`best_profit`].
pub fn witness(
    hives: Grid<u8>,
    window: usize,
    capacity: usize,
    scratch: &mut [u8],
) -> Result<[Harvest; 2], Error> {
    at_most(hives.height(), MAX_SIDE)?;
    at_most(window, MAX_WINDOW)?;
    require((1..=hives.width()).contains(&window), "a window must be from 1 cell to a whole row")?;
    let mut arena = Arena::new(scratch, scratch_size(hives.width(), capacity)?)?;
    let (picks, table) = (arena.take(hives.width() - window + 1)?, arena.take(capacity + 1)?);
    let (mut ended, mut best) = (None::<Harvest>, None);
    for (row, amounts) in hives.rows().enumerate() {
        for (column, pick) in picks.iter_mut().enumerate() {
            *pick = knapsack(amounts.part(column..column + window)?, table)?;
        }
        let harvest = |column: usize| {
            let Pick { taken, profit } = *picks.get(column)?;
            Some(Harvest { at: Position { row, column }, taken, profit })
        };
        // Past the last window of the row, `column` goes on until that one has ended too.
        for column in 0..=hives.width() {
            if let Some(last) = column.checked_sub(window).and_then(harvest)
                && ended.is_none_or(|ended| last.profit > ended.profit)
            {
                ended = Some(last);
            }
            if let (Some(first), Some(second)) = (ended, harvest(column))
                && best.is_none_or(|best| total([first, second]) > total(best))
            {
                best = Some([first, second]);
            }
        }
    }
    best.ok_or(Error::Invalid("two windows must fit"))
}

const fn total([first, second]: [Harvest; 2]) -> u32 {
    first.profit + second.profit
}

/// The best pick of one window. `table[c]` is the best so far that adds up to at most c.
fn knapsack(amounts: &[u8], table: &mut [Pick]) -> Result<Pick, Bug> {
    table.fill(Pick::default());
    for (hive, &amount) in amounts.iter().enumerate() {
        for room in (amount.into()..table.len()).rev() {
            let rest = table.at(room - usize::from(amount))?;
            let profit = rest.profit + u32::from(amount).pow(2);
            if profit > table.at(room)?.profit {
                *table.at_mut(room)? = Pick { taken: rest.taken | (1 << hive), profit };
            }
        }
    }
    table.last().copied().ok_or(Bug)
}
