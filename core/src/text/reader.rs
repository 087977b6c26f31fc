//! Numbers from judge text, and the errors that name their place.

use core::fmt;

use super::blanks::ends_line;
use super::diagnostic::Quote;
use super::field::Number;
use super::layout::{Gap, Layout};
use super::stream::{Source, Stream};
use super::{Diagnostic, Field, Notice, Place, Stop, clean};

pub(crate) struct Reader<'a> {
    pub(super) stream: Stream<'a>,
    pub(super) notify: &'a mut dyn FnMut(Notice),
    pub(super) is_strict: bool,
    pub(super) layout: Layout,
    /// The number of the case being read.
    pub(crate) case: Option<u64>,
    /// Where the last value that is no cell of a row starts.
    pub(crate) last: Place,
    /// The reason for [`Stop::Refused`].
    pub(crate) refusal: Option<Diagnostic>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        source: Source<'a>,
        buffer: &'a mut [u8],
        notify: &'a mut dyn FnMut(Notice),
        is_strict: bool,
    ) -> Self {
        Self {
            stream: Stream::new(source, buffer),
            notify,
            is_strict,
            layout: Layout::default(),
            case: None,
            last: Place { line: 1, column: 1 },
            refusal: None,
        }
    }

    /// Whether to try the fast paths.
    #[inline(always)]
    pub(super) fn hurries(&self) -> bool {
        crate::bits::HAS_WIDE_WORDS && !self.is_checking()
    }

    /// Moves past a byte order mark and titles, to the first value.
    pub(crate) fn start(&mut self) -> Result<(), Stop> {
        let top = self.stream.place();
        match self.stream.peek(0)? {
            Some(first @ (0xFE | 0xFF)) if self.stream.peek(1)? == Some(first ^ 1) => {
                return Err(self.refuse(top, format_args!("expected UTF-8 or ASCII, found UTF-16")));
            }
            Some(0xEF)
                if [self.stream.peek(1)?, self.stream.peek(2)?] == [0xBB, 0xBF].map(Some) =>
            {
                self.breach(top, format_args!("the judge gives no byte order mark"));
                self.stream.skip_wide(3, 0);
            }
            _ => {}
        }
        let mut first_title = None;
        while let Some(first) = self.seek()? {
            if matches!(first, b'0'..=b'9' | b'+' | b'-') {
                if let Some((place, _)) = first_title.filter(|_| !self.is_checking()) {
                    let line = self.stream.place().line;
                    self.warn(
                        place,
                        format_args!("skipped as a title; the input starts on line {line}"),
                    );
                }
                return Ok(());
            }
            let place = self.stream.place();
            self.breach(place, format_args!("the judge gives no title"));
            let word = self.quote()?;
            first_title.get_or_insert((place, word));
            self.skip_rest_of_line()?;
        }
        Err(match first_title {
            Some((place, word)) => {
                self.refuse_word(place, &"a line that starts with a number", word)
            }
            None => self.refuse(top, format_args!("expected a number, found an empty input")),
        })
    }

    /// Warns of anything after the last case, and reads no further than its first byte.
    pub(crate) fn finish(&mut self) -> Result<(), Stop> {
        self.case = None;
        if self.seek()?.is_some() {
            let place = self.stream.place();
            if self.is_checking() {
                self.breach(place, format_args!("the judge gives nothing after the last case"));
            } else {
                self.warn(place, format_args!("ignored from here on: it follows the last case"));
            }
        }
        Ok(())
    }

    /// The next value, on whatever line.
    #[inline(always)]
    pub(crate) fn value<T: Number>(&mut self, field: &Field) -> Result<T, Stop> {
        if field.hard.max > T::MAX {
            return Err(Stop::Bug);
        }
        if self.hurries()
            && let (gap, text) = clean::gap(self.stream.unread()?)
            && let Some((value, length)) = clean::number(text)
            && field.accepts(value)
        {
            self.skip_gap(gap);
            self.last = self.stream.place();
            self.stream.skip(length);
            return Ok(T::narrow(value));
        }
        self.careful_value(field).map(T::narrow)
    }

    #[inline(always)]
    fn skip_gap(&mut self, gap: Gap) {
        match gap {
            Gap::LineEnd => self.stream.skip_lines(1, 1),
            Gap::Space => self.stream.skip(1),
            Gap::Nothing => {}
        }
    }

    /// Values that the judge puts on one line, and that may stand on any.
    #[inline(always)]
    pub(crate) fn list<T: Number>(
        &mut self,
        values: &mut [T],
        field: impl Fn(usize) -> Field,
    ) -> Result<(), Stop> {
        if self.line().hurries()
            && let (gap, text) = clean::gap(self.stream.unread()?)
            && let Some(window) = clean::Window::new(text)
            && let Some(length) = window.take(values, &field)
        {
            self.skip_gap(gap);
            self.stream.skip(length);
            return Ok(());
        }
        for (index, value) in values.iter_mut().enumerate() {
            *value = self.value(&field(index))?;
        }
        Ok(())
    }

    #[inline(never)]
    fn careful_value(&mut self, field: &Field) -> Result<u64, Stop> {
        if self.seek()?.is_none() {
            return Err(self.unexpected(&field.meaning));
        }
        self.last = self.stream.place();
        if self.hurries()
            && let Some((value, length)) = clean::number(self.stream.unread()?)
            && field.accepts(value)
        {
            self.stream.skip(length);
            return Ok(value);
        }
        self.number(field)
    }

    /// The word that starts here, as a number. A negative one is in two's complement.
    #[inline(never)]
    pub(super) fn number(&mut self, field: &Field) -> Result<u64, Stop> {
        self.check_gap();
        let place = self.stream.place();
        let mut word = Quote::default();
        let (mut magnitude, mut has_digits) = (Some(0_u64), false);
        while let Some(byte) = self.word_byte()?.filter(|_| magnitude.is_some() || !word.is_cut) {
            magnitude = match byte {
                b'+' | b'-' if word.bytes().is_empty() => magnitude,
                b'0'..=b'9' => magnitude
                    .and_then(|sum| sum.checked_mul(10)?.checked_add(u64::from(byte - b'0'))),
                _ => None,
            };
            has_digits |= byte.is_ascii_digit();
            word.push(byte);
            self.stream.skip(1);
        }
        let is_negative = word.bytes().starts_with(b"-");
        let value = match magnitude.filter(|_| has_digits) {
            Some(size @ 1..) if is_negative && field.hard.contains_negative(size) => {
                -i128::from(size)
            }
            Some(size) if (size == 0 || !is_negative) && field.accepts(size) => size.into(),
            _ => return Err(self.refuse_word(place, &field.within(field.hard), word)),
        };
        if let [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..] = word.bytes() {
            self.breach(place, format_args!("the judge writes no `+` or leading 0, found {word}"));
        }
        self.hold_to_judge(place, field, value);
        self.expect_gap(Gap::Space);
        Ok(value as u64)
    }

    /// The place of the next byte.
    #[inline(always)]
    pub(crate) fn place(&self) -> Place {
        self.stream.place()
    }

    /// The offset of the next byte.
    #[inline(always)]
    pub(crate) fn offset(&self) -> u64 {
        self.stream.offset()
    }

    /// Whether little but a line end is buffered, so that the next read may have to wait.
    #[inline(always)]
    pub(crate) fn is_drained(&self) -> bool {
        self.stream.buffered() <= 3
    }

    #[cold]
    pub(crate) fn warn(&mut self, place: Place, cause: fmt::Arguments) {
        (self.notify)(Notice::Warning(&Diagnostic::new(place, self.case, cause)));
    }

    /// Ends the run with an error at `place`.
    #[cold]
    #[inline(never)]
    pub(crate) fn refuse(&mut self, place: Place, cause: fmt::Arguments) -> Stop {
        self.refusal = Some(Diagnostic::new(place, self.case, cause));
        Stop::Refused
    }

    /// Refuses the word, the line end or the end of the input that stands here.
    #[cold]
    #[inline(never)]
    pub(crate) fn unexpected(&mut self, expected: &dyn fmt::Display) -> Stop {
        let place = self.stream.place();
        match self.quote() {
            Ok(word) if word.bytes().is_empty() => {
                self.refuse(place, format_args!("expected {expected}, found the end of the input"))
            }
            Ok(word) => self.refuse_word(place, expected, word),
            Err(stop) => stop,
        }
    }

    #[cold]
    #[inline(never)]
    fn refuse_word(&mut self, place: Place, expected: &dyn fmt::Display, word: Quote) -> Stop {
        let stop = self.refuse(place, format_args!("expected {expected}, found {word}"));
        if let Some(refusal) = &mut self.refusal {
            refusal.found = word;
        }
        stop
    }

    /// Takes as much of the word that starts here as a message shows.
    fn quote(&mut self) -> Result<Quote, Stop> {
        let mut word = Quote::default();
        while let Some(byte) = self.word_byte()?.filter(|_| !word.is_cut) {
            word.push(byte);
            self.stream.skip(1);
        }
        Ok(word)
    }

    /// Skips text that has been reported, so that a check says no more about it.
    pub(super) fn skip_rest_of_line(&mut self) -> Result<(), Stop> {
        while self.stream.peek(0)?.is_some_and(|byte| !ends_line(byte)) {
            self.stream.skip(1);
        }
        self.expect_gap(self.layout.expected);
        Ok(())
    }
}
