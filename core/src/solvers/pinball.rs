//! The best launch of a pinball (swea-5650).
//!
//! | Cell | What it does to the ball |
//! |---|---|
//! | −1 | A black hole ends the game. |
//! | 0 | Nothing. A game starts on such a cell, and ends when the ball is back on it. |
//! | 1 to 4 | A triangle turns it on its slope, and sends it back from its other sides. The solid corner is at the bottom left, top left, top right or bottom right. |
//! | 5 | A square sends it back, as the outer wall does. |
//! | 6 to 10 | A wormhole moves it to the other cell of that number. |
//!
//! Each hit on a block or on the wall scores 1.
//!
//! # Method
//! Let the ball pass over black holes. Every step can then be undone, so the states of the ball, each
//! a cell and a direction, fall into cycles. A ball that is sent back from a cell retraces its way to
//! its last visit of that cell, or to the last black hole, and scores what it scored since. So two
//! laps of each cycle with a running score give every game.
//!
//! # Cost
//! O(cells). The scratch is 5 bytes a cell.
//!
//! ```
//! use puri_core::{Grid, solvers::pinball};
//!
//! // To the right: the slope, the wall, and the slope again.
//! let board = Grid::new(&[0, 3], 1, 2)?;
//! assert_eq!(pinball::best_score(board, &mut vec![0; pinball::scratch_size(1, 2)?])?, 3);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::direction::Direction::{self, Down, Left, Right, Up};
use crate::error::{Bug, Error, require};
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};

/// The greatest height or width.
pub const MAX_SIDE: usize = 1000;

const BLACK_HOLE: i8 = -1;
const FIRST_WORMHOLE: i8 = 6;

/// The ball, as it leaves a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    /// The cell.
    pub at: Position,
    /// Which way it goes.
    pub direction: Direction,
}

/// A move of the ball to the next cell, with what that cell does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The ball before.
    pub from: Ball,
    /// Whether it hits the wall, and so comes back into the same cell.
    pub hits_wall: bool,
    /// Whether it then hits a block.
    pub hits_block: bool,
    /// The ball after.
    pub to: Ball,
}

/// The scratch that [`best_score`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
pub const fn scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    Plan::NEW.table::<u32>(height, width).table::<u8>(height, width).bytes()
}

/// The greatest score of any game. With no empty cell, that is 0.
///
/// # Errors
/// [`Error::Invalid`] for an unknown cell, or a wormhole that has not just one twin;
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn best_score(board: Grid<i8>, scratch: &mut [u8]) -> Result<u32, Error> {
    Ok(witness(board, scratch)?.map_or(0, |(score, _)| score))
}

/// The greatest score, and a launch that gets it. [`play`] gives its steps.
///
/// # Errors
/// As [`best_score`].
pub fn witness(board: Grid<i8>, scratch: &mut [u8]) -> Result<Option<(u32, Ball)>, Error> {
    let (height, width) = board.shape();
    let mut arena = Arena::new(scratch, scratch_size(height, width)?)?;
    let machine = Machine::new(board)?;
    let (visits, seen) = (arena.take(height * width)?, arena.take(height * width)?);
    seen.fill(0);
    let mut log = Log { visits, seen, score: 0, best: None };
    for (index, (at, _)) in board.cells().enumerate().filter(|&(_, (_, cell))| cell == 0) {
        while let Some(&direction) =
            Direction::ALL.get(log.seen.at(index)?.trailing_ones() as usize)
        {
            log.walk_cycle(&machine, Ball { at, direction })?;
        }
    }
    Ok(log.best)
}

/// What the walks have found.
struct Log<'a> {
    /// For each cell, the running score at its last visit.
    visits: &'a mut [u32],
    /// For each cell, a bit for each direction in which the ball has left it.
    seen: &'a mut [u8],
    /// It never falls, so the later of two moments has the greater.
    score: u32,
    best: Option<(u32, Ball)>,
}

