//! The caller's working memory: how much a case needs, and how it is cut into typed pieces.

use bytemuck::Pod;

use crate::error::{Bug, Error};

/// Every piece starts on a multiple of this, which suits every type that is carved.
const ALIGN: usize = 8;

/// The scratch of a solver that runs faster with more, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScratchSize {
    /// With less than this the solver refuses.
    pub least: usize,
    /// More than this buys no speed.
    pub best: usize,
}

impl From<usize> for ScratchSize {
    fn from(bytes: usize) -> Self {
        Self { least: bytes, best: bytes }
    }
}

/// Adds up the pieces that an [`Arena`] will hand out.
///
/// The sum is kept in 64 bits and holds no `usize` piece, so it is the same on every machine.
#[derive(Clone, Copy)]
pub(crate) struct Plan(u64);

impl Plan {
    /// No piece yet, only the slack that aligns the first.
    pub(crate) const NEW: Self = Self(ALIGN as u64 - 1);

    /// Adds `count` items.
    #[inline]
    pub(crate) const fn list<T>(self, count: usize) -> Self {
        self.table::<T>(1, count)
    }

    /// Adds `rows` times `columns` items, as one piece.
    #[inline]
    pub(crate) const fn table<T>(self, rows: usize, columns: usize) -> Self {
        let items = (rows as u64).saturating_mul(columns as u64);
        let bytes = items.saturating_mul(size_of::<T>() as u64);
        Self(self.0.saturating_add(bytes.saturating_add(ALIGN as u64 - 1) & !(ALIGN as u64 - 1)))
    }

    /// The total, unless no slice on this machine can be that long.
    #[inline]
    pub(crate) const fn bytes(self) -> Result<usize, Error> {
        if self.0 > isize::MAX as u64 { Err(Error::TooLarge) } else { Ok(self.0 as usize) }
    }
}

/// Cuts typed pieces off scratch that came at any alignment. The pieces are dirty.
pub(crate) struct Arena<'a>(&'a mut [u8]);

impl<'a> Arena<'a> {
    /// Checks the length first, so that whether a call succeeds never depends on the address.
    #[inline]
    pub(crate) fn new(scratch: &'a mut [u8], needed: usize) -> Result<Self, Error> {
        if scratch.len() < needed {
            return Err(Error::Scratch { needed });
        }
        let slack = scratch.as_ptr().addr().wrapping_neg() % ALIGN;
        Ok(Self(scratch.get_mut(slack..).ok_or(Bug)?))
    }

    #[inline]
    pub(crate) fn take<T: Pod>(&mut self, count: usize) -> Result<&'a mut [T], Bug> {
        let bytes = count.checked_mul(size_of::<T>()).ok_or(Bug)?;
        let padded = bytes.checked_next_multiple_of(ALIGN).ok_or(Bug)?;
        let (piece, rest) = core::mem::take(&mut self.0).split_at_mut_checked(padded).ok_or(Bug)?;
        self.0 = rest;
        bytemuck::try_cast_slice_mut(piece.get_mut(..bytes).ok_or(Bug)?).map_err(|_| Bug)
    }

    /// All that has not been taken.
    #[inline]
    pub(crate) fn rest(self) -> &'a mut [u8] {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_past_the_address_space_is_an_error() {
        assert_eq!(Plan::NEW.table::<u64>(usize::MAX, usize::MAX).bytes(), Err(Error::TooLarge));
        assert_eq!(Plan::NEW.list::<u16>(usize::MAX / 4 + 1).bytes(), Err(Error::TooLarge));
    }

    #[test]
    fn the_planned_pieces_fit_at_every_alignment() {
        let needed = Plan::NEW.list::<u8>(3).table::<u64>(2, 2).bytes().unwrap();
        let mut memory = [0; 64];
        for offset in 0..ALIGN {
            let mut arena = Arena::new(&mut memory[offset..][..needed], needed).unwrap();
            assert_eq!(arena.take::<u8>(3).unwrap().len(), 3);
            assert_eq!(arena.take::<u64>(4).unwrap().len(), 4);
            assert_eq!(arena.take::<u8>(1), Err(Bug));
        }
    }
}
