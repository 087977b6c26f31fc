//! The fewest bricks that some shots can leave (swea-5656).
//!
//! A shot hits the top brick of a column. A brick of value v that is hit goes, and hits all bricks
//! up to v − 1 cells away in its row and column. When the chain is over, the rest fall.
//!
//! # Method
//! Search shot by shot, with a column in one word at four bits a brick. Two shots whose chains reach
//! no column in common give the same board in either order, so only the order from left to right is
//! followed. After the last shot the bricks are only counted.
//!
//! # Cost
//! O(width^shots) chains at worst. There is no scratch.
//!
//! ```
//! use puri_core::{Grid, solvers::bricks};
//!
//! let wall = Grid::new(&[1, 0, 0, 0,
//!                        3, 0, 1, 1], 2, 4)?;
//! assert_eq!(bricks::fewest_left(wall, 2)?, 1);
//! # Ok::<(), puri_core::Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::bits;
use crate::checked::Checked;
use crate::error::{Bug, Error, at_most, require};
use crate::grid::{Grid, Position};

/// The greatest height or width.
pub const MAX_SIDE: usize = 16;
/// The most shots.
pub const MAX_SHOTS: usize = 5;
/// The greatest value of a brick.
pub const MAX_VALUE: u8 = 15;

/// A shot, with the wall before and after it.
#[derive(Clone, Debug)]
pub struct Shot {
    column: usize,
    height: usize,
    before: Wall,
    chain: Chain,
    after: Wall,
}

impl Shot {
    /// The column that is shot at.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// The value of a cell before the shot.
    pub fn before(&self, at: Position) -> u8 {
        self.level(at).map_or(0, |level| self.before.brick(at.column, level))
    }

    /// Whether a cell had a brick, and the chain removed it.
    pub fn removes(&self, at: Position) -> bool {
        let hits = self.chain.hits.get(at.column).zip(self.level(at));
        hits.is_some_and(|(hits, level)| (hits >> level) & 1 == 1)
    }

    /// The value of a cell once the bricks have fallen.
    pub fn after(&self, at: Position) -> u8 {
        self.level(at).map_or(0, |level| self.after.brick(at.column, level))
    }

    const fn level(&self, at: Position) -> Option<usize> {
        (self.height - 1).checked_sub(at.row)
    }
}

/// The fewest bricks that are left after `shots`. In `wall`, 0 is an empty cell.
///
/// # Errors
/// [`Error::Invalid`] for a value past [`MAX_VALUE`], or a brick over an empty cell;
/// [`Error::TooLarge`].
pub fn fewest_left(wall: Grid<u8>, shots: usize) -> Result<u32, Error> {
    at_most(shots, MAX_SHOTS)?;
    Ok(search(Wall::new(wall)?, wall.width(), shots)?.0)
}

/// As [`fewest_left`], and gives `each` the shots in order. They end once no brick is left.
///
/// # Errors
/// As [`fewest_left`].
pub fn witness(wall: Grid<u8>, shots: usize, mut each: impl FnMut(&Shot)) -> Result<u32, Error> {
    at_most(shots, MAX_SHOTS)?;
    let mut before = Wall::new(wall)?;
    let (left, columns) = search(before, wall.width(), shots)?;
    for column in columns {
        let chain = before.chain(column)?;
        let after = before.without(&chain);
        each(&Shot { column, height: wall.height(), before, chain, after });
        before = after;
    }
    Ok(left)
}

/// A wall on the way, and the shot at it that is being tried.
struct Level {
    wall: Wall,
    /// The column after that of the shot.
    next: usize,
    /// The columns that its chain reaches.
    reached: u16,
}

