//! What only a check looks at: the exact layout, and the judge's own limits.
//!
//! Without the `check` feature all of this compiles to nothing.

use core::fmt;

use super::Reader;
use crate::text::{Diagnostic, DiagnosticKind as Kind, Field, Notice, Place};

/// What the judge puts before a value.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Gap {
    #[default]
    LineEnd,
    Space,
    Nothing,
}

impl Gap {
    /// The gap of at most one byte that `text` starts with, and what follows it.
    #[inline(always)]
    pub(super) const fn split_off(text: &[u8]) -> (Self, &[u8]) {
        match text {
            [b'\n', rest @ ..] => (Self::LineEnd, rest),
            [b' ', rest @ ..] => (Self::Space, rest),
            _ => (Self::Nothing, text),
        }
    }
}

#[derive(Default)]
pub(super) struct Layout {
    pub(super) expected: Gap,
    /// The place just past the last value.
    last_end: Place,
    /// The place just past the last blank that was no plain space.
    odd_blank_end: Place,
    /// One complaint about the layout of a line is enough.
    faulted_line: u64,
}

impl Reader<'_> {
    #[inline(always)]
    pub(crate) fn is_checking(&self) -> bool {
        cfg!(feature = "check") && self.is_strict
    }

    /// Reports that the judge would not give what stands at `place`.
    #[inline(always)]
    pub(crate) fn breach(&mut self, kind: Kind, place: Place, cause: fmt::Arguments) {
        if self.is_checking() {
            (self.notify)(Notice::Breach(&Diagnostic::new(kind, place, self.case, cause)));
        }
    }

    /// Holds a number or a length to the judge's limits.
    #[inline(always)]
    pub(crate) fn hold_to_judge(&mut self, place: Place, field: &Field, value: i128) {
        if self.is_checking() && !(field.judge.min.into()..=field.judge.max.into()).contains(&value)
        {
            let expected = field.within(field.judge);
            let cause = format_args!("the judge gives {expected}, found {value}");
            self.breach(Kind::JudgeLimit, place, cause);
        }
    }

    /// Holds the gap before the value that starts here to the one that the judge puts there.
    #[inline(always)]
    pub(super) fn check_gap(&mut self) {
        if !self.is_checking() {
            return;
        }
        let (here, Layout { expected, last_end, odd_blank_end, .. }) =
            (self.stream.place(), &self.layout);
        let next_line = Place { line: last_end.line + 1, column: 1 };
        let one_space = here.column == last_end.column + 1 && *odd_blank_end != here;
        let (place, cause) = match expected {
            Gap::LineEnd if here.line == last_end.line => (here, "the judge starts a line here"),
            Gap::LineEnd if here.line > next_line.line => {
                (next_line, "the judge gives no blank line")
            }
            Gap::LineEnd if here != next_line => {
                (next_line, "the judge starts no line with a blank")
            }
            Gap::Space if here.line != last_end.line => (*last_end, "the judge ends no line here"),
            Gap::Space if !one_space => {
                (*last_end, "the judge puts one plain space between values")
            }
            Gap::Nothing if here != *last_end => {
                (*last_end, "the judge puts no blank between cells")
            }
            _ => return,
        };
        if core::mem::replace(&mut self.layout.faulted_line, place.line) != place.line {
            let is_joined = here.line == self.layout.last_end.line;
            let kind = match self.layout.expected {
                Gap::LineEnd if is_joined => Kind::LineBreak,
                Gap::Space if !is_joined => Kind::LineBreak,
                _ => Kind::Spacing,
            };
            self.breach(kind, place, format_args!("{cause}"));
        }
    }

    /// Says that a value ends here, and what comes before the next.
    #[inline(always)]
    pub(super) fn expect_gap(&mut self, gap: Gap) {
        if self.is_checking() {
            (self.layout.expected, self.layout.last_end) = (gap, self.stream.place());
        }
    }

    #[inline(always)]
    pub(super) fn note_odd_blank(&mut self) {
        if self.is_checking() {
            self.layout.odd_blank_end = self.stream.place();
        }
    }
}
