//! The rows of a grid. A row lies on one line, and shares it only with its case's header.

use super::blanks::{Remarks, opens_word};
use super::clean::{self, Taken};
use super::field::Number;
use super::layout::Gap;
use super::{Alphabet, Field, Reader, Stop};
use crate::checked::Checked;
use crate::error::Bug;

/// How the cells of a row are written.
pub(crate) trait Cells<T> {
    /// Takes as many `cells` as stand plainly at the start of `text`. The first is in `column`.
    fn clean(&self, text: &[u8], column: usize, cells: &mut [T]) -> Taken;
    /// Takes the one cell that starts here.
    fn careful(&self, input: &mut Reader, column: usize) -> Result<T, Stop>;
}

/// Numbers, by the field of each column.
impl<T: Number, F: Fn(usize) -> Field> Cells<T> for F {
    #[inline(always)]
    fn clean(&self, text: &[u8], column: usize, cells: &mut [T]) -> Taken {
        clean::numbers(text, cells, |index| self(column + index))
    }

    #[inline(always)]
    fn careful(&self, input: &mut Reader, column: usize) -> Result<T, Stop> {
        let field = self(column);
        if field.hard.max > T::MAX { Err(Stop::Bug) } else { input.number(&field).map(T::narrow) }
    }
}

/// Numbers of a field that runs from 0 to at most 9.
pub(crate) struct Digits(pub(crate) Field);

impl Cells<u8> for Digits {
    #[inline(always)]
    fn clean(&self, text: &[u8], column: usize, cells: &mut [u8]) -> Taken {
        // This takes all or nothing, so it is tried only once a row.
        if column == 0
            && let Some(taken) = clean::digits(text, cells, self.0.hard.max as u8)
        {
            return taken;
        }
        clean::numbers(text, cells, |_| self.0)
    }

    #[inline(always)]
    fn careful(&self, input: &mut Reader, column: usize) -> Result<u8, Stop> {
        (|_| self.0).careful(input, column)
    }
}

impl Cells<u8> for Alphabet {
    #[inline(always)]
    fn clean(&self, text: &[u8], _: usize, cells: &mut [u8]) -> Taken {
        clean::letters(text, cells, &self.hard)
    }

    #[inline(never)]
    fn careful(&self, input: &mut Reader, _: usize) -> Result<u8, Stop> {
        input.check_gap();
        let Some(letter) = input.stream.peek(0)?.filter(|&byte| self.hard.contains(byte)) else {
            return Err(input.unexpected(&self.hard.meaning));
        };
        if input.is_checking() && !self.judge.contains(letter) {
            let (expected, found) = (self.judge.meaning, char::from(letter));
            input
                .breach(input.place(), format_args!("the judge gives {expected}, found `{found}`"));
        }
        input.stream.skip(1);
        input.expect_gap(Gap::Nothing);
        Ok(letter)
    }
}

/// A grid that is being read.
pub(crate) struct Rows {
    height: usize,
    width: usize,
    done: usize,
}

impl Rows {
    #[inline(always)]
    pub(crate) const fn new(height: usize, width: usize) -> Self {
        Self { height, width, done: 0 }
    }

    /// A square grid of letters, after its first row.
    pub(crate) const fn after_first(side: usize) -> Self {
        Self { height: side, width: side, done: 1 }
    }

    /// Reads the next rows, as many as `cells` holds.
    #[inline(always)]
    pub(crate) fn read<T>(
        &mut self,
        input: &mut Reader,
        kind: &impl Cells<T>,
        mut cells: &mut [T],
    ) -> Result<(), Stop> {
        loop {
            if input.hurries() {
                cells = self.read_clean(input, kind, cells)?;
            }
            let Some((row, rest)) = cells.split_at_mut_checked(self.width) else { return Ok(()) };
            self.read_row(input, kind, row)?;
            cells = rest;
        }
    }

