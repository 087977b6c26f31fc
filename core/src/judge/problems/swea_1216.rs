//! swea-1216: the number of the case, then a square board of letters.

use super::board;
use super::prelude::*;
use crate::solvers::palindromes;

const SIDE: Field = board::side(100);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1216",
    site: Site::Swea,
    about: About::new("회문2", "longest palindrome", &[&SIDE]),
    framing: Framing::Numbered,
    most_cases: 10,
    largest: || board::scratch_size(SIDE.largest(), 1),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (board, scratch) = board::read(input, memory, &SIDE, 1)?;
    answer.number(Some(palindromes::longest(board, scratch)?.length as u64));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::board::explanation::{cells_of, describe, draw, members};
    use super::*;

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (board, scratch) = board::read(input, memory, &SIDE, 1)?;
        let window = palindromes::longest(board, scratch)?;
        page.number(Some(window.length), |sheet| {
            match sheet {
                Sheet::Json(json) => members(json, window),
                Sheet::Picture(picture) => {
                    describe(picture, board, window);
                    let (bottom, right) = cells_of(window).last().ok_or(Error::Internal)?;
                    let (rows, columns) = (window.at.row..=bottom, window.at.column..=right);
                    draw(picture, board, |row, column| {
                        Ok(rows.contains(&row) && columns.contains(&column))
                    })?;
                }
            }
            Ok(())
        })
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let longest = if draft.size == Size::Small { 6 } else { SIDE.largest() };
        let length = draft.any((1, longest));
        board::generate(draft, &SIDE, length);
        Ok(())
    }
}
