//! swea-1215: `L`, then a square board of letters.

use super::board;
use super::prelude::*;
use crate::solvers::palindromes;

const LENGTH: Field = Field::new("L", "the length L").judge(1, 8).hard(1, u32::MAX as u64);
const SIDE: Field = board::side(8);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1215",
    site: Site::Swea,
    about: About::new("회문1", "palindromes of one length", &[&LENGTH, &SIDE]),
    framing: Framing::Ten,
    most_cases: 10,
    largest: || board::scratch_size(SIDE.largest(), 1),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

#[inline(always)]
fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let length = input.value(&LENGTH)?;
    let count = board::read_then(
        input,
        memory,
        &SIDE,
        #[inline(always)]
        |board, scratch| palindromes::count(board, length, scratch),
    )?;
    answer.number(Some(count));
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
        let length = input.value(&LENGTH)?;
        let (board, scratch) = board::read(input, memory, &SIDE, 2)?;
        let side = board.width();
        let (marks, scratch) = scratch.split_at_mut(side * side);
        page.number(Some(palindromes::count(board, length, scratch)?), |sheet| match sheet {
            Sheet::Json(json) => Ok(json.key("windows").list(|json| {
                palindromes::witness(board, length, scratch, |window| {
                    json.object(|json| members(json, window));
                })
            })?),
            Sheet::Picture(picture) => {
                marks.fill(0);
                palindromes::witness(board, length, scratch, |window| {
                    cells_of(window).for_each(|(row, column)| marks[row * side + column] = 1);
                })?;
                writeln!(picture, "The cells that lie in a palindrome of length {length}:");
                draw(picture, board, |row, column| Ok(marks.at(row * side + column)? == 1))?;
                Ok(palindromes::witness(board, length, scratch, |window| {
                    describe(picture, board, window)
                })?)
            }
        })
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let length = draft.any_value(&LENGTH);
        draft.line(&[length]);
        board::generate(draft, &SIDE, length);
        Ok(())
    }
}
