//! swea-4012: `N`, then an N by N matrix with a zero diagonal.

use super::prelude::*;
use crate::solvers::split::{self as halves, MAX_ITEMS};

const ITEMS: Field =
    Field::new("N", "the number of items N").judge(4, 16).hard(2, MAX_ITEMS as u64).step(2);
const SCORE: Field = Field::new("S", "a score").judge(1, 20_000).hard(0, u32::MAX as u64);
const DIAGONAL: Field = Field::new("diagonal", "a score on the diagonal").judge(0, 0).hard(0, 0);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-4012",
    site: Site::Swea,
    about: About::new("요리사", "the most even split", &[&ITEMS, &SCORE, &DIAGONAL]),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || {
        let items = ITEMS.largest();
        table_and::<u32>(items, items, halves::scratch_size(items)?)
    },
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
) -> Result<(Grid<'a, u32>, &'a mut [u8]), Halt> {
    let items = input.value(&ITEMS)?;
    let size = table_and::<u32>(items, items, halves::scratch_size(items)?)?;
    let (scores, scratch) = split(reserve(memory, size, 0)?, items * items)?;
    let mut rows = Rows::new(items, items);
    for row in 0..items {
        let field = |column| if column == row { DIAGONAL } else { SCORE };
        rows.read(input, &field, scores.part_mut(row * items..)?.part_mut(..items)?)?;
    }
    Ok((Grid::new(scores, items, items)?, scratch))
}

fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (scores, scratch) = read(input, memory)?;
    answer.number(Some(halves::least_difference(scores, scratch)?));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (scores, scratch) = read(input, memory)?;
        let (split, items) = (halves::witness(scores, scratch)?, scores.height());
        let side = |item: usize| (split.half >> item) & 1 == 1;
        let half = |which: bool| (0..items).filter(move |&item| side(item) == which);
        page.number(Some(split.difference), |sheet| {
            match sheet {
                Sheet::Json(json) => json.key("half").values(half(true)),
                Sheet::Picture(picture) => {
                    for (which, brackets) in [(true, "[ ]"), (false, "( )")] {
                        let pairs = half(which)
                            .flat_map(|i| half(which).flat_map(move |j| scores.at(i, j)));
                        let (items, score) =
                            (joined(half(which), ", "), pairs.map(u64::from).sum::<u64>());
                        writeln!(
                            picture,
                            "The half of items {items} scores {score}, the sum of the {brackets}."
                        );
                    }
                    picture.grid((items, items), |i, j| {
                        match (scores.at(i, j)?, side(i), side(j)) {
                            (score, false, false) if i != j => {
                                Cell::new(Tone::Special, format_args!("({score})"))
                            }
                            (score, first, second) => {
                                Cell::marked(first && second && i != j, score)
                            }
                        }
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
        let (items, most) = (draft.extent(Slot::Side, &ITEMS), SCORE.largest());
        draft.line(&[items]);
        let range = draft.pick([(1, 2), (1, 9), (1, 100), (1, most), (1, most), (most - 9, most)]);
        // One item that outweighs the rest leaves no split even.
        let star = draft.percent(20).then(|| draft.any((0, items - 1)));
        draft.numbers((items, items), |draft, row, column| {
            let score =
                if star == Some(row) || star == Some(column) { most } else { draft.roll(range) };
            if row == column { 0 } else { draft.cell(row, column, SCORE.range(), score) }
        });
        Ok(())
    }
}
