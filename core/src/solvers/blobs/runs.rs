//! Runs: the unbroken lines of foreground pixels in a row.
//!
//! A *line* is a row at one bit a pixel, as [`Mask::load`](super::Mask::load) writes it. The runs of a
//! row are numbered from 0 at the left.
//!
//! ```text
//! column    0 1 2 3 4 5 6 7
//! above     . # # # . # # .     two runs, with edges at 1, 4 and at 5, 7
//! below     # # . # # # . .     two runs, with edges at 0, 2 and at 3, 6
//! contacts    ^   ^   ^         (0, 0), (0, 1) and (1, 1)
//! ```

use super::mask::BITS;
use crate::checked::Checked;
use crate::cpu::{TUNED, Vectors, Word};
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// Which pixels are neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connectivity {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// The most runs that a row can hold.
pub(crate) const fn most(width: usize) -> usize {
    width.div_ceil(2)
}

/// Adds the memory of some lines, which is the same whatever the size of a word.
pub(crate) const fn plan_lines(plan: Plan, lines: usize, width: usize) -> Plan {
    plan.table::<u64>(lines, width / 64 + 1)
}

/// A line of background.
#[inline]
pub(crate) fn take_line<'a>(arena: &mut Arena<'a>, width: usize) -> Result<&'a mut [Word], Bug> {
    let line = arena.take(width / BITS + 1)?;
    line.fill(0);
    Ok(line)
}

/// Each pixel's left neighbour, given the word `before`.
#[inline(always)]
const fn lefts(word: Word, before: Word) -> Word {
    (word << 1) | (before >> (BITS - 1))
}

/// Finds the edges of a row's runs: the column of a run's first pixel, and the column after its last.
#[derive(Default)]
pub(crate) struct Edges {
    before: Word,
    column: usize,
}

impl Edges {
    /// Gives the edges in the row's next word.
    #[inline(always)]
    pub(crate) fn next_word(
        &mut self,
        word: Word,
        mut visit: impl FnMut(usize) -> Result<(), Bug>,
    ) -> Result<(), Bug> {
        let mut edges = word ^ lefts(word, self.before);
        while edges != 0 {
            visit(self.column + edges.trailing_zeros() as usize)?;
            edges &= edges - 1;
        }
        *self = Self { before: word, column: self.column + BITS };
        Ok(())
    }
}

/// The runs of a line.
#[inline(always)]
pub(crate) fn count(line: &[Word]) -> usize {
    let mut before = 0;
    let starts = |&word: &Word| word & !lefts(word, core::mem::replace(&mut before, word));
    line.iter().map(starts).map(|starts| starts.count_ones() as usize).sum()
}

/// A run of each of two lines, where they touch.
pub(crate) struct Contact {
    pub(crate) runs: [usize; 2],
    /// Where the later of them starts.
    pub(crate) column: usize,
}

/// Gives every contact between the lines of two adjacent rows, from the left.
///
/// Two runs touch just if one starts within the other; with eight neighbours, also if it starts right
/// after the other's end. The number of a run is the count of starts up to there.
#[inline(always)]
pub(crate) fn for_each_contact(
    [one, other]: [&[Word]; 2],
    connectivity: Connectivity,
    mut visit: impl FnMut(Contact) -> Result<(), Bug>,
) -> Result<(), Bug> {
    let corners = if connectivity == Connectivity::Eight { Word::MAX } else { 0 };
    let (mut before, mut started) = ([0; 2], [0; 2]);
    for (index, (&one, &other)) in one.iter().zip(other).enumerate() {
        let lefts = [lefts(one, before[0]), lefts(other, before[1])];
        let starts = [one & !lefts[0], other & !lefts[1]];
        let reach = [one | (lefts[0] & corners), other | (lefts[1] & corners)];
        let mut contacts = (starts[0] & reach[1]) | (starts[1] & reach[0]);
        let started_in =
            |line: usize, bits: Word| started[line] + (starts[line] & bits).count_ones() as usize;
        while contacts != 0 {
            let so_far = contacts ^ (contacts - 1);
            let runs = [started_in(0, so_far) - 1, started_in(1, so_far) - 1];
            visit(Contact { runs, column: BITS * index + contacts.trailing_zeros() as usize })?;
            contacts &= contacts - 1;
        }
        (before, started) = ([one, other], [started_in(0, Word::MAX), started_in(1, Word::MAX)]);
    }
    Ok(())
}

/// How many values [`paint`] may read past that of the last run.
pub(crate) const OVERREAD: usize = 4;

/// Sets each foreground pixel to the value of its run, as `convert` turns it, and the rest to 0.
#[inline(always)]
pub(crate) fn paint<T>(
    vectors: Vectors,
    line: &[Word],
    values: &[u32],
    pixels: &mut [T],
    convert: impl Fn(u32) -> T,
) -> Result<(), Bug> {
    if !TUNED {
        let (mut runs, mut was_set) = (0, false);
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let is_set = (line.at(column / BITS)? >> (column % BITS)) & 1 == 1;
            runs += usize::from(is_set && !was_set);
            (*pixel, was_set) = (convert(if is_set { values.at(runs - 1)? } else { 0 }), is_set);
        }
        return Ok(());
    }
    let (mut painter, (whole, rest)) =
        (Painter { vectors, values, run: 0, before: 0 }, pixels.as_chunks_mut::<BITS>());
    for (word, pixels) in line.iter().zip(&mut *whole) {
        for (bits, pixels) in word.to_le_bytes().into_iter().zip(pixels.as_chunks_mut().0) {
            *pixels = painter.next_eight(bits)?.map(&convert);
        }
    }
    for (bits, pixels) in line.at(whole.len())?.to_le_bytes().into_iter().zip(rest.chunks_mut(8)) {
        pixels
            .iter_mut()
            .zip(painter.next_eight(bits)?)
            .for_each(|(pixel, value)| *pixel = convert(value));
    }
    Ok(())
}

/// Goes along a row, eight pixels at a time. Those hold parts of at most four runs, and a table says
/// which of them each pixel is in.
struct Painter<'a> {
    vectors: Vectors,
    values: &'a [u32],
    /// How many runs have started, and the last eight pixels.
    run: usize,
    before: u8,
}

impl Painter<'_> {
    #[inline(always)]
    fn next_eight(&mut self, bits: u8) -> Result<[u32; 8], Bug> {
        let first = self.run - usize::from((self.before >> 7) & bits & 1);
        (self.run, self.before) = (first + (bits & !(bits << 1)).count_ones() as usize, bits);
        Ok(self.vectors.pick(*self.values.array(first)?, RUN_OF_PIXEL[usize::from(bits)]))
    }
}

/// For each byte and each of its bits, the number of the run that the bit is in; or 4 if it is clear.
static RUN_OF_PIXEL: [[u8; 8]; 256] = {
    let (mut table, mut index) = ([[4; 8]; 256], 0);
    while index < 8 * 256 {
        let (byte, bit) = (index / 8, index % 8);
        if (byte >> bit) & 1 == 1 {
            let starts_so_far: usize = byte & !(byte << 1) & ((2 << bit) - 1);
            table[byte][bit] = starts_so_far.count_ones() as u8 - 1;
        }
        index += 1;
    }
    table
};
