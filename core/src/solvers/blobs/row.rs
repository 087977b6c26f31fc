//! A row as the scanner keeps it: a list of runs, read from the pixels.

use super::edges::{BATCH, EdgeWord, Edges, Half};
use super::mask::{BITS, Format};
use super::runs;
use crate::checked::Checked;
use crate::cpu::{TUNED, Vectors, dispatch_with};
use crate::error::Bug;

/// A run, laid out as two [`Half`] so that its edges can be written in turn.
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
    let (mut edges, room) = (Edges::new(format.background()), halves.len());
    let mut halves = halves.iter_mut();
    format.for_each_word(
        vectors,
        pixels,
        width,
        #[inline(always)]
        |word| {
            if edges.skip(word) {
                return Ok(());
            }
            for column in edges.of_next(word) {
                halves.next().ok_or(Bug)?[0] = column as u16;
            }
            Ok(())
        },
    )?;
    Ok(room - halves.len())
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

#[inline(always)]
fn write_in_batches(words: &[EdgeWord], halves: &mut [Half]) -> Result<usize, Bug> {
    let mut found = 0;
    for word in words {
        word.write_in_batches(halves.part_mut(found..)?)?;
        found += word.bits.count_ones() as usize;
    }
    Ok(found)
}
