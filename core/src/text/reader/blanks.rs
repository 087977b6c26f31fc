//! What stands between words: blanks, line ends and remarks.

use super::Reader;
use crate::text::{DiagnosticKind as Kind, Stop};

/// The bytes of the blank that `text` starts with, if it does.
///
/// The wide ones come with text pasted from a web page: U+00A0, U+2000 to U+200D, U+202F, U+205F,
/// U+2060, U+3000 and U+FEFF.
pub(crate) const fn blank_length(text: &[u8]) -> Option<usize> {
    match text {
        [b' ' | b'\t' | 0x0B | 0x0C, ..] => Some(1),
        [0xC2, 0xA0, ..] => Some(2),
        [0xE2, 0x80, 0x80..=0x8D | 0xAF, ..]
        | [0xE2, 0x81, 0x9F | 0xA0, ..]
        | [0xE3, 0x80, 0x80, ..]
        | [0xEF, 0xBB, 0xBF, ..] => Some(3),
        _ => None,
    }
}

/// Whether `text` is too short to tell if it starts with a wide blank.
pub(super) const fn may_become_blank(text: &[u8]) -> bool {
    matches!(text, [0xC2 | 0xE2 | 0xE3 | 0xEF] | [0xE2, 0x80 | 0x81] | [0xE3, 0x80] | [0xEF, 0xBB])
}

#[inline(always)]
pub(super) const fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Whether `byte` is surely the start of a word, and not of a blank or a remark.
#[inline(always)]
const fn opens_word(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b'/'
}

#[inline(always)]
pub(super) const fn may_open_remark(text: &[u8]) -> bool {
    matches!(text, [b'/', ..])
}

/// Where `//` opens a remark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remarks {
    /// At once: the reader is not within a word.
    Anywhere,
    AfterBlank,
    Nowhere,
}

impl Reader<'_> {
    /// Moves to the next word, on whatever line, and gives its first byte. `None` at the end.
    #[inline(always)]
    pub(crate) fn seek(&mut self) -> Result<Option<u8>, Stop> {
        if self.takes_fast_paths() {
            match *self.stream.unread()? {
                [b'\n', first, ..] if opens_word(first) => {
                    self.stream.skip_lines(1, 1);
                    return Ok(Some(first));
                }
                [b' ', first, ..] if opens_word(first) => {
                    self.stream.skip(1);
                    return Ok(Some(first));
                }
                [first, ..] if opens_word(first) => return Ok(Some(first)),
                _ => {}
            }
        }
        self.skip_blank_lines(Remarks::Anywhere)
    }

    #[inline(never)]
    pub(super) fn skip_blank_lines(&mut self, remarks: Remarks) -> Result<Option<u8>, Stop> {
        loop {
            if let Some(first) = self.skip_blanks(remarks)? {
                return Ok(Some(first));
            }
            let Some(end) = self.stream.peek(0)? else { return Ok(None) };
            let is_pair = end == b'\r' && self.stream.peek(1)? == Some(b'\n');
            self.stream.skip_lines(1 + usize::from(is_pair), 1);
        }
    }

    /// Moves to the next word on this line and gives its first byte, or else to the line's end.
    #[inline(never)]
    pub(super) fn skip_blanks(&mut self, mut remarks: Remarks) -> Result<Option<u8>, Stop> {
        while let Some(byte) = self.stream.peek(0)?.filter(|&byte| !ends_line(byte)) {
            if byte == b'/' && remarks == Remarks::Anywhere && self.stream.peek(1)? == Some(b'/') {
                let cause = format_args!("the judge gives no remarks");
                self.breach(Kind::Remark, self.stream.place(), cause);
                self.skip_rest_of_line()?;
                break;
            }
            if byte.is_ascii_graphic() {
                return Ok(Some(byte));
            }
            let Some(length) = self.blank_ahead()? else { return Ok(Some(byte)) };
            self.stream.skip_wide(length, 1);
            if byte != b' ' {
                self.note_odd_blank();
            }
            if remarks == Remarks::AfterBlank {
                remarks = Remarks::Anywhere;
            }
        }
        Ok(None)
    }

    /// The next byte, unless the word has ended.
    #[inline]
    pub(super) fn word_byte(&mut self) -> Result<Option<u8>, Stop> {
        Ok(match self.stream.peek(0)? {
            Some(byte) if byte.is_ascii_graphic() => Some(byte),
            Some(b' ' | b'\n' | b'\r') | None => None,
            Some(byte) => self.blank_ahead()?.is_none().then_some(byte),
        })
    }

    #[inline(never)]
    fn blank_ahead(&mut self) -> Result<Option<usize>, Stop> {
        while may_become_blank(self.stream.unread()?) && self.stream.refill()? {}
        Ok(blank_length(self.stream.unread()?))
    }
}