/// The fewest bricks left, and the columns to shoot at.
fn search(
    wall: Wall,
    width: usize,
    shots: usize,
) -> Result<(u32, ArrayVec<usize, MAX_SHOTS>), Bug> {
    let mut best = (wall.bricks, ArrayVec::new());
    let mut levels = ArrayVec::<Level, MAX_SHOTS>::new();
    if shots > 0 {
        levels.try_push(Level { wall, next: 0, reached: 0 }).map_err(|_| Bug)?;
    }
    while best.0 > 0
        && let [earlier @ .., level] = levels.as_mut_slice()
    {
        let Some(column) = (level.next..width).find(|&column| level.wall.brick(column, 0) > 0)
        else {
            levels.pop();
            continue;
        };
        let chain = level.wall.chain(column)?;
        (level.next, level.reached) = (column + 1, chain.reached);
        if earlier
            .last()
            .is_some_and(|last| last.next > column && last.reached & chain.reached == 0)
        {
            continue;
        }
        let left = level.wall.bricks - chain.bricks;
        let next = (earlier.len() + 1 < shots).then(|| level.wall.without(&chain));
        if left < best.0 {
            best.0 = left;
            best.1.clear();
            levels.iter().try_for_each(|level| best.1.try_push(level.next - 1)).map_err(|_| Bug)?;
        }
        if let Some(wall) = next {
            levels.try_push(Level { wall, next: 0, reached: 0 }).map_err(|_| Bug)?;
        }
    }
    Ok(best)
}

#[derive(Clone, Copy, Debug)]
struct Wall {
    /// Bits 4i to 4i + 3 of a column are its brick at level i, from the floor.
    columns: [u64; MAX_SIDE],
    bricks: u32,
}

/// What one shot sets off.
#[derive(Clone, Debug, Default)]
struct Chain {
    /// For each column, a bit for the level of each brick that is hit.
    hits: [u16; MAX_SIDE],
    bricks: u32,
    /// A bit for each column that a blast reaches, whether or not a brick stands in its way.
    reached: u16,
}

impl Wall {
    fn new(grid: Grid<u8>) -> Result<Self, Error> {
        at_most(grid.height().max(grid.width()), MAX_SIDE)?;
        let mut wall = Self { columns: [0; MAX_SIDE], bricks: 0 };
        for (at, value) in grid.cells() {
            let column = wall.columns.at_mut(at.column)?;
            require(value <= MAX_VALUE, "a brick must be at most 15")?;
            require(value > 0 || *column == 0, "a brick must not float")?;
            *column = (*column << 4) | u64::from(value);
            wall.bricks += u32::from(value > 0);
        }
        Ok(wall)
    }

    fn brick(&self, column: usize, level: usize) -> u8 {
        self.columns.get(column).map_or(0, |bricks| (bricks >> (4 * level)) as u8 & 0xF)
    }

    fn height(&self, column: usize) -> Result<usize, Bug> {
        Ok(MAX_SIDE - self.columns.at(column)?.leading_zeros() as usize / 4)
    }

    /// The chain from the top brick of a column that has one.
    fn chain(&self, column: usize) -> Result<Chain, Bug> {
        // The bits of the cells that lie less than `value` from a cell of their line.
        let span = |at: usize, value: usize| {
            (bits::lowest(at + value) & !bits::lowest((at + 1).saturating_sub(value))) as u16
        };
        // The cells that blasts have reached: by column, and by level for those along a row.
        let (mut by_column, mut by_level) = ([0_u16; MAX_SIDE], [0_u16; MAX_SIDE]);
        *by_column.at_mut(column)? = 1 << (self.height(column)? - 1);
        let (mut chain, mut to_look_at) = (Chain::default(), 1_u64 << column);
        while to_look_at != 0 {
            let column = bits::take_lowest(&mut to_look_at);
            let standing = bits::lowest(self.height(column)?) as u16;
            while let fresh @ 1.. = by_column.at(column)? & standing & !chain.hits.at(column)? {
                let level = fresh.trailing_zeros() as usize;
                let value = self.brick(column, level).into();
                *chain.hits.at_mut(column)? |= 1 << level;
                *by_column.at_mut(column)? |= span(level, value);
                let across = span(column, value) & !by_level.at(level)?;
                *by_level.at_mut(level)? |= across;
                for other in bits::ones(across.into()) {
                    *by_column.at_mut(other)? |= 1 << level;
                }
                to_look_at |= u64::from(across & !(1 << column));
                (chain.bricks, chain.reached) = (chain.bricks + 1, chain.reached | across);
            }
        }
        Ok(chain)
    }

    /// The wall once the bricks of a chain are gone, and the rest have fallen.
    fn without(mut self, chain: &Chain) -> Self {
        for (column, &hits) in self.columns.iter_mut().zip(&chain.hits) {
            for (gone, level) in bits::ones(hits.into()).enumerate() {
                let below = bits::lowest(4 * (level - gone));
                *column = (*column & below) | ((*column >> 4) & !below);
            }
        }
        Self { bricks: self.bricks - chain.bricks, ..self }
    }
}
