//! The fast paths, for text as the judge writes it. They read several bytes at once: as the lanes
//! of a vector, or as those of one 64-bit word, which is known as SWAR.
//!
//! Each takes what it is sure of and stops before anything else, so none reports an error.

use super::alphabet::Letters;
use super::field::{Field, Number};
use crate::bits::{self, EACH_BYTE, lowest, take_lowest};
use crate::cpu::{TUNED, bitmask};

/// How far a fast path came.
#[derive(Clone, Copy, Default)]
pub(crate) struct Taken {
    pub(super) cells: usize,
    /// The bytes before the last cell that was taken, and up to its end.
    pub(super) last_start: usize,
    pub(super) bytes: usize,
}

#[inline(always)]
const fn ends_value(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r')
}

/// A number of up to seven digits that `field` accepts at the start of `text`, and its length.
#[inline(always)]
pub(super) fn number(text: &[u8], field: &Field) -> Option<(u64, usize)> {
    let bytes = text.first_chunk::<8>()?;
    // Where the judge gives one digit, this branch is always taken.
    if TUNED
        && field.judge.max < 10
        && let [digit @ b'0'..=b'9', next, ..] = *bytes
        && ends_value(next)
    {
        let value = u64::from(digit - b'0');
        return field.accepts(value).then_some((value, 1));
    }
    let word = u64::from_le_bytes(*bytes);
    // XOR with '0' turns the digits, and nothing else, into bytes below 10. Adding 0x80 - 10 to a
    // byte's low seven bits sets its top bit from 10 up, and never carries into the next byte.
    let values = word ^ (u64::from(b'0') * EACH_BYTE);
    let from_ten = ((values & (0x7F * EACH_BYTE)) + (0x80 - 10) * EACH_BYTE) | values;
    let length = (from_ten & (0x80 * EACH_BYTE)).trailing_zeros() as usize / 8;
    if !(1..=width_of(field)).contains(&length) || !ends_value(*bytes.get(length)?) {
        return None;
    }
    let value = decimal(word, length, width_of(field));
    field.accepts(value).then_some((value, length))
}

/// The value of the first `length` bytes of `word`, which are digits, with the first in the lowest
/// byte. There are at most `width` of them, which is 2, 4 or 8.
///
/// Shifting drops the bytes after the number, and brings in zeros before it. Then neighbouring
/// lanes are merged: digits into pairs, pairs into fours, and fours into one. For lanes of `w` bits
/// that hold values below `base`, a product with `1 + (base << w)` adds `base` times each lane to
/// the next, which is the value of the two; a shift and a mask keep every other sum.
#[inline(always)]
const fn decimal(word: u64, length: usize, width: usize) -> u64 {
    debug_assert!(1 <= length && length <= width);
    let digits = (word << (8 * (width - length))) & (0x0F * EACH_BYTE) & lowest(8 * width);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
    match width {
        2 => pairs & 0xFF,
        4 => fours & 0xFFFF,
        _ => fours.wrapping_mul(1 + (10_000 << 32)) >> 32,
    }
}

/// The width for [`decimal`] that serves a field. It is known at compile time.
#[inline(always)]
const fn width_of(field: &Field) -> usize {
    match field.hard.max {
        0..100 => 2,
        100..10_000 => 4,
        _ => 8,
    }
}

