//! Whole lines of any bytes and any length, trimmed.

use super::blanks::{Remarks, blank_length, may_become_blank};
use super::layout::Gap;
use super::{Field, Place, Reader, Stop};
use crate::checked::Checked;

/// Part of a line.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) bytes: &'a [u8],
    /// It ends with something other than a blank, so the trimmed line reaches at least this far.
    pub(crate) is_solid: bool,
}

impl Reader<'_> {
    /// Refuses anything more on this line but a remark.
    pub(crate) fn end_line(&mut self) -> Result<(), Stop> {
        match self.skip_blanks(Remarks::AfterBlank)? {
            Some(_) => Err(self.unexpected(&"the end of the line")),
            None => Ok(()),
        }
    }

    /// Gives `each` the next line that is not blank, in pieces, and returns its trimmed length.
    /// `field` limits that length, and `name` is what the line holds.
    pub(crate) fn whole_line(
        &mut self,
        name: &str,
        field: &Field,
        each: &mut dyn FnMut(Piece) -> Result<(), Stop>,
    ) -> Result<u64, Stop> {
        if self.line().skip_blank_lines(Remarks::Nowhere)?.is_none() {
            return Err(self.unexpected(&name));
        }
        self.check_gap();
        self.last = self.place();
        let (start, mut length, mut has_more) = (self.offset(), 0, true);
        loop {
            let text = self.stream.unread()?;
            let end = memchr::memchr2(b'\n', b'\r', text);
            let undecided = |&back: &usize| text.get(back..).is_some_and(may_become_blank);
            let held_back = (text.len().saturating_sub(2)..text.len()).find(undecided);
            let piece =
                text.part(..end.or(held_back.filter(|_| has_more)).unwrap_or(text.len()))?;
            let (solid, blank) = piece.split_at_checked(trimmed_length(piece)).ok_or(Stop::Bug)?;
            if !solid.is_empty() {
                length = self.offset() - start + solid.len() as u64;
                each(Piece { bytes: solid, is_solid: true })?;
            }
            each(Piece { bytes: blank, is_solid: false })?;
            self.stream.skip(piece.len());
            self.hold_length(self.last, field, length)?;
            if end.is_some() || !has_more {
                break;
            }
            has_more = self.stream.refill()?;
        }
        self.hold_to_judge(self.last, field, length.into());
        self.expect_gap(Gap::LineEnd);
        Ok(length)
    }

    /// Refuses what starts at `place` as soon as it has grown past the hard limit.
    pub(super) fn hold_length(
        &mut self,
        place: Place,
        field: &Field,
        length: u64,
    ) -> Result<(), Stop> {
        if length <= field.hard.max {
            return Ok(());
        }
        Err(self.refuse(place, format_args!("expected {}, found more", field.within(field.hard))))
    }
}

/// The length of `text` without the blanks at its end.
fn trimmed_length(text: &[u8]) -> usize {
    let mut length = text.len();
    let ends_at = |end: usize, bytes: usize| {
        end.checked_sub(bytes).and_then(|start| blank_length(text.get(start..end)?)) == Some(bytes)
    };
    while let Some(bytes) = (1..4).find(|&bytes| ends_at(length, bytes)) {
        length -= bytes;
    }
    length
}
