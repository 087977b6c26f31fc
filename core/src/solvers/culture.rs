//! The living cells of a culture that grows on an endless plane (swea-5653).
//!
//! A cell of life X that is born at hour b wakes at b + X and dies at b + 2X. At b + X + 1 it puts a
//! child of the same life on each free square beside it. Of the children that claim one square in
//! one hour, the greatest life wins. A dead cell keeps its square.
//!
//! # Method
//! All cells of life X are born at multiples of X + 1, so they form generations, and only the last
//! one breeds. Keep a bit plane of that generation for each life, and one of the squares that are
//! taken. The next generation is the last, shifted each way, less what is taken. No cell is aged: its
//! hour of birth says whether it is alive at the end.
//!
//! # Cost
//! O(hours × squares / 64), where the culture may cover (height + hours) × (width + hours) squares.
//! The scratch is at most 11 bits a square, and nearer 3 where the hours are many.
//!
//! ```
//! use puri_core::{Grid, solvers::culture};
//!
//! // At hour 2 the cell has died, and left four children.
//! let mut scratch = vec![0; culture::scratch_size(1, 1, 2)?];
//! assert_eq!(culture::living(Grid::new(&[1], 1, 1)?, 2, &mut scratch)?, 4);
//! # Ok::<(), puri_core::Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::bits;
use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::grid::Grid;
use crate::scratch::{Arena, Plan};

/// The greatest height or width at the start.
pub const MAX_SIDE: usize = 500;
/// The most hours.
pub const MAX_HOURS: usize = 3000;
/// The greatest life.
pub const MAX_LIFE: usize = 10;

/// A cell, from its birth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Birth {
    /// Its row. Those above the given map are negative.
    pub row: isize,
    /// Its column, likewise.
    pub column: isize,
    /// Its life.
    pub life: usize,
    /// The hour at which it is born.
    pub born: usize,
}

/// The scratch that [`living`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or [`MAX_HOURS`].
pub const fn scratch_size(height: usize, width: usize, hours: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE || hours > MAX_HOURS {
        return Err(Error::TooLarge);
    }
    // The taken squares, a spare row, and then the plane of each life.
    let (mut rows, mut life) = (height + 2 * reach(1, hours) + 1, 1);
    while life <= MAX_LIFE {
        rows += height + 2 * reach(life, hours);
        life += 1;
    }
    Plan::NEW.table::<u64>(rows, words(width, hours)).bytes()
}

/// How many cells are alive after `hours`. In `lives`, 0 is a free square.
///
/// # Errors
/// [`Error::Invalid`] for a life past [`MAX_LIFE`]; [`Error::TooLarge`] or [`Error::Scratch`].
pub fn living(lives: Grid<u8>, hours: usize, scratch: &mut [u8]) -> Result<u32, Error> {
    let mut count = 0;
    grow(lives, hours, scratch, |first, cells| {
        if hours < first.born + 2 * first.life {
            count += cells.count_ones();
        }
    })?;
    Ok(count)
}

/// Gives `each` every cell that is born by then, alive or not, in order of birth.
///
/// # Errors
/// As [`living`].
pub fn witness(
    lives: Grid<u8>,
    hours: usize,
    scratch: &mut [u8],
    mut each: impl FnMut(Birth),
) -> Result<(), Error> {
    grow(lives, hours, scratch, |first, cells| {
        bits::ones(cells)
            .for_each(|bit| each(Birth { column: first.column + bit as isize, ..first }));
    })
}

/// How many squares a life can spread each way.
const fn reach(life: usize, hours: usize) -> usize {
    // The divisor cannot wrap to 0, so this cannot panic.
    hours / life.saturating_add(1)
}

/// The words of a row of any plane.
const fn words(width: usize, hours: usize) -> usize {
    (width + 2 * reach(1, hours)).div_ceil(64)
}

/// Gives `each` the cells that are born, a word at a time, with the cell that bit 0 stands for.
fn grow(
    lives: Grid<u8>,
    hours: usize,
    scratch: &mut [u8],
    mut each: impl FnMut(Birth, u64),
) -> Result<(), Error> {
    let (height, width) = lives.shape();
    let mut arena = Arena::new(scratch, scratch_size(height, width, hours)?)?;
    require(
        lives.cells().all(|(_, life)| usize::from(life) <= MAX_LIFE),
        "a life must be at most 10",
    )?;
    let (words, left) = (words(width, hours), reach(1, hours));
    let above = arena.take::<u64>(words)?;
    let mut plane = |life| {
        let reach = reach(life, hours);
        let bits = arena.take((height + 2 * reach) * words)?;
        bits.fill(0);
        Ok::<_, Bug>(Plane { bits, words, reach, is_empty: true })
    };
    let (mut taken, mut youngest) = (plane(1)?, ArrayVec::<_, MAX_LIFE>::new());
    for life in 1..=MAX_LIFE {
        youngest.try_push(plane(life)?).map_err(|_| Bug)?;
    }
    for (at, life) in lives.cells().filter(|&(_, life)| life > 0) {
        let (row, life) = (at.row as isize, usize::from(life));
        for plane in [&mut taken, youngest.at_mut(life - 1)?] {
            *plane.row(row)?.at_mut((left + at.column) / 64)? |= 1 << ((left + at.column) % 64);
            plane.is_empty = false;
        }
        each(Birth { row, column: at.column as isize, life, born: 0 }, 1);
    }
    for born in 1..=hours {
        for life in (1..=MAX_LIFE).rev().filter(|life| born.is_multiple_of(life + 1)) {
            let (plane, spread) = (youngest.at_mut(life - 1)?, reach(life, born) as isize);
            if !plane.is_empty {
                plane.breed(
                    -spread..height as isize + spread,
                    &mut taken,
                    above,
                    |row, word, cells| {
                        each(
                            Birth { row, column: 64 * word as isize - left as isize, life, born },
                            cells,
                        );
                    },
                )?;
            }
        }
    }
    Ok(())
}

/// A bit for each square of the rows that a life can reach.
struct Plane<'a> {
    bits: &'a mut [u64],
    words: usize,
    /// How many rows it has above the map.
    reach: usize,
    is_empty: bool,
}

impl Plane<'_> {
    fn row(&mut self, row: isize) -> Result<&mut [u64], Bug> {
        let start = self.reach.wrapping_add_signed(row) * self.words;
        self.bits.part_mut(start..start + self.words)
    }

    /// Replaces a generation with its children, all of which lie within `rows`. `above` keeps the
    /// parents of the row that has just been replaced.
    fn breed(
        &mut self,
        rows: core::ops::Range<isize>,
        taken: &mut Plane,
        above: &mut [u64],
        mut each: impl FnMut(isize, usize, u64),
    ) -> Result<(), Bug> {
        above.fill(0);
        self.is_empty = true;
        for row in rows {
            let (start, mut before) = (self.reach.wrapping_add_signed(row) * self.words, 0);
            for (word, (taken, above)) in taken.row(row)?.iter_mut().zip(&mut *above).enumerate() {
                let parents = |index: usize| self.bits.get(index).copied().unwrap_or(0);
                let (here, below) = (parents(start + word), parents(start + word + self.words));
                let after = if word + 1 < self.words { parents(start + word + 1) } else { 0 };
                let beside = (here << 1) | (before >> 63) | (here >> 1) | (after << 63);
                let children = (*above | below | beside) & !*taken;
                (*above, before, *taken) = (here, here, *taken | children);
                *self.bits.at_mut(start + word)? = children;
                if children != 0 {
                    self.is_empty = false;
                    each(row, word, children);
                }
            }
        }
        Ok(())
    }
}
