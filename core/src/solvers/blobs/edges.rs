//! Where runs start and end, from words of one bit a pixel.
//!
//! An *edge* is a pixel that differs from the one to its left. Edges come in pairs: a run's first
//! column, and the column after its last.
//!
//! ```text
//! column   0 1 2 3 4 5 6 7
//! pixels   . # # # . # # .
//! edges      1     4 5   7
//! ```

use super::mask::BITS;
use super::runs::lefts;
use crate::cpu::Word;
use crate::error::Bug;

/// Half of a run in a list: an edge, and one other field. Edges can then be written one after another,
/// without asking which kind each is.
pub(super) type Half = [u16; 2];

/// How many edges [`EdgeWord::write_in_batches`] writes at a time.
pub(super) const BATCH: usize = 6;

/// Finds the edges of a row, a word at a time.
pub(super) struct Edges {
    /// The pixel to the left of the next word, in every bit.
    last: Word,
    column: Word,
}

impl Edges {
    /// For a row whose `background` is a word of zeros, or of ones.
    #[inline(always)]
    pub(super) const fn new(background: Word) -> Self {
        Self { last: background, column: 0 }
    }

    /// The edges in the row's next word.
    #[inline(always)]
    pub(super) const fn of_next(&mut self, word: Word) -> EdgeWord {
        let edges = EdgeWord { bits: word ^ lefts(word, self.last), column: self.column };
        // The last pixel is the top bit. Negated, 1 becomes all ones, and 0 stays 0.
        self.last = (word >> (BITS - 1)).wrapping_neg();
        self.column += BITS as Word;
        edges
    }

    /// Passes the row's next word if it has no edge, which is when all its pixels repeat the last one.
    /// Says whether it did.
    #[inline(always)]
    pub(super) const fn skip(&mut self, word: Word) -> bool {
        if word == self.last {
            self.column += BITS as Word;
        }
        word == self.last
    }
}

/// The edges in one word. As an iterator, it gives their columns.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct EdgeWord {
    pub(super) bits: Word,
    /// The column of the lowest bit.
    pub(super) column: Word,
}

impl EdgeWord {
    /// Writes the edges of a word that has some. How many is hard to predict, but one batch mostly holds
    /// them. Up to `BATCH - 1` halves past the last are spoilt.
    #[inline(always)]
    pub(super) fn write_in_batches(mut self, mut halves: &mut [Half]) -> Result<(), Bug> {
        loop {
            let batch: &mut [Half; BATCH];
            (batch, halves) = halves.split_first_chunk_mut().ok_or(Bug)?;
            for [edge, _] in batch {
                *edge = (self.column + self.bits.trailing_zeros() as Word) as u16;
                self.bits &= self.bits.wrapping_sub(1);
            }
            if self.bits == 0 {
                return Ok(());
            }
        }
    }
}

impl Iterator for EdgeWord {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = (self.bits != 0).then(|| self.bits.trailing_zeros())?;
        self.bits &= self.bits - 1;
        Some(self.column as usize + bit as usize)
    }
}
