//! The size of the room that each wall would stand in, were it alone removed (boj-16946).
//!
//! That is 1 plus the sizes of the distinct rooms beside the wall. Rooms are 4-connected only:
//! cells that share no more than a corner are apart.
//!
//! # Method
//! Union-find joins the runs of open cells that touch from one row to the next. Three rows of
//! labelled cells then settle one row of walls. With the best scratch, rows go two at a time, and
//! one table holds the rooms of the whole map. With less, only some rows are kept, and the others
//! are computed again, at most four times.
//!
//! # Cost
//! Near linear in the cells. The best scratch is about 3 bytes a cell, most of which is seldom
//! touched; the least is about 49 bytes a column at a height of 1000.
//!
//! ```
//! use puri_core::solvers::rooms::{self, Map, Packing, Rows, Wall};
//!
//! let cells = [0, 1, 0,
//!              0, 1, 1];
//! let map = Map::new(&cells, 2, 3, 3, Packing::Bytes, Wall::NonZero)?;
//! let mut scratch = vec![0; rooms::scratch_size(2, 3)?.best];
//! let mut rows = Rows::new(map, &mut scratch)?;
//! assert_eq!(rows.next_sizes()?, Some(&[0, 4, 0][..]));
//! assert_eq!(rows.next_sizes()?, Some(&[0, 3, 2][..]));
//! assert_eq!(rows.next_sizes()?, None);
//! # Ok::<(), puri_core::Error>(())
//! ```

mod canvas;
mod fast;
mod forest;
mod frugal;
mod map;
mod row;
mod runs;
mod schedule;
mod settle;
mod spare;
mod strip;
mod witness;

pub use map::{Map, Packing, Wall};
pub use witness::{Room, witness, witness_scratch_size};

use bytemuck::Pod;

use crate::checked::Checked;
use crate::cpu::{TUNED, dispatch};
use crate::error::{Bug, Error};
use crate::scratch::{Arena, Plan, ScratchSize};
use fast::Fast;
use frugal::Frugal;
use row::{LANES, Row};
use settle::settle;
use spare::Spare;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 65_535;

/// The scratch that [`Rows`] needs.
///
/// Where the best size is past what this machine can address, it is given as the least.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
#[inline(never)]
pub const fn scratch_size(height: usize, width: usize) -> Result<ScratchSize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let shared = Spare::plan(Row::plan(Plan::NEW, 3, width), width);
    match (Frugal::plan(shared, height, width).bytes(), Fast::plan(shared, height, width).bytes()) {
        // The length of the scratch chooses the way, so even on a tiny map the best is the greater.
        (Ok(least), Ok(best)) => {
            Ok(ScratchSize { least, best: if best > least { best } else { least + 1 } })
        }
        (Ok(least), Err(_)) => Ok(ScratchSize { least, best: least }),
        (Err(error), _) => Err(error),
    }
}

enum Way<'a> {
    Fast(Fast<'a>),
    Frugal(Frugal<'a>),
}

/// The answer for a map, a row at a time from the top.
pub struct Rows<'a> {
    map: Map<'a>,
    way: Way<'a>,
    /// The rows above, at and below the one that was last given.
    window: [Row<'a>; 3],
    spare: Spare<'a>,
    /// The row that enters the window next. One past the map's last is all walls.
    entering: usize,
}

impl<'a> Rows<'a> {
    /// Takes the fast way if `scratch` has the best size, and the frugal one if not, or on 32-bit
    /// bare metal.
    ///
    /// # Errors
    /// [`Error::TooLarge`] or [`Error::Scratch`].
    pub fn new(map: Map<'a>, scratch: &'a mut [u8]) -> Result<Self, Error> {
        let (height, width, given) = (map.height(), map.width(), scratch.len());
        let size = scratch_size(height, width)?;
        let mut arena = Arena::new(scratch, size.least)?;
        let mut window = [Row::default(), Row::default(), Row::default()];
        for row in &mut window {
            row.place(width, &mut arena)?;
        }
        let spare = Spare::new(width, &mut arena)?;
        let way = if TUNED && size.least < size.best && given >= size.best {
            Way::Fast(dispatch(
                #[inline(always)]
                || Fast::new(&map, &mut arena),
            )?)
        } else {
            Way::Frugal(Frugal::new(width, arena)?)
        };
        Ok(Self { map, way, window, spare, entering: 0 })
    }

    /// The next row: 0 for an open cell and the whole size for a wall. `None` after the last.
    ///
    /// # Errors
    /// Only [`Error::Internal`].
    #[inline(always)]
    pub fn next_sizes(&mut self) -> Result<Option<&[u32]>, Error> {
        Ok(self.next(|size| size)?)
    }

    /// The next row as the judge asks: 0 for an open cell and the size modulo 10 for a wall.
    ///
    /// # Errors
    /// Only [`Error::Internal`].
    #[inline(always)]
    pub fn next_digits(&mut self) -> Result<Option<&[u8]>, Error> {
        Ok(self.next(|size| (size % 10) as u8)?)
    }

    fn next<T: Pod>(&mut self, show: impl Fn(u32) -> T) -> Result<Option<&[T]>, Bug> {
        if self.entering > self.map.height() {
            return Ok(None);
        }
        self.slide()?;
        if self.entering == 1 {
            self.slide()?;
        }
        let (width, Spare { line, work }) = (self.map.width(), &mut self.spare);
        self.map.load(self.entering - 2, line)?;
        let answers = bytemuck::try_cast_slice_mut(work).map_err(|_| Bug)?;
        let answers = answers.part_mut(..width.next_multiple_of(LANES))?;
        bytemuck::fill_zeroes(answers);
        settle(&self.window, line, answers, show)?;
        answers.part(..width).map(Some)
    }

    /// Moves the window down a row.
    #[inline(never)]
    fn slide(&mut self) -> Result<(), Bug> {
        let ([above, here, below], row) = (&mut self.window, self.entering);
        self.entering += 1;
        core::mem::swap(above, here);
        core::mem::swap(here, below);
        match &mut self.way {
            _ if row == self.map.height() => {
                below.clear();
                Ok(())
            }
            Way::Fast(fast) if TUNED => dispatch(
                #[inline(always)]
                || fast.label(&self.map, row, below),
            ),
            Way::Fast(..) => Err(Bug),
            Way::Frugal(frugal) => frugal.label(&self.map, row, &mut self.spare, here, below),
        }
    }
}
