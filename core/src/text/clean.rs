//! The fast paths: plain values, a word or a vector at a time.
//!
//! Each takes what it is sure of and stops before anything else, so none reports an error.

use super::Field;
use super::blanks::{ends_line, opens_word};
use super::field::{Letters, Number};
use crate::bits::{lowest, ones};
use crate::vector::select;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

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

/// A number of up to seven digits at the start of `text`, and its length.
#[inline(always)]
pub(super) fn number(text: &[u8]) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(*text.first_chunk()?);
    // With its top bit off no byte carries, and adding 0x76 sets that bit from 10 up.
    let values = word ^ (0x30 * EACH_BYTE);
    let others = (((values & (0x7F * EACH_BYTE)) + 0x76 * EACH_BYTE) | values) & (0x80 * EACH_BYTE);
    let length = others.trailing_zeros() as usize / 8;
    ((1..8).contains(&length) && ends_value((word >> (8 * length)) as u8))
        .then(|| (decimal(word, length), length))
}

/// The value of the first `length` bytes of `word`, which are one to eight digits.
#[inline(always)]
const fn decimal(word: u64, length: usize) -> u64 {
    let digits = (word << (64 - 8 * length)) & (0x0F * EACH_BYTE);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(1 + (10_000 << 32)) >> 32
}

/// Numbers of up to eight digits with spaces between them. They are found 64 bytes at a time, so
/// no branch depends on their lengths.
#[inline(always)]
pub(super) fn numbers<T: Number>(
    text: &[u8],
    cells: &mut [T],
    field: impl Fn(usize) -> Field,
) -> Taken {
    let mut taken = Taken::default();
    while let Some(window) = text.get(taken.bytes..).and_then(<[u8]>::first_chunk::<72>) {
        let digits = select(|i| window[i].is_ascii_digit());
        let plain = (digits | select(|i| window[i] == b' ')).trailing_ones() as usize;
        let reach = plain + usize::from(window.get(plain).is_some_and(|&byte| ends_line(byte)));
        let ends = (digits << 1) & !digits & lowest(reach);
        let base = taken.bytes;
        for (end, start) in ones(ends).zip(ones(digits & !(digits << 1))) {
            let word = window.get(start..).and_then(<[u8]>::first_chunk);
            let (Some(cell), Some(&word), length @ 1..=8) =
                (cells.get_mut(taken.cells), word, end - start)
            else {
                return taken;
            };
            let value = decimal(u64::from_le_bytes(word), length);
            if !field(taken.cells).accepts(value) || value > T::MAX {
                return taken;
            }
            *cell = T::narrow(value);
            taken = Taken { cells: taken.cells + 1, bytes: base + end };
        }
        if plain < 64 || ends == 0 {
            break;
        }
    }
    taken
}

/// All of `cells`, if they stand as digits up to `most` with one space between them.
#[inline(always)]
pub(super) fn digits(text: &[u8], cells: &mut [u8], most: u8) -> Option<Taken> {
    const LANES: usize = 16;
    let taken = Taken { cells: cells.len(), bytes: (2 * cells.len()).checked_sub(1)? };
    let (last, cells) = cells.split_last_mut()?;
    let (&[digit, after], pairs) = text.get(..taken.bytes + 1)?.as_chunks::<2>().0.split_last()?;
    let take = |pairs: &[[u8; 2]; LANES], cells: &mut [u8; LANES]| {
        let values = pairs.map(|pair| u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 "));
        *cells = values.map(|value| value as u8);
        values.iter().fold(true, |all, &value| all & (value <= most.into())).then_some(())
    };
    // The last vector overlaps the one before it.
    take(pairs.last_chunk()?, cells.last_chunk_mut()?)?;
    for (pairs, cells) in pairs.as_chunks().0.iter().zip(cells.as_chunks_mut().0) {
        take(pairs, cells)?;
    }
    *last = digit.wrapping_sub(b'0');
    (*last <= most && ends_value(after)).then_some(taken)
}

/// Letters with nothing between them.
#[inline(always)]
pub(super) fn letters(text: &[u8], cells: &mut [u8], letters: &Letters) -> Taken {
    let mut count = 0;
    for (to, from) in cells.as_chunks_mut::<8>().0.iter_mut().zip(text.as_chunks().0) {
        if !are_letters(from, letters) {
            break;
        }
        (*to, count) = (*from, count + 8);
    }
    while let (Some(to), Some(&from)) = (cells.get_mut(count), text.get(count))
        && letters.contains(from)
    {
        (*to, count) = (from, count + 1);
    }
    Taken { cells: count, bytes: count }
}

/// The length of the line that `text` starts with, if it is all letters and no remark.
#[inline(always)]
pub(super) fn line_of_letters(text: &[u8], letters: &Letters) -> Option<usize> {
    let eights = text.as_chunks().0.iter().take_while(|eight| are_letters(eight, letters)).count();
    let rest = text.get(8 * eights..)?.iter().position(|&byte| !letters.contains(byte))?;
    let length = 8 * eights + rest;
    (opens_word(*text.first()?) && text.get(length) == Some(&b'\n')).then_some(length)
}

#[inline(always)]
fn are_letters(eight: &[u8; 8], letters: &Letters) -> bool {
    u64::from_ne_bytes(eight.map(|byte| if letters.contains(byte) { 0xFF } else { 0 })) == u64::MAX
}