    /// Takes rows that are each a whole, plain line, and gives back the cells that are left.
    #[inline(always)]
    fn read_clean<'a, T>(
        &mut self,
        input: &mut Reader,
        kind: &impl Cells<T>,
        mut cells: &'a mut [T],
    ) -> Result<&'a mut [T], Bug> {
        let text = input.stream.unread()?;
        let (mut rows, mut last_start, mut last_end) = (0, 0, 0);
        while let (Some(row), Some([b'\n', line @ ..])) =
            (cells.get_mut(..self.width), text.get(last_end..))
            && line.first().is_some_and(|&first| opens_word(first))
        {
            let taken = kind.clean(line, 0, row);
            if taken.cells < self.width || line.get(taken.bytes) != Some(&b'\n') {
                break;
            }
            (rows, last_start, last_end) = (rows + 1, last_end + 1, last_end + 1 + taken.bytes);
            cells = cells.part_mut(self.width..)?;
        }
        if rows > 0 {
            input.stream.skip_lines(last_start, rows);
            input.stream.skip(last_end - last_start);
            self.done += rows;
        }
        Ok(cells)
    }

    #[inline(never)]
    fn read_row<T>(
        &mut self,
        input: &mut Reader,
        kind: &impl Cells<T>,
        row: &mut [T],
    ) -> Result<(), Stop> {
        self.open_row(input)?;
        let mut column = 0;
        loop {
            let rest = row.part_mut(column..)?;
            let mut taken = Taken::default();
            if input.hurries() {
                taken = kind.clean(input.stream.unread()?, column, rest);
                input.stream.skip(taken.bytes);
            }
            if taken.cells == 0 {
                *rest.at_mut(0)? = kind.careful(input, column)?;
            }
            column += taken.cells.max(1);
            if !self.continue_row(input, column)? {
                return Ok(());
            }
        }
    }

    #[inline(never)]
    fn open_row(&mut self, input: &mut Reader) -> Result<(), Stop> {
        self.done += 1;
        if input.line().seek()?.is_none() {
            return Err(input.unexpected(&format_args!("row {} of {}", self.done, self.height)));
        }
        Ok(())
    }

    /// Moves to the next cell, unless the row is full with `cells`.
    #[inline(never)]
    fn continue_row(&self, input: &mut Reader, cells: usize) -> Result<bool, Stop> {
        let (row, width, end) = (self.done, self.width, input.place());
        if cells < width {
            return match input.skip_blanks(Remarks::AfterBlank)? {
                Some(_) => Ok(true),
                None => Err(input.refuse(
                    end,
                    format_args!("expected {width} cells on the line of row {row}, found {cells}"),
                )),
            };
        }
        let shares_header = end.line == input.last.line;
        if input.word_byte()?.is_some()
            || (!shares_header && input.skip_blanks(Remarks::AfterBlank)?.is_some())
        {
            return Err(input.unexpected(&format_args!("row {row} to end after cell {width}")));
        }
        Ok(false)
    }
}

impl Reader<'_> {
    /// Takes a small square of letters that starts on the next line, if it has this side, and is
    /// plain and all buffered. [`Self::square`] then lends it, so that it need not be copied.
    #[inline(always)]
    pub(crate) fn skip_square(&mut self, side: usize, alphabet: &Alphabet) -> Result<bool, Bug> {
        let is_there = self.hurries()
            && (1..63).contains(&side)
            && clean::is_square(self.stream.unread()?, side, &alphabet.hard);
        if is_there {
            self.stream.skip_lines(side * side, side);
            self.stream.skip(side);
        }
        Ok(is_there)
    }

    /// The square that has just been skipped, with a line end between its rows.
    #[inline(always)]
    pub(crate) fn square(&self, side: usize) -> Result<&[u8], Bug> {
        self.stream.behind(side * side + side - 1)
    }

    /// Reads the first row of a square of letters, and gives its length. That row is one word, or
    /// the whole line if the word is one letter. `room` gets as much of it as fits.
    #[inline(never)]
    pub(crate) fn first_row(
        &mut self,
        alphabet: &Alphabet,
        side: &Field,
        room: &mut [u8],
    ) -> Result<usize, Stop> {
        if self.line().seek()?.is_none() {
            return Err(self.unexpected(&"the first row of a board"));
        }
        let (start, mut length, mut is_spaced) = (self.place(), 0, false);
        loop {
            let letter = alphabet.careful(self, length)?;
            if let Some(slot) = room.get_mut(length) {
                *slot = letter;
            }
            length += 1;
            self.hold_length(start, side, length as u64)?;
            if self.word_byte()?.is_none() {
                is_spaced |= length == 1;
                if !is_spaced || self.skip_blanks(Remarks::AfterBlank)?.is_none() {
                    break;
                }
            }
        }
        self.hold_to_judge(start, side, length as i128);
        Rows::after_first(length).continue_row(self, length)?;
        Ok(length)
    }
}