/// Numbers of up to eight digits with spaces between them, each within the field of its index.
///
/// All the numbers in 64 bytes are found at once, so no branch depends on the length of any one.
/// They are taken together or not at all.
#[inline(always)]
pub(super) fn numbers<T: Number>(
    text: &[u8],
    cells: &mut [T],
    field: impl Fn(usize) -> Field,
) -> Taken {
    let mut taken = Taken::default();
    // A number that starts in the last of the 64 bytes is still loaded as a whole word.
    while let Some(rest @ [_, ..]) = cells.get_mut(taken.cells..)
        && let Some(window) = text.get(taken.bytes..).and_then(<[u8]>::first_chunk::<72>)
        && let (mut starts, mut ends @ 1..) = edges_of_numbers(window)
    {
        let (count, mut start, mut end) = (rest.len().min(bits::count(ends)), 0, 0);
        for (index, cell) in rest[..count].iter_mut().enumerate() {
            (start, end) = (take_lowest(&mut starts), take_lowest(&mut ends));
            let field = field(taken.cells + index);
            let (Some(&word), true) =
                (window[start..].first_chunk(), end - start <= width_of(&field))
            else {
                return taken;
            };
            let value = decimal(u64::from_le_bytes(word), end - start, width_of(&field));
            if !field.accepts(value) || value > T::MAX {
                return taken;
            }
            *cell = T::from_bits(value);
        }
        let base = taken.bytes;
        taken = Taken { cells: taken.cells + count, last_start: base + start, bytes: base + end };
    }
    taken
}

/// Where numbers start in the first 64 bytes of `window`, and the places just after them. Only the
/// ends up to the first byte that is neither a digit nor a space are given.
///
/// ```text
/// text    12 7  305\n4 ...
/// digits  11 1  111  1
/// starts  1  1  1    1      a digit with none before it
/// ends      1 1    1        no digit, with one before it
/// ```
#[inline(always)]
fn edges_of_numbers(window: &[u8; 72]) -> (u64, u64) {
    let digits = bitmask(|i| window[i].is_ascii_digit());
    let plain = digits | bitmask(|i| window[i] == b' ');
    let line_ends = bitmask(|i| matches!(window[i], b'\n' | b'\r'));
    // Adding 1 flips the lowest run of ones, and the zero after it.
    let up_to_first_other = plain ^ plain.wrapping_add(1);
    let ends = (digits << 1) & !digits & (plain | line_ends) & up_to_first_other;
    (digits & !(digits << 1), ends)
}

/// All of `cells` or nothing, if they stand as single digits up to `most` with one space between.
///
/// A digit and its space are read as one 16-bit number. XOR with `"0 "` leaves the digit's value,
/// and makes any other two bytes greater than 9.
#[inline(always)]
pub(super) fn digits<T: Number>(text: &[u8], cells: &mut [T], most: u64) -> Option<Taken> {
    debug_assert!(most <= 9);
    let count = cells.len();
    let (last, cells) = cells.split_last_mut()?;
    let (&[digit, after], pairs) = text.get(..2 * count)?.as_chunks::<2>().0.split_last()?;
    let mut greatest = u16::from(digit ^ b'0');
    *last = T::from_bits(greatest.into());
    for (cell, &pair) in cells.iter_mut().zip(pairs) {
        let value = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        (*cell, greatest) = (T::from_bits(value.into()), greatest.max(value));
    }
    let taken = Taken { cells: count, last_start: 2 * count - 2, bytes: 2 * count - 1 };
    (u64::from(greatest) <= most && ends_value(after)).then_some(taken)
}

/// Letters with nothing between them: eight at a time where that can be, or else one at a time.
#[inline(always)]
pub(super) fn letters(text: &[u8], cells: &mut [u8], letters: &Letters) -> Taken {
    let mut count = 0;
    for (to, &from) in cells.as_chunks_mut().0.iter_mut().zip(text.as_chunks().0) {
        if !letters.contains_all(from) {
            break;
        }
        (*to, count) = (from, count + 8);
    }
    // The last few are taken as the end of eight that overlap those before.
    let length = cells.len();
    if (1..8).contains(&(length - count))
        && let Some(to) = cells.last_chunk_mut()
        && let Some(&from) = text.get(..length).and_then(<[u8]>::last_chunk)
        && letters.contains_all(from)
    {
        (*to, count) = (from, length);
    }
    while let (Some(to), Some(&from)) = (cells.get_mut(count), text.get(count))
        && letters.contains(from)
    {
        (*to, count) = (from, count + 1);
    }
    Taken { cells: count, last_start: count.saturating_sub(1), bytes: count }
}
