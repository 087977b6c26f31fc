//! swea-2105: `N`, then N rows of N kinds.

use super::prelude::*;
use crate::solvers::tour::{self, MAX_SIDE};

const SIDE: Field = Field::new("N", "the side N").judge(4, 20).hard(1, MAX_SIDE as u64);
const KIND: Field = Field::new("kind", "a kind").judge(1, 100).hard(0, u16::MAX as u64);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-2105",
    site: Site::Swea,
    about: About::new(
        "디저트 카페",
        "longest tilted rectangle of distinct values",
        &[&SIDE, &KIND],
    ),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || {
        let side = SIDE.largest();
        table_and::<u16>(side, side, tour::scratch_size(side, side)?)
    },
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

#[inline(always)]
fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
) -> Result<(Grid<'a, u16>, &'a mut [u8]), Halt> {
    let side = input.value(&SIDE)?;
    read_grid(input, memory, (side, side), &|_| KIND, tour::scratch_size(side, side)?)
}

#[inline(always)]
fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (kinds, scratch) = read(input, memory)?;
    answer.number(tour::longest(kinds, scratch)?);
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;
    use crate::grid::Position;

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (kinds, scratch) = read(input, memory)?;
        let tour = tour::witness(kinds, scratch)?;
        let path = || tour.iter().flat_map(tour::Tour::path);
        page.number(tour.map(|tour| tour.length()), |sheet| {
            match sheet {
                Sheet::Json(json) => {
                    json.key("path").list(|json| path().for_each(|at| json.position(at)))
                }
                Sheet::Picture(picture) => {
                    match tour {
                        Some(tour) => {
                            let met =
                                joined(path().flat_map(|at| kinds.at(at.row, at.column)), ", ");
                            writeln!(
                                picture,
                                "Clockwise from {}, the tour meets {met}:",
                                Place(tour.top)
                            );
                        }
                        None => writeln!(picture, "No tour fits, or each meets some kind twice:"),
                    }
                    picture.grid((kinds.height(), kinds.width()), |row, column| {
                        Cell::marked(
                            path().any(|at| at == Position { row, column }),
                            kinds.at(row, column)?,
                        )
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
        let (side, most) = (draft.extent(Slot::Side, &SIDE), KIND.largest());
        draft.line(&[side]);
        let (shape, variety) = (draft.roll((0, 7)), draft.pick([2, 5, 9, 20, most, most]));
        let (first, repeats) = (draft.any((1, most + 1 - variety)), draft.pick([0, 5, 20]));
        draft.numbers((side, side), |draft, row, column| {
            let kind = match shape {
                // Each row is one kind: long walks, none of which closes.
                0 => 1 + row,
                // Kinds that repeat as seldom as can be, for the longest tours.
                1 | 2 if !draft.percent(repeats) => 1 + (first + (row * side + column) / 2) % most,
                _ => draft.roll((first, first + variety - 1)),
            };
            draft.cell(row, column, KIND.range(), kind)
        });
        Ok(())
    }
}
