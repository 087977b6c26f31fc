//! Where the scratch of a case comes from, and how its cells share it with the solver.

use bytemuck::Pod;

use super::cases::Halt;
use crate::error::Error;
use crate::grid::Grid;
use crate::scratch::{Arena, Plan, ScratchSize};
use crate::text::{Cells, Reader, Rows};

/// Gives each case its scratch. A `&mut [u8]` is one, and gives all of itself every time.
pub trait Provider {
    /// Memory of `size.best` bytes if that can be had, or else of `size.least`. More is fine. If
    /// even the least cannot be had, give anything shorter, and the case is refused.
    ///
    /// The first `keep` bytes must be those that the last call gave. The rest may hold anything.
    fn provide(&mut self, size: ScratchSize, keep: usize) -> &mut [u8];
}

impl Provider for &mut [u8] {
    fn provide(&mut self, _: ScratchSize, _: usize) -> &mut [u8] {
        self
    }
}

/// The size of a table that [`split`] takes, and then of the `rest`.
#[inline(always)]
pub(super) fn table_and<T>(
    rows: usize,
    columns: usize,
    rest: impl Into<ScratchSize>,
) -> Result<ScratchSize, Error> {
    let (table, rest) = (Plan::NEW.table::<T>(rows, columns).bytes()?, rest.into());
    let least = table.checked_add(rest.least).ok_or(Error::TooLarge)?;
    Ok(ScratchSize { least, best: table.checked_add(rest.best).unwrap_or(least) })
}

/// Scratch of at least the least size.
#[inline(always)]
pub(super) fn reserve(
    memory: &mut dyn Provider,
    size: ScratchSize,
    keep: usize,
) -> Result<&mut [u8], Error> {
    let scratch = memory.provide(size, keep);
    if scratch.len() < size.least {
        Err(Error::Scratch { needed: size.least })
    } else {
        Ok(scratch)
    }
}

/// Up to `most` bytes for something whose length is not yet known. There may be none.
pub(super) fn room(memory: &mut dyn Provider, most: usize) -> &mut [u8] {
    memory.provide(ScratchSize { least: 0, best: most }, 0)
}

/// Takes a table of `count` items off the front of reserved scratch.
#[inline(always)]
pub(super) fn split<T: Pod>(
    scratch: &mut [u8],
    count: usize,
) -> Result<(&mut [T], &mut [u8]), Error> {
    let mut arena = Arena::new(scratch, 0)?;
    Ok((arena.take(count)?, arena.rest()))
}

/// Reads a grid into scratch, and gives it with the `rest` of that scratch.
#[inline(always)]
pub(super) fn read_grid<'a, T: Pod>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
    (height, width): (usize, usize),
    kind: &impl Cells<T>,
    rest: impl Into<ScratchSize>,
) -> Result<(Grid<'a, T>, &'a mut [u8]), Halt> {
    let scratch = reserve(memory, table_and::<T>(height, width, rest)?, 0)?;
    let (cells, rest) = split(scratch, height * width)?;
    Rows::new(height, width).read(input, kind, cells)?;
    Ok((Grid::new(cells, height, width)?, rest))
}
