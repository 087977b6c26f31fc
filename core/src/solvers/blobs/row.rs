//! A row as the scanner keeps it: a list of runs, read from the pixels.
//!
//! An *edge* is a pixel that differs from the one to its left. Edges come in pairs: a run's first
//! column, and the column after its last.
//!
//! ```text
//! column   0 1 2 3 4 5 6 7
//! pixels   . # # # . # # .
//! edges      1     4 5   7
//! ```

use super::mask::{BITS, Format};
use super::runs;
use crate::checked::Checked;
use crate::cpu::{TUNED, Vectors, Word, dispatch_with};
use crate::error::Bug;

/// The edges are four bytes apart, and so are one run's end and the next one's start. [`read`] can
/// then write edges one after another, without asking which kind each is.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Run {
    pub(super) start: u16,
    /// Where its blob is measured.
    pub(super) slot: u16,
    /// The column after its last.
    pub(super) end: u16,
    unused: u16,
}

/// Half a [`Run`]: an edge, and what follows it.
type Half = [u16; 2];

/// How many edges the tuned path writes at a time.
const BATCH: usize = 6;

/// The runs for which [`read`] needs room. A batch writes up to `BATCH - 1` halves past the last edge.
pub(super) const fn capacity(width: usize) -> usize {
    runs::most(width) + BATCH / 2
}

/// Writes where each run of a row starts and ends, and gives the count of runs. The tuned path needs
/// room in `words` for each word of the row.
#[inline(always)]
pub(super) fn read(
    format: Format,
    pixels: &[u8],
    width: usize,
    words: &mut [EdgeWord],
    runs: &mut [Run],
) -> Result<usize, Bug> {
    let halves: &mut [Half] = bytemuck::try_cast_slice_mut(runs).map_err(|_| Bug)?;
    let room = &mut *halves;
    let edges = dispatch_with(
        #[inline(always)]
        move |vectors| {
            if TUNED {
                write_in_batches(words_with_edges(vectors, format, pixels, width, words)?, room)
            } else {
                write_each(vectors, format, pixels, width, room)
            }
        },
    )?;
    if edges % 2 == 1 {
        // Background follows the row within its last word, unless the row fills that.
        debug_assert!(width.is_multiple_of(BITS));
        halves.at_mut(edges)?[0] = width as u16;
    }
    Ok(edges.div_ceil(2))
}

#[inline(never)]
fn write_each(
    vectors: Vectors,
    format: Format,
    pixels: &[u8],
    width: usize,
    halves: &mut [Half],
) -> Result<usize, Bug> {
    let (mut edges, mut found) = (Edges::new(format.background()), 0);
    format.for_each_word(
        vectors,
        pixels,
        width,
        #[inline(always)]
        |word| {
            for column in edges.of_next(word) {
                halves.at_mut(found)?[0] = column as u16;
                found += 1;
            }
            Ok(())
        },
    )?;
    Ok(found)
}

/// Which words have an edge is hard to predict. So each is stored, and the next overwrites it if it
/// has none.
#[inline(always)]
fn words_with_edges<'a>(
    vectors: Vectors,
    format: Format,
    pixels: &[u8],
    width: usize,
    words: &'a mut [EdgeWord],
) -> Result<&'a [EdgeWord], Bug> {
    let (mut edges, mut kept) = (Edges::new(format.background()), 0);
    format.for_each_word(
        vectors,
        pixels,
        width,
        #[inline(always)]
        |word| {
            let word = edges.of_next(word);
            *words.at_mut(kept)? = word;
            kept += usize::from(word.bits != 0);
            Ok(())
        },
    )?;
    words.part(..kept)
}

/// How many edges a word has is hard to predict, but one batch mostly holds them. What it writes past
/// the last is overwritten by the next word's.
#[inline(always)]
fn write_in_batches(words: &[EdgeWord], halves: &mut [Half]) -> Result<usize, Bug> {
    let mut found = 0;
    for &EdgeWord { mut bits, column } in words {
        let mut next = found;
        found += bits.count_ones() as usize;
        while bits != 0 {
            for [edge, _] in halves.part_mut(next..next + BATCH)? {
                *edge = (column + bits.trailing_zeros() as Word) as u16;
                bits &= bits.wrapping_sub(1);
            }
            next += BATCH;
        }
    }
    Ok(found)
}

/// Finds the edges of a row, a word at a time.
struct Edges {
    /// The last pixel so far.
    carry: Word,
    column: Word,
}

impl Edges {
    /// For a row whose `background` is a word of zeros, or of ones.
    #[inline(always)]
    const fn new(background: Word) -> Self {
        Self { carry: background & 1, column: 0 }
    }

    /// The edges in the row's next word.
    #[inline(always)]
    const fn of_next(&mut self, word: Word) -> EdgeWord {
        let edges = EdgeWord { bits: word ^ ((word << 1) | self.carry), column: self.column };
        *self = Self { carry: word >> (BITS - 1), column: self.column + BITS as Word };
        edges
    }
}

/// The edges in one word. As an iterator, it gives their columns.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct EdgeWord {
    bits: Word,
    /// That of the lowest bit.
    column: Word,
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
