//! The fast paths: plain values, a word or a vector at a time.
//!
//! Each takes what it is sure of and stops before anything else, so none reports an error.

use core::hint::select_unpredictable;

use super::Field;
use super::blanks::ends_line;
use super::field::{Letters, Number};
use super::layout::Gap;
use crate::bits::{EACH_BYTE, lowest, take_lowest};
use crate::vector::select;

/// How far a fast path came. The bytes end with the last cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Taken {
    pub(super) cells: usize,
    pub(super) bytes: usize,
}

#[inline(always)]
const fn ends_value(byte: u8) -> bool {
    byte == b' ' || ends_line(byte)
}

/// The gap of at most one byte that `text` starts with, and what follows it.
#[inline(always)]
pub(super) const fn gap(text: &[u8]) -> (Gap, &[u8]) {
    match text {
        [b'\n', rest @ ..] => (Gap::LineEnd, rest),
        [b' ', rest @ ..] => (Gap::Space, rest),
        _ => (Gap::Nothing, text),
    }
}

/// A number of up to seven digits at the start of `text`, and its length.
#[inline(always)]
pub(super) fn number(text: &[u8]) -> Option<(u64, usize)> {
    let bytes = text.first_chunk::<8>()?;
    // Most are one or two digits, and all that follows has to wait for them.
    let (first, second) = (bytes[0].wrapping_sub(b'0'), bytes[1].wrapping_sub(b'0'));
    let (value, length) = select_unpredictable(
        second < 10,
        (10 * u64::from(first) + u64::from(second), 2),
        (first.into(), 1),
    );
    if first < 10 && ends_value(bytes[length]) {
        return Some((value, length));
    }
    let word = u64::from_le_bytes(*bytes);
    // With its top bit off no byte carries, and adding 0x76 sets that bit from 10 up.
    let values = word ^ (0x30 * EACH_BYTE);
    let others = (((values & (0x7F * EACH_BYTE)) + 0x76 * EACH_BYTE) | values) & (0x80 * EACH_BYTE);
    let length = others.trailing_zeros() as usize / 8;
    if !(1..8).contains(&length) || !ends_value((word >> (8 * length)) as u8) {
        return None;
    }
    Some((decimal(word, length), length))
}

/// The value of the first `length` bytes of `word`, which are one to eight digits.
#[inline(always)]
const fn decimal(word: u64, length: usize) -> u64 {
    let digits = (word << (64 - 8 * length)) & (0x0F * EACH_BYTE);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// The same for one to four digits, in fewer and shorter steps.
#[inline(always)]
const fn short_decimal(word: u32, length: usize) -> u32 {
    let digits = (word << (32 - 8 * length)) & 0x0F0F_0F0F;
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF;
    pairs.wrapping_mul(1 + (100 << 16)) >> 16
}

/// Numbers of up to eight digits with spaces between them.
#[inline(always)]
pub(super) fn numbers<T: Number>(
    text: &[u8],
    cells: &mut [T],
    field: impl Fn(usize) -> Field,
) -> Taken {
    let mut taken = Taken::default();
    while let Some(rest @ [_, ..]) = cells.get_mut(taken.cells..)
        && let Some(window) = text.get(taken.bytes..).and_then(Window::new)
        && let count = window.count().min(rest.len())
        && let Some(some) = rest.get_mut(..count)
        && let Some(bytes) = window.take(some, |index| field(taken.cells + index))
    {
        taken = Taken { cells: taken.cells + some.len(), bytes: taken.bytes + bytes };
    }
    taken
}

/// The numbers at the start of 64 bytes. They are found all at once, so no branch depends on the
/// length of any one.
pub(super) struct Window<'a> {
    /// With what a number that starts in them may reach.
    bytes: &'a [u8; 64 + 8],
    digits: u64,
    /// The places just after the numbers.
    ends: u64,
    /// The places from which there are three digits in a row.
    triples: u64,
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub(super) fn new(text: &'a [u8]) -> Option<Self> {
        let bytes: &[u8; 72] = text.first_chunk()?;
        let digits = select(|i| bytes[i].is_ascii_digit());
        let plain = digits | select(|i| bytes[i] == b' ');
        // All before the first other byte, and that too if it ends the line.
        let within = (plain ^ plain.wrapping_add(1)) & (plain | select(|i| ends_line(bytes[i])));
        let triples = digits & (digits >> 1) & (digits >> 2) & within;
        Some(Self { bytes, digits, ends: (digits << 1) & !digits & within, triples })
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.ends.count_ones() as usize
    }

    /// Fills all of `cells`, and gives the bytes up to the end of the last.
    #[inline(always)]
    pub(super) fn take<T: Number>(
        &self,
        cells: &mut [T],
        field: impl Fn(usize) -> Field,
    ) -> Option<usize> {
        let (mut starts, mut ends, mut end) = (self.digits & !(self.digits << 1), self.ends, 0);
        let narrow = |index, value| {
            (field(index).accepts(value) && value <= T::MAX).then(|| T::narrow(value))
        };
        if self.count() < cells.len() {
            return None;
        } else if self.triples == 0 {
            let values = self.short_values();
            for (index, cell) in cells.iter_mut().enumerate() {
                end = take_lowest(&mut ends);
                *cell = narrow(index, values[end].into())?;
            }
        } else if self.triples & (self.triples >> 2) == 0 {
            for (index, cell) in cells.iter_mut().enumerate() {
                let start = take_lowest(&mut starts);
                end = take_lowest(&mut ends);
                *cell = narrow(index, short_decimal(self.word(start) as u32, end - start).into())?;
            }
        } else if self.triples & (self.triples >> 3) & (self.triples >> 6) == 0 {
            for (index, cell) in cells.iter_mut().enumerate() {
                let start = take_lowest(&mut starts);
                end = take_lowest(&mut ends);
                *cell = narrow(index, decimal(self.word(start), end - start))?;
            }
        }
        (end > 0).then_some(end)
    }

    /// At each place, the value of the two bytes before it, as the end of a number after a space.
    #[inline(always)]
    fn short_values(&self) -> [u8; 64 + 2] {
        let mut values = [0; 64 + 2];
        values[1] = self.bytes[0] & 15;
        for i in 0..8 {
            let [tens, units] =
                [self.word(8 * i) & (15 * EACH_BYTE), self.word(8 * i + 1) & (15 * EACH_BYTE)];
            values[8 * i + 2..][..8].copy_from_slice(&(10 * tens + units).to_le_bytes());
        }
        values
    }

    #[inline(always)]
    fn word(&self, start: usize) -> u64 {
        let mut word = [0; 8];
        word.copy_from_slice(&self.bytes[start..][..8]);
        u64::from_le_bytes(word)
    }
}

