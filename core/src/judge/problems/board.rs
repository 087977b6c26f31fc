//! The square board of letters that swea-1215 and swea-1216 share. Its first row gives its side.

use super::prelude::*;
use crate::solvers::palindromes::{self, MAX_SIDE};

const LETTERS: Alphabet =
    Alphabet::new("a visible ASCII character", &[b"!~"]).judge("A, B or C", &[b"AC"]);

/// The side, for a judge that always gives `judge`.
pub(super) const fn side(judge: u8) -> Field {
    Field::new("side", "the side of the board")
        .judge(judge as i64, judge as u64)
        .hard(1, MAX_SIDE as u64)
}

/// `planes` bytes for each cell, the first of which is its letter, and the solver's scratch.
#[inline(always)]
pub(super) fn scratch_size(side: usize, planes: usize) -> Result<ScratchSize, Error> {
    let solver = palindromes::scratch_size(side, side)?;
    Ok((planes * side * side + solver).into())
}

/// Gives `then` the board and the scratch. A plain board of the judge's side is not copied, and
/// `then` is compiled for that side.
#[inline(always)]
pub(super) fn read_then<T>(
    input: &mut Reader,
    memory: &mut dyn Provider,
    field: &Field,
    then: impl Fn(Grid<u8>, &mut [u8]) -> Result<T, Error>,
) -> Result<T, Halt> {
    let side = field.largest();
    if input.skip_square(side, &LETTERS)? {
        let board = Grid::with_stride(input.square(side)?, side, side, side + 1)?;
        return Ok(then(board, reserve(memory, scratch_size(side, 1)?, 0)?)?);
    }
    let (board, scratch) = read(input, memory, field, 1)?;
    Ok(then(board, scratch)?)
}

/// Reads a board of any form into the start of the scratch, and gives it with the rest.
#[inline(never)]
pub(super) fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
    field: &Field,
    planes: usize,
) -> Result<(Grid<'a, u8>, &'a mut [u8]), Halt> {
    let side = input.first_row(&LETTERS, field, room(memory, MAX_SIDE))?;
    let scratch = reserve(memory, scratch_size(side, planes)?, side)?;
    let (cells, scratch) = scratch.split_at_mut_checked(side * side).ok_or(Error::Internal)?;
    Rows::after_first(side).read(input, &LETTERS, cells.part_mut(side..)?)?;
    Ok((Grid::new(cells, side, side)?, scratch))
}

#[cfg(feature = "explain")]
pub(super) mod explanation {
    use super::*;
    use crate::error::Bug;
    use crate::judge::explain::Json;
    use crate::solvers::palindromes::{Direction, Window};

    fn direction(window: Window) -> &'static str {
        if window.direction == Direction::Across { "across" } else { "down" }
    }

    /// The rows and columns of a window's cells.
    pub(in super::super) fn cells_of(
        window: Window,
    ) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..window.length).map(move |step| match window.direction {
            Direction::Across => (window.at.row, window.at.column + step),
            Direction::Down => (window.at.row + step, window.at.column),
        })
    }

    pub(in super::super) fn members(json: &mut Json, window: Window) {
        json.key("at").position(window.at);
        json.key("direction").string(direction(window));
    }

    pub(in super::super) fn describe(picture: &mut Picture, board: Grid<u8>, window: Window) {
        let letters =
            cells_of(window).flat_map(|(row, column)| board.at(row, column).map(char::from));
        let word = picture.paint(Tone::Marked, joined(letters, ""));
        writeln!(picture, "{word} runs {} from {}.", direction(window), Place(window.at));
    }

    pub(in super::super) fn draw(
        picture: &mut Picture,
        board: Grid<u8>,
        is_marked: impl Fn(usize, usize) -> Result<bool, Bug>,
    ) -> Result<(), Bug> {
        picture.grid((board.height(), board.width()), |row, column| {
            Cell::marked(is_marked(row, column)?, char::from(board.at(row, column)?))
        })
    }
}

/// Writes a board, with a palindrome of `length` planted in it, often against an edge.
#[cfg(feature = "generate")]
pub(super) fn generate(draft: &mut Draft, field: &Field, length: usize) {
    let side = field.largest();
    let (is_down, line, start) =
        (draft.percent(50), draft.any((0, side - 1)), draft.any((0, side - length)));
    let (shape, mut planted) = (draft.roll((0, 7)), [0; u8::MAX as usize]);
    for i in 0..length.div_ceil(2) {
        let letter = draft.roll((0, 2));
        (planted[i], planted[length - 1 - i]) = (letter as u8, letter as u8);
    }
    draft.letters((side, side), |draft, row, column| {
        // Cells count from a board with no palindrome but single letters, which is the plainest.
        let plain = (row + column) % 3;
        let (index, along) = if is_down { (column, row) } else { (row, column) };
        let letter = match shape {
            _ if index == line && (start..start + length).contains(&along) => {
                planted[along - start].into()
            }
            0 | 1 => plain,
            2 => usize::from(draft.percent(5)),
            3 | 4 => draft.roll((0, 1)),
            _ => draft.roll((0, 2)),
        };
        b'A' + ((draft.cell(row, column, (0, 2), (letter + 3 - plain) % 3) + plain) % 3) as u8
    });
}
