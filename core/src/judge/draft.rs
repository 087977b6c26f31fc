//! Legal input, written from numbers that the caller draws.
//!
//! A generator *rolls* numbers to choose a shape, and from that shape proposes each value. The
//! source then *settles* the value, and the generator makes it legal. The text depends on the
//! settled values alone. So a source that records them can change any, or drop a row of them, and
//! get a similar case that is still legal; and all zeros give the smallest case.

use core::convert::Infallible;

use embedded_io::Write;

use super::problem::Problem;
use super::session::{Failure, write_all};
use crate::text::{Field, Writer};

/// How large a generated case is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// Each size at one of its limits or next to it, or anywhere between, chosen apart.
    Edge,
    /// Near the least.
    Small,
    /// Up to the greatest where that is small, and well below it where not.
    Medium,
    /// The greatest.
    Max,
}

/// Which value of a case is being settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// The size of a case that has no table.
    Length,
    /// How many rows the case's table has.
    Height,
    /// How many columns it has.
    Width,
    /// Both, for a square.
    Side,
    /// A value that names a row of the table.
    Row,
    /// A value that names a column.
    Column,
    /// Any other value outside the table, by its order in the case.
    Value(u8),
    /// A cell of the table.
    Cell {
        /// From 0.
        row: usize,
        /// From 0.
        column: usize,
    },
}

/// The numbers that a generator draws.
pub trait Draws {
    /// Any number from 0 to `most`. It only steers what is proposed.
    fn roll(&mut self, most: u64) -> u64;

    /// The value of `slot`, from 0 for its least to `most`. To generate, take the proposal.
    fn settle(&mut self, slot: Slot, proposal: u64, most: u64) -> u64 {
        let _ = (slot, most);
        proposal
    }
}

impl Problem {
    /// Writes one case that is within the judge's limits, without the count or the number that
    /// its [`Framing`](super::Framing) puts before it.
    ///
    /// # Errors
    /// [`Failure::Write`] or [`Failure::Count`].
    pub fn generate<W: Write>(
        &self,
        draws: &mut dyn Draws,
        size: Size,
        mut output: W,
    ) -> Result<(), Failure<Infallible, W::Error>> {
        let (mut buffer, mut error) = ([0; 256], None);
        let mut sink = |text: &[u8]| write_all(&mut output, text, &mut error);
        let mut draft = Draft { draws, size, values: 0, out: Writer::new(&mut sink, &mut buffer) };
        (self.generate)(&mut draft).map_err(|_| Failure::Internal)?;
        draft.out.flush();
        draft.out.status().map_err(|_| error.map_or(Failure::Count, Failure::Write))
    }
}

/// A case that is being written. Every value is within the judge's limits, and so is a `usize`.
pub(super) struct Draft<'a, 'b> {
    draws: &'a mut dyn Draws,
    pub(super) size: Size,
    /// How many [`Slot::Value`]s have been settled.
    values: u8,
    pub(super) out: Writer<'b>,
}

/// The least and the greatest that a value may be.
pub(super) type Range = (usize, usize);

impl Field {
    /// The judge's limits, for a field that is never negative.
    pub(super) const fn range(&self) -> Range {
        (self.judge.min as usize, self.largest())
    }
}

impl Draft<'_, '_> {
    pub(super) fn roll(&mut self, (least, most): Range) -> usize {
        let span = (most - least) as u64;
        least + self.draws.roll(span).min(span) as usize
    }

    pub(super) fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.roll((0, N - 1))]
    }

    pub(super) fn percent(&mut self, chance: usize) -> bool {
        self.roll((0, 99)) < chance
    }

    /// Any number of a range, and often one of its ends.
    pub(super) fn any(&mut self, range: Range) -> usize {
        let between = self.roll(range);
        self.pick([range.0, range.1, between, between, between, between])
    }

    pub(super) fn settle(&mut self, slot: Slot, (least, most): Range, proposal: usize) -> usize {
        let (proposal, span) =
            ((proposal.clamp(least, most) - least) as u64, (most - least) as u64);
        least + self.draws.settle(slot, proposal, span).min(span) as usize
    }

    /// Settles the next value that has no part in the table.
    pub(super) fn value(&mut self, range: Range, proposal: usize) -> usize {
        self.values += 1;
        self.settle(Slot::Value(self.values - 1), range, proposal)
    }

    pub(super) fn any_value(&mut self, field: &Field) -> usize {
        let proposal = self.any(field.range());
        self.value(field.range(), proposal)
    }

    pub(super) fn cell(
        &mut self,
        row: usize,
        column: usize,
        range: Range,
        proposal: usize,
    ) -> usize {
        self.settle(Slot::Cell { row, column }, range, proposal)
    }

    /// Settles a size, as large as the case is to be.
    pub(super) fn extent(&mut self, slot: Slot, field: &Field) -> usize {
        let ((least, most), step) = (field.range(), usize::from(field.step));
        let span = (most - least) / step;
        let steps = match self.size {
            Size::Edge => {
                let between = self.roll((0, span));
                self.pick([0, 0, 0, 1, 1, between, span.saturating_sub(1), span])
            }
            Size::Small => self.roll((0, span.ilog2() as usize + 1)),
            Size::Medium => self.roll((0, span.min(64.max(span / 64)))),
            Size::Max => span,
        };
        self.settle(slot, (least, most), least + steps * step) / step * step
    }

    /// Writes numbers as a line.
    pub(super) fn line(&mut self, numbers: &[usize]) {
        for (i, &number) in numbers.iter().enumerate() {
            self.number(number, i + 1 == numbers.len());
        }
    }

    fn number(&mut self, number: usize, is_last: bool) {
        self.out.short(|text| {
            text.number(number as u64);
            text.byte(if is_last { b'\n' } else { b' ' });
        });
    }

    /// Writes rows of numbers, each of which `cell` settles.
    pub(super) fn numbers(
        &mut self,
        (height, width): (usize, usize),
        mut cell: impl FnMut(&mut Self, usize, usize) -> usize,
    ) {
        for (row, column) in cells(height, width) {
            let number = cell(self, row, column);
            self.number(number, column + 1 == width);
        }
    }

    /// Writes rows of letters, each of which `cell` settles.
    pub(super) fn letters(
        &mut self,
        (height, width): (usize, usize),
        mut cell: impl FnMut(&mut Self, usize, usize) -> u8,
    ) {
        for (row, column) in cells(height, width) {
            let letter = cell(self, row, column);
            self.out.byte(letter);
            if column + 1 == width {
                self.out.byte(b'\n');
            }
        }
    }
}

/// The rows and columns of a grid, in reading order.
pub(super) fn cells(height: usize, width: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}
