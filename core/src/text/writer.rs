//! Text to a sink, through a fixed buffer.
//!
//! Writing cannot fail where it is called: a failure is kept, and [`Writer::status`] gives it.

use core::fmt;

use super::Stop;
use crate::bits::HAS_WIDE_WORDS;
use crate::checked::Checked;

/// Takes all of a slice, or gives `None` on failure.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Option<()>;

pub(crate) struct Writer<'a> {
    sink: Sink<'a>,
    buffer: &'a mut [u8],
    length: usize,
    status: Result<(), Stop>,
    counter: Counter,
}

/// The last number that [`Short::serial`] wrote, as eight digits of which some are leading zeros.
#[derive(Default)]
struct Counter {
    number: u64,
    text: [u8; 8],
    zeros: usize,
}

impl<'a> Writer<'a> {
    /// `buffer` has at least [`Short::ROOM`] bytes.
    pub(crate) fn new(sink: Sink<'a>, buffer: &'a mut [u8]) -> Self {
        Self { sink, buffer, length: 0, status: Ok(()), counter: Counter::default() }
    }

    /// The first failure. Nothing reaches the sink after it.
    #[inline(always)]
    pub(crate) fn status(&self) -> Result<(), Stop> {
        self.status
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn flush(&mut self) {
        let length = core::mem::take(&mut self.length);
        if self.status.is_ok() && length > 0 {
            let text = self.buffer.part(..length).map_err(Stop::from);
            self.status = text.and_then(|text| (self.sink)(text).ok_or(Stop::Stream));
        }
    }

    /// Lends room for a few bytes and two numbers, with one check for all of them.
    #[inline(always)]
    pub(crate) fn short(&mut self, write: impl FnOnce(&mut Short)) {
        if self.length + Short::ROOM > self.buffer.len() {
            self.flush();
        }
        let room = self.buffer.get_mut(self.length..).and_then(<[u8]>::first_chunk_mut);
        let Some(room) = room else { return self.status = Err(Stop::Bug) };
        let mut short = Short { room, length: 0, counter: &mut self.counter };
        write(&mut short);
        self.length += short.length;
    }

    pub(crate) fn byte(&mut self, byte: u8) {
        self.mapped(&[byte], |byte| byte);
    }

    /// Writes each of `bytes` as `show` turns it.
    #[inline(always)]
    pub(crate) fn mapped(&mut self, mut bytes: &[u8], show: impl Fn(u8) -> u8) {
        while let Some(room) = self.buffer.get_mut(self.length..) {
            let count = room.len().min(bytes.len());
            room.iter_mut().zip(bytes).for_each(|(to, &from)| *to = show(from));
            self.length += count;
            let Some(rest @ [_, ..]) = bytes.get(count..) else { return };
            bytes = rest;
            self.flush();
        }
        self.status = Err(Stop::Bug);
    }

    /// Lets `write!` be used with no result to handle.
    #[cfg(any(feature = "explain", feature = "generate"))]
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments) {
        if fmt::write(self, text).is_err() {
            self.status = Err(Stop::Bug);
        }
    }
}

impl fmt::Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.mapped(text.as_bytes(), |byte| byte);
        Ok(())
    }
}

/// Room for fewer than 64 bytes, and for a word that starts at the last of them.
pub(crate) struct Short<'a> {
    room: &'a mut [u8; Short::ROOM],
    length: usize,
    counter: &'a mut Counter,
}

