//! The characters that may stand in a row of letters.

use crate::bits::EACH_BYTE;

/// The characters of a row whose cells need no space between them.
///
/// They are given as ranges of visible ASCII, each by its first and last: `&[b"09", b"AF"]`.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    pub(super) judge: Letters,
    pub(super) hard: Letters,
}

impl Alphabet {
    /// The characters that puri accepts. `meaning` is what messages call one, such as
    /// `a cell, 0 or 1`.
    pub const fn new(meaning: &'static str, ranges: &'static [&'static [u8; 2]]) -> Self {
        Self { judge: Letters { meaning, ranges }, hard: Letters { meaning, ranges } }
    }

    /// The same, where the judge gives only some of them.
    #[must_use]
    pub const fn judge(self, meaning: &'static str, ranges: &'static [&'static [u8; 2]]) -> Self {
        Self { judge: Letters { meaning, ranges }, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Letters {
    pub(super) meaning: &'static str,
    ranges: &'static [&'static [u8; 2]],
}

impl Letters {
    #[inline(always)]
    pub(super) fn contains(&self, byte: u8) -> bool {
        // With no early exit, there is no branch to mispredict.
        self.ranges.iter().fold(false, |any, &&[first, last]| any | (first..=last).contains(&byte))
    }

    /// Whether all eight `bytes` are among them, tested in one word.
    ///
    /// Adding `0x80 - least` to a byte below 0x80 sets its top bit just if the byte is at least
    /// `least`, and never carries into the next byte. A greater byte may, but it fails the test itself.
    #[inline(always)]
    pub(super) fn contains_all(&self, bytes: [u8; 8]) -> bool {
        const TOP_BITS: u64 = 0x80 * EACH_BYTE;
        let word = u64::from_ne_bytes(bytes);
        let at_least = |least: u8| word.wrapping_add(u64::from(0x80 - least) * EACH_BYTE);
        let mut in_a_range = 0;
        for &&[first, last] in self.ranges {
            debug_assert!(first.is_ascii_graphic() && last.is_ascii_graphic());
            in_a_range |= at_least(first) & !at_least(last + 1);
        }
        let is_ascii = !word;
        in_a_range & is_ascii & TOP_BITS == TOP_BITS
    }
}