impl Log<'_> {
    /// The first lap only notes the visits. The second scores the game that leads back from each.
    fn walk_cycle(&mut self, machine: &Machine, start: Ball) -> Result<(), Bug> {
        let (mut ball, mut at_hole) = (start, 0);
        for is_second in [false, true] {
            loop {
                let (step, cell) = machine.step(ball)?;
                ball = step.to;
                self.score += u32::from(step.hits_wall) + u32::from(step.hits_block);
                if cell == BLACK_HOLE {
                    at_hole = self.score;
                } else if cell == 0 {
                    let index = ball.at.row * machine.board.width() + ball.at.column;
                    let at_visit = core::mem::replace(self.visits.at_mut(index)?, self.score);
                    if is_second {
                        *self.seen.at_mut(index)? |= 1 << ball.direction as u8;
                        self.offer(self.score - at_visit.max(at_hole), ball);
                    }
                    if ball == start {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Keeps the game in which `ball` is sent back, if it is the best so far.
    fn offer(&mut self, score: u32, ball: Ball) {
        if self.best.is_none_or(|(most, _)| score > most) {
            self.best = Some((score, Ball { direction: ball.direction.opposite(), ..ball }));
        }
    }
}

/// Gives `each` every step of one game. The last ends on the start, or on a black hole.
///
/// # Errors
/// As [`best_score`], and [`Error::Invalid`] unless the launch is from an empty cell.
pub fn play(board: Grid<i8>, launch: Ball, mut each: impl FnMut(Step)) -> Result<(), Error> {
    require(board.get(launch.at.row, launch.at.column) == Some(0), "the start must be empty")?;
    let (machine, mut ball) = (Machine::new(board)?, launch);
    loop {
        let (step, cell) = machine.step(ball)?;
        each(step);
        ball = step.to;
        if cell == BLACK_HOLE || ball.at == launch.at {
            return Ok(());
        }
    }
}

struct Machine<'a> {
    board: Grid<'a, i8>,
    /// For each number of wormhole, the sum of its two rows and of its two columns.
    twins: [(usize, usize); 5],
}

impl<'a> Machine<'a> {
    fn new(board: Grid<'a, i8>) -> Result<Self, Error> {
        let (mut twins, mut counts) = ([(0, 0); 5], [0_usize; 5]);
        for (at, cell) in board.cells() {
            require((BLACK_HOLE..=10).contains(&cell), "a cell must be from -1 to 10")?;
            if cell >= FIRST_WORMHOLE {
                let pair = (cell - FIRST_WORMHOLE) as usize;
                let (rows, columns) = twins.at_mut(pair)?;
                (*rows, *columns) = (*rows + at.row, *columns + at.column);
                *counts.at_mut(pair)? += 1;
            }
        }
        require(
            counts.iter().all(|count| matches!(count, 0 | 2)),
            "a wormhole needs just one twin",
        )?;
        Ok(Self { board, twins })
    }

    /// The next step, and the cell that the ball comes to.
    #[inline(always)]
    fn step(&self, from: Ball) -> Result<(Step, i8), Bug> {
        /// For cells 0 to 5, the way out for each way in: up, down, left and right.
        const WAYS_OUT: [[Direction; 4]; 6] = [
            [Up, Down, Left, Right],
            [Down, Right, Up, Left],
            [Right, Up, Down, Left],
            [Left, Up, Right, Down],
            [Down, Left, Right, Up],
            [Down, Up, Right, Left],
        ];
        let next = from.direction.step(from.at, self.board.shape());
        let mut to = match next {
            Some(at) => Ball { at, ..from },
            None => Ball { direction: from.direction.opposite(), ..from },
        };
        let cell = self.board.at(to.at.row, to.at.column)?;
        if cell >= FIRST_WORMHOLE {
            let (rows, columns) = self.twins.at((cell - FIRST_WORMHOLE) as usize)?;
            to.at = Position { row: rows - to.at.row, column: columns - to.at.column };
        } else if cell > 0 {
            to.direction = WAYS_OUT.at(cell as usize)?[to.direction as usize];
        }
        let hits_block = (1..FIRST_WORMHOLE).contains(&cell);
        Ok((Step { from, hits_wall: next.is_none(), hits_block, to }, cell))
    }
}
