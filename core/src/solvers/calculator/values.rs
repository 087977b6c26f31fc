//! A set of the numbers that the display can show.

use super::MAX_VALUE;
use crate::bits::{lowest, ones};
use crate::checked::Checked;
use crate::error::Bug;

const MAX: usize = MAX_VALUE as usize;
const WORDS: usize = MAX / 64 + 1;

#[derive(Clone, Copy, Default)]
pub(super) struct Values([u64; WORDS]);

impl Values {
    #[inline]
    pub(super) fn insert(&mut self, value: usize) -> Result<(), Bug> {
        *self.0.at_mut(value / 64)? |= 1 << (value % 64);
        Ok(())
    }

    #[inline]
    pub(super) fn contains(&self, value: usize) -> bool {
        self.0.get(value / 64).is_some_and(|word| (word >> (value % 64)) & 1 == 1)
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The members, least first.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(i, &word)| ones(word).map(move |bit| 64 * i + bit))
    }

    /// The least member that is at least `value`.
    #[inline]
    pub(super) fn next_from(&self, value: usize) -> Option<usize> {
        let mut index = value / 64;
        let mut word = self.0.get(index)? & !lowest(value % 64);
        while word == 0 {
            index += 1;
            word = *self.0.get(index)?;
        }
        Some(64 * index + word.trailing_zeros() as usize)
    }

    /// Adds, for each of `offsets`, every member of `other` plus that offset that can be shown.
    #[inline]
    pub(super) fn add_shifted(
        &mut self,
        other: &Self,
        offsets: impl Iterator<Item = isize>,
    ) -> Result<(), Bug> {
        // With zeros on both sides, a shift either way is a read at another place.
        let mut padded = [0; 3 * WORDS + 1];
        crate::checked::copy(&other.0, padded.part_mut(WORDS..)?);
        for offset in offsets {
            let start = (64 * WORDS).wrapping_add_signed(-offset);
            let (low, high) =
                (padded.array::<WORDS>(start / 64)?, padded.array::<WORDS>(start / 64 + 1)?);
            for (word, (low, high)) in self.0.iter_mut().zip(low.iter().zip(high)) {
                *word |= (low >> (start % 64)) | (high << 1 << (63 - start % 64));
            }
        }
        self.0[WORDS - 1] &= lowest((MAX + 1) % 64);
        Ok(())
    }

    /// Drops the members that are in `seen`, and adds the rest to it.
    pub(super) fn keep_unseen(&mut self, seen: &mut Self) {
        for (word, seen) in self.0.iter_mut().zip(&mut seen.0) {
            (*word, *seen) = (*word & !*seen, *word | *seen);
        }
    }
}