/// All of `cells`, if they stand as digits up to `most` with one space between them.
#[inline(always)]
pub(super) fn digits(text: &[u8], cells: &mut [u8], most: u8) -> Option<Taken> {
    let taken = Taken { cells: cells.len(), bytes: (2 * cells.len()).checked_sub(1)? };
    let (last, cells) = cells.split_last_mut()?;
    let (&[digit, after], pairs) = text.get(..taken.bytes + 1)?.as_chunks::<2>().0.split_last()?;
    // The last vector overlaps the one before it.
    let mut greatest = digit_vector(pairs.last_chunk()?, cells.last_chunk_mut()?, [0; LANES]);
    for (pairs, cells) in pairs.as_chunks().0.iter().zip(cells.as_chunks_mut().0) {
        greatest = digit_vector(pairs, cells, greatest);
    }
    *last = digit.wrapping_sub(b'0');
    (greatest.into_iter().fold((*last).into(), u16::max) <= most.into() && ends_value(after))
        .then_some(taken)
}

const LANES: usize = 16;

/// Takes digits that are each before a space, and keeps the greatest value of each lane. Any other
/// pair of bytes has a value past 9.
#[inline(always)]
fn digit_vector(
    pairs: &[[u8; 2]; LANES],
    cells: &mut [u8; LANES],
    mut greatest: [u16; LANES],
) -> [u16; LANES] {
    let pairs = *pairs;
    for lane in 0..LANES {
        let value = u16::from_le_bytes(pairs[lane]) ^ u16::from_le_bytes(*b"0 ");
        (cells[lane], greatest[lane]) = (value as u8, greatest[lane].max(value));
    }
    greatest
}

/// Letters with nothing between them.
#[inline(always)]
pub(super) fn letters(text: &[u8], cells: &mut [u8], letters: &Letters) -> Taken {
    let mut count = 0;
    for (to, from) in cells.as_chunks_mut::<64>().0.iter_mut().zip(text.as_chunks::<64>().0) {
        if letters.among(from) != u64::MAX {
            break;
        }
        (*to, count) = (*from, count + 64);
    }
    for (to, from) in
        cells.as_chunks_mut::<8>().0.iter_mut().zip(text.as_chunks().0).skip(count / 8)
    {
        if !letters.all_of(u64::from_ne_bytes(*from)) {
            break;
        }
        (*to, count) = (*from, count + 8);
    }
    // The last eight overlap those before them.
    if (count + 1..count + 8).contains(&cells.len())
        && let Some(from) = text.get(..cells.len()).and_then(<[u8]>::last_chunk::<8>)
        && letters.all_of(u64::from_ne_bytes(*from))
        && let Some(to) = cells.last_chunk_mut()
    {
        *to = *from;
        count = cells.len();
    }
    while let (Some(to), Some(&from)) = (cells.get_mut(count), text.get(count))
        && letters.contains(from)
    {
        (*to, count) = (from, count + 1);
    }
    Taken { cells: count, bytes: count }
}

/// Whether a square of letters stands in `text` with a newline before and after each row. Its side
/// is from 1 to 62, and no letter is a `/`, which might open a remark.
#[inline(always)]
pub(super) fn is_square(text: &[u8], side: usize, letters: &Letters) -> bool {
    let (bytes, mut every_row, mut spacing) = (side * (side + 1) + 1, 1_u64, side + 1);
    while spacing < 64 {
        (every_row, spacing) = (every_row | (every_row << spacing), 2 * spacing);
    }
    let Some(blocks) = text.as_chunks::<64>().0.get(..bytes.div_ceil(64)) else { return false };
    let (mut expected, mut faults) = (every_row, 0);
    for (done, block) in blocks.iter().enumerate() {
        let newlines = select(|i| block[i] == b'\n');
        let others = !letters.among(block) | select(|i| block[i] == b'/');
        faults |= ((newlines ^ expected) | (others ^ expected)) & lowest(bytes - 64 * done);
        expected = every_row << (side - expected.leading_zeros() as usize);
    }
    faults == 0
}
