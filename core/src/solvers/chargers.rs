//! The most charge that two walkers can draw (swea-5644).
//!
//! They start in the top left and the bottom right corner of a map of 10 by 10. At every second, 0
//! included, each may use one charger that has him in range. Two on one charger share its power.
//!
//! # Method
//! Keep the two strongest chargers of each cell. If the walkers' strongest are not the same one,
//! each takes his own. Otherwise one takes it, and the other his second.
//!
//! # Cost
//! O(chargers + moves). There is no scratch.
//!
//! ```
//! use puri_core::solvers::chargers::{self, Charger};
//!
//! // The first walker comes within range with his second move, and stays.
//! let charger = Charger { x: 4, y: 1, range: 1, power: 10 };
//! assert_eq!(chargers::most_charge([&[2, 2, 0], &[1, 4, 3]], &[charger])?, 20);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::direction::Direction;
use crate::error::{Error, at_most, require};
use crate::grid::Position;

/// The side of the map.
pub const SIDE: usize = 10;
/// Where the two walkers start.
pub const STARTS: [Position; 2] =
    [Position { row: 0, column: 0 }, Position { row: SIDE - 1, column: SIDE - 1 }];
/// The most chargers.
pub const MAX_CHARGERS: usize = 10_000;
/// The most moves of a walker.
pub const MAX_MOVES: usize = 10_000_000;

/// A charger. It may stand off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Charger {
    /// Its column, from 1.
    pub x: u16,
    /// Its row, from 1.
    pub y: u16,
    /// The most steps along rows and columns at which it can be used.
    pub range: u32,
    /// What it gives in a second.
    pub power: u32,
}

/// What the two walkers do at one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Second {
    /// Where they are, from 0.
    pub at: [Position; 2],
    /// The index of the charger that each uses.
    pub chargers: [Option<usize>; 2],
    /// What they draw together.
    pub gain: u64,
}

/// Where a move leads: 0 stays, and 1 to 4 go up, right, down and left. `None` for any other move,
/// and for one that leaves the map.
pub fn moved(from: Position, code: u8) -> Option<Position> {
    use Direction::{Down, Left, Right, Up};
    let Some(index) = code.checked_sub(1) else { return Some(from) };
    [Up, Right, Down, Left].get(usize::from(index))?.step(from, (SIDE, SIDE))
}

/// The greatest total, for two walks of as many moves each. [`moved`] has the codes of the moves.
///
/// # Errors
/// [`Error::Invalid`] for walks of two lengths, or a move that leads nowhere; [`Error::TooLarge`].
pub fn most_charge(walks: [&[u8]; 2], chargers: &[Charger]) -> Result<u64, Error> {
    witness(walks, chargers, |_| {})
}

/// As [`most_charge`], and gives `each` every second from 0.
///
/// # Errors
/// As [`most_charge`].
pub fn witness(
    walks: [&[u8]; 2],
    chargers: &[Charger],
    mut each: impl FnMut(Second),
) -> Result<u64, Error> {
    at_most(chargers.len(), MAX_CHARGERS)?;
    at_most(walks[0].len(), MAX_MOVES)?;
    require(walks[0].len() == walks[1].len(), "the two walks must be of one length")?;
    let strongest = strongest(chargers);
    // No charger at all is weaker than any.
    let power =
        |index: u16| chargers.get(usize::from(index)).map(|charger| u64::from(charger.power));
    let (mut at, mut total) = (STARTS, 0);
    let moves = walks[0].iter().zip(walks[1]).map(|(&first, &second)| [first, second]);
    for codes in core::iter::once([0, 0]).chain(moves) {
        let mut best = [[NONE; 2]; 2];
        for ((at, code), best) in at.iter_mut().zip(codes).zip(&mut best) {
            *at = moved(*at, code)
                .ok_or(Error::Invalid("a move must be from 0 to 4, and stay on the map"))?;
            *best = strongest.at(at.row)?.at(at.column)?;
        }
        let used = match best {
            [[a, _], [b, _]] if a != b => [a, b],
            [[shared, NONE], [_, NONE]] => [shared; 2],
            [[_, a], [shared, b]] if power(a) > power(b) => [a, shared],
            [[shared, _], [_, b]] => [shared, b],
        };
        let [first, second] = used.map(|index| power(index).unwrap_or(0));
        let gain = if used[0] == used[1] { first } else { first + second };
        each(Second {
            at,
            chargers: used.map(|index| (index != NONE).then_some(index.into())),
            gain,
        });
        total += gain;
    }
    Ok(total)
}

/// The index of no charger.
const NONE: u16 = u16::MAX;

/// By row and column, the strongest charger in range and the next.
fn strongest(chargers: &[Charger]) -> [[[u16; 2]; SIDE]; SIDE] {
    let power = |index: u16| chargers.get(usize::from(index)).map(|charger| charger.power);
    let mut map = [[[NONE; 2]; SIDE]; SIDE];
    for (charger, index) in chargers.iter().zip(0..) {
        for (row, y) in map.iter_mut().zip(1..) {
            for ([first, second], x) in row.iter_mut().zip(1..) {
                let steps = u32::from(charger.x.abs_diff(x)) + u32::from(charger.y.abs_diff(y));
                if steps <= charger.range && power(index) > power(*second) {
                    *second = index;
                    if power(*second) > power(*first) {
                        core::mem::swap(first, second);
                    }
                }
            }
        }
    }
    map
}
