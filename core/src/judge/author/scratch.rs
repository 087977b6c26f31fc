//! How the cells of a case share its scratch with the solver.

use bytemuck::Pod;

use crate::error::Error;
use crate::judge::memory::Provider;
use crate::scratch::{Arena, Plan, ScratchSize};

/// The scratch for a table of `rows` by `columns` items, and for the `rest`. Nest it for more tables.
///
/// # Errors
/// [`Error::TooLarge`] past what this machine can address.
#[inline(always)]
pub fn with_table<T>(
    rows: usize,
    columns: usize,
    rest: impl Into<ScratchSize>,
) -> Result<ScratchSize, Error> {
    let (table, rest) = (Plan::NEW.table::<T>(rows, columns).bytes()?, rest.into());
    let least = table.checked_add(rest.least).ok_or(Error::TooLarge)?;
    Ok(ScratchSize { least, best: table.checked_add(rest.best).unwrap_or(least) })
}

/// The scratch of one case, from which tables are taken in turn. It may hold anything.
///
/// Taking more than was reserved may give [`Error::Internal`].
pub struct Scratch<'a>(&'a mut [u8]);

impl<'a> Scratch<'a> {
    /// At least `size.least` bytes.
    ///
    /// # Errors
    /// [`Error::Scratch`] if `memory` has less.
    #[inline(always)]
    pub fn reserve(
        memory: &'a mut dyn Provider,
        size: impl Into<ScratchSize>,
    ) -> Result<Self, Error> {
        Self::grow(memory, size, 0)
    }

    /// As [`Self::reserve`], and the first `keep` bytes are those that `memory` last gave.
    ///
    /// # Errors
    /// As [`Self::reserve`].
    #[inline(always)]
    pub fn grow(
        memory: &'a mut dyn Provider,
        size: impl Into<ScratchSize>,
        keep: usize,
    ) -> Result<Self, Error> {
        let size = size.into();
        let bytes = memory.provide(size, keep);
        if bytes.len() < size.least {
            Err(Error::Scratch { needed: size.least })
        } else {
            Ok(Self(bytes))
        }
    }

    /// Takes a table that [`with_table`] has counted. Its items are aligned to at most 8 bytes.
    #[inline(always)]
    pub fn table<T: Pod>(&mut self, items: usize) -> Result<&'a mut [T], Error> {
        let mut arena = Arena::new(core::mem::take(&mut self.0), 0)?;
        let table = arena.take(items)?;
        self.0 = arena.rest();
        Ok(table)
    }

    /// Takes just `count` bytes, with no padding.
    #[inline(always)]
    pub fn bytes(&mut self, count: usize) -> Result<&'a mut [u8], Error> {
        self.0.split_off_mut(..count).ok_or(Error::Internal)
    }

    /// All that has not been taken, for the solver.
    #[inline(always)]
    pub fn rest(&mut self) -> &mut [u8] {
        self.0
    }
}