impl Short<'_> {
    pub(crate) const ROOM: usize = 64 + 8;

    #[inline(always)]
    pub(crate) fn byte(&mut self, byte: u8) {
        self.room[self.length % 64] = byte;
        self.length += 1;
    }

    /// As [`Self::number`], for numbers that mostly count up: nine in ten change only a last digit.
    #[inline(always)]
    pub(crate) fn serial(&mut self, number: u64) {
        if !HAS_WIDE_WORDS || number >= EIGHT_DIGITS {
            return self.number(number);
        }
        let last = &mut *self.counter;
        if number == last.number + 1 && (b'0'..=b'8').contains(&last.text[7]) {
            (last.number, last.text) =
                (number, (u64::from_le_bytes(last.text) + (1 << 56)).to_le_bytes());
        } else {
            let digits = spread(number);
            *last = Counter {
                number,
                text: (digits | ZEROS).to_le_bytes(),
                zeros: leading_zeros(digits),
            };
        }
        let Counter { text, zeros, .. } = *last;
        self.word(u64::from_le_bytes(text) >> (8 * zeros), 8 - zeros);
    }

    /// Writes `number` in decimal, eight digits at a time.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(crate) fn number(&mut self, number: u64) {
        if HAS_WIDE_WORDS && number < 10_000 {
            // The same steps as below, with constants that fit an instruction.
            let (number, hundreds) = (number as u32, (number as u32 * 10_486) >> 20);
            let pairs = hundreds | ((number - 100 * hundreds) << 16);
            let tens = ((pairs * 103) >> 10) & 0x000F_000F;
            let digits = tens | ((pairs - 10 * tens) << 8);
            let zeros = (digits | (1 << 24)).trailing_zeros() as usize / 8;
            return self.word(((digits | ZEROS as u32) >> (8 * zeros)).into(), 4 - zeros);
        }
        if number < EIGHT_DIGITS {
            return self.digits(number, true);
        }
        let high = number / EIGHT_DIGITS;
        if high >= EIGHT_DIGITS {
            self.digits(high / EIGHT_DIGITS, true);
        }
        self.digits(high % EIGHT_DIGITS, high < EIGHT_DIGITS);
        self.digits(number % EIGHT_DIGITS, false);
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn digits(&mut self, group: u64, is_first: bool) {
        let digits = spread(group);
        let zeros = if is_first { leading_zeros(digits) } else { 0 };
        self.word((digits | ZEROS) >> (8 * zeros), 8 - zeros);
    }

    /// Writes the lowest `length` bytes of `word`, with one store.
    #[inline(always)]
    fn word(&mut self, word: u64, length: usize) {
        self.room[self.length % 64..][..8].copy_from_slice(&word.to_le_bytes());
        self.length += length;
    }
}

const EIGHT_DIGITS: u64 = 100_000_000;
const ZEROS: u64 = u64::from_ne_bytes([b'0'; 8]);

/// The eight decimal digits of `number`, a byte each, the first in the lowest. Each step halves
/// all groups at once, dividing by a multiplication and a shift.
#[inline(always)]
const fn spread(number: u64) -> u64 {
    let number = number as u32;
    let fours = (number / 10_000) as u64 | (((number % 10_000) as u64) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007F_0000_007F;
    let pairs = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((pairs * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((pairs - 10 * tens) << 8)
}

/// How many of eight such digits are left out. The last never is.
#[inline(always)]
const fn leading_zeros(digits: u64) -> usize {
    (digits | (1 << 56)).trailing_zeros() as usize / 8
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::{String, ToString};

    use super::*;

    #[test]
    fn numbers_of_every_length_are_written_as_the_standard_library_writes_them() {
        let mut rng = fastrand::Rng::with_seed(1);
        let edges = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        let groups = (0..10_000).map(|group| group * 10_001);
        let random = (0..10_000).map(|i| rng.u64(..) >> (i % 64));
        for number in edges.chain(groups).chain(random).chain([u64::MAX]) {
            assert_eq!(
                written(|writer| writer.short(|short| short.number(number))),
                number.to_string()
            );
        }
    }

    #[test]
    fn a_serial_number_may_carry_jump_and_repeat() {
        let numbers =
            (1..1200).chain([0, 1, 7, 7, 3]).chain(99_999_980..100_000_020).chain([u64::MAX, 0]);
        let text = written(|writer| {
            numbers.clone().for_each(|number| writer.short(|short| short.serial(number)));
        });
        assert_eq!(text, numbers.map(|number| number.to_string()).collect::<String>());
    }

    fn written(write: impl FnOnce(&mut Writer)) -> String {
        let (mut text, mut buffer) = (String::new(), [0; Short::ROOM]);
        let mut sink = |bytes: &[u8]| {
            text.push_str(str::from_utf8(bytes).unwrap());
            Some(())
        };
        let mut writer = Writer::new(&mut sink, &mut buffer);
        write(&mut writer);
        writer.flush();
        text
    }
}
