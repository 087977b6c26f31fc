//! Bytes from a source, through a fixed buffer, with the place of the next one.

use super::{Place, Stop};
use crate::checked::Checked;
use crate::error::Bug;

/// Fills the start of a slice and gives the count, which is 0 at the end, or `None` on failure.
pub(crate) type Source<'a> = &'a mut dyn FnMut(&mut [u8]) -> Option<usize>;

pub(super) struct Stream<'a> {
    source: Source<'a>,
    buffer: &'a mut [u8],
    /// The unread bytes are those from `start` to `end`.
    start: usize,
    end: usize,
    /// A terminal would wait if it were asked again after its end.
    has_ended: bool,
    /// The offset in the input of the buffer's first byte.
    base: u64,
    line: u64,
    /// The offset of the line's first byte, were each of its characters one byte.
    line_start: u64,
}

impl<'a> Stream<'a> {
    pub(super) fn new(source: Source<'a>, buffer: &'a mut [u8]) -> Self {
        Self { source, buffer, start: 0, end: 0, has_ended: false, base: 0, line: 1, line_start: 0 }
    }

    /// What is in the buffer and not yet skipped.
    #[inline(always)]
    pub(super) fn unread(&self) -> Result<&[u8], Bug> {
        self.buffer.part(..self.end)?.part(self.start..)
    }

    #[inline(always)]
    pub(super) fn buffered(&self) -> usize {
        self.end - self.start
    }

    /// A byte a few places ahead. Reads no more often than it must.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Result<Option<u8>, Stop> {
        while self.buffered() <= ahead {
            if !self.refill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer.at(self.start + ahead)?))
    }

    /// Reads once more, behind the few bytes that are unread. False at the end of the input.
    #[cold]
    #[inline(never)]
    pub(super) fn refill(&mut self) -> Result<bool, Stop> {
        if self.has_ended {
            return Ok(false);
        }
        for (to, from) in (self.start..self.end).enumerate() {
            *self.buffer.at_mut(to)? = self.buffer.at(from)?;
        }
        self.base += self.start as u64;
        (self.start, self.end) = (0, self.buffered());
        let count = (self.source)(self.buffer.part_mut(self.end..)?).ok_or(Stop::Stream)?;
        self.end += count;
        self.has_ended = count == 0;
        Ok(!self.has_ended)
    }

    /// Skips buffered bytes that are a column each.
    #[inline(always)]
    pub(super) fn skip(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Skips buffered bytes that are fewer columns.
    pub(super) fn skip_wide(&mut self, bytes: usize, columns: usize) {
        self.start += bytes;
        self.line_start += (bytes - columns) as u64;
    }

    /// Skips buffered bytes that end some lines, and stops at the start of the next.
    #[inline(always)]
    pub(super) fn skip_lines(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.line += lines as u64;
        self.line_start = self.offset();
    }

    #[inline(always)]
    pub(super) fn offset(&self) -> u64 {
        self.base + self.start as u64
    }

    #[inline(always)]
    pub(super) fn place(&self) -> Place {
        Place { line: self.line, column: self.offset() - self.line_start + 1 }
    }
}
