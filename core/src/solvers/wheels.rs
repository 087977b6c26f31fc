//! Four magnetic wheels that turn each other (swea-4013).
//!
//! A wheel has eight teeth, counted clockwise from 0 at the top. Tooth 2 touches tooth 6 of the
//! wheel to its right. A wheel that turns makes its neighbour turn the other way if their touching
//! teeth differ, as judged before anything moves.
//!
//! # Method
//! A wheel is a byte, in which bit i is the pole of tooth i, and a turn is a rotation.
//!
//! # Cost
//! O(commands). There is no scratch.
//!
//! ```
//! use puri_core::solvers::wheels::{self, Command};
//!
//! // The first wheel turns the second, which brings its tooth 1 to the top.
//! let command = Command { wheel: 1, direction: Command::CLOCKWISE };
//! assert_eq!(wheels::score([0b100, 0b10, 0, 0], &[command])?, 2);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::error::{Error, require};

/// A turn by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Command {
    /// Which wheel, from 1 at the left to 4.
    pub wheel: u8,
    /// [`Command::CLOCKWISE`] or [`Command::ANTICLOCKWISE`].
    pub direction: i8,
}

impl Command {
    /// Brings tooth 7 to the top.
    pub const CLOCKWISE: i8 = 1;
    /// Brings tooth 1 to the top.
    pub const ANTICLOCKWISE: i8 = -1;
}

/// After the commands, the sum of 1, 2, 4 and 8 for the wheels whose top tooth is 1.
///
/// # Errors
/// [`Error::Invalid`] for a command that breaks the rules of [`Command`].
pub fn score(wheels: [u8; 4], commands: &[Command]) -> Result<u32, Error> {
    let wheels = witness(wheels, commands, |_, _| {})?;
    Ok(wheels.iter().rfold(0, |score, wheel| 2 * score + u32::from(wheel & 1)))
}

/// The wheels at the end. For each command, `each` gets the direction in which every wheel turns,
/// or 0, and the wheels after it.
///
/// # Errors
/// As [`score`].
pub fn witness(
    mut wheels: [u8; 4],
    commands: &[Command],
    mut each: impl FnMut([i8; 4], [u8; 4]),
) -> Result<[u8; 4], Error> {
    for &Command { wheel, direction } in commands {
        require((1..=4).contains(&wheel), "a wheel must be from 1 to 4")?;
        require(matches!(direction, -1 | 1), "a direction must be 1 or -1")?;
        let mut turns = [0; 4];
        *turns.at_mut(usize::from(wheel) - 1)? = direction;
        // One sweep carries the turn to the right, and one to the left.
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 2), (2, 1), (1, 0)] {
            let (left, right) = (wheels.at(from.min(to))?, wheels.at(from.max(to))?);
            let (turn, grips) = (turns.at(from)?, (left >> 2) & 1 != (right >> 6) & 1);
            if turn != 0 && grips {
                *turns.at_mut(to)? = -turn;
            }
        }
        for (wheel, turn) in wheels.iter_mut().zip(turns) {
            *wheel = wheel.rotate_left(turn.rem_euclid(8) as u32);
        }
        each(turns, wheels);
    }
    Ok(wheels)
}
