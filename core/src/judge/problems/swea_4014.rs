//! swea-4014: `N X`, then N rows of N heights.

use super::prelude::*;
use crate::solvers::runways::{self, MAX_SIDE, Survey};

const SIDE: Field = Field::new("N", "the side N").judge(6, 20).hard(1, MAX_SIDE as u64);
const RAMP: Field = Field::new("X", "the ramp's length X").judge(2, 4).hard(1, u32::MAX as u64);
const HEIGHT: Field = Field::new("height", "a height").judge(1, 6).hard(0, u16::MAX as u64);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-4014",
    site: Site::Swea,
    about: About::new("활주로 건설", "lines that ramps can level", &[&SIDE, &RAMP, &HEIGHT]),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || scratch_size(SIDE.largest()),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

/// Only one row is held at a time.
fn scratch_size(side: usize) -> Result<ScratchSize, Error> {
    table_and::<u16>(1, side, runways::scratch_size(side)?)
}

fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (side, ramp) = (input.value(&SIDE)?, input.value(&RAMP)?);
    let (row, scratch) = split(reserve(memory, scratch_size(side)?, 0)?, side)?;
    let (mut rows, mut survey) = (Rows::new(side, side), Survey::new(side, ramp, scratch)?);
    let mut count = 0;
    for _ in 0..side {
        rows.read(input, &|_| HEIGHT, row)?;
        count += u64::from(survey.add_row(row)?);
    }
    answer.number(Some(count + survey.columns().count() as u64));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;
    use crate::solvers::runways::Line;

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (side, ramp) = (input.value(&SIDE)?, input.value(&RAMP)?);
        let rest = table_and::<u8>(2, side, runways::scratch_size(side)?)?;
        let (heights, scratch) = read_grid(input, memory, (side, side), &|_| HEIGHT, rest)?;
        let (marks, scratch) = split::<u8>(scratch, 2 * side)?;
        marks.fill(0);
        runways::witness(heights, ramp, scratch, |line| match line {
            Line::Row(row) => marks[row] = 1,
            Line::Column(column) => marks[side + column] = 1,
        })?;
        let marks = &*marks;
        let marked = |first: usize| (0..side).filter(move |index| marks[first + index] == 1);
        let (rows, columns) = (marked(0), marked(side));
        page.number(Some(rows.clone().chain(columns.clone()).count()), |sheet| {
            match sheet {
                Sheet::Json(json) => {
                    json.key("rows").values(rows);
                    json.key("columns").values(columns);
                }
                Sheet::Picture(picture) => {
                    writeln!(
                        picture,
                        "Ramps of length {ramp} level the rows marked ← and the columns marked ↑:"
                    );
                    picture.grid((side + 1, side + 1), |row, column| {
                        let across = row < side && marks.at(row)? == 1;
                        let down = column < side && marks.at(side + column)? == 1;
                        let tone = if across || down { Tone::Marked } else { Tone::Faint };
                        match (row < side, column < side) {
                            (true, true) => Cell::new(tone, heights.at(row, column)?),
                            _ => Cell::new(
                                tone,
                                if across {
                                    "←"
                                } else if down {
                                    "↑"
                                } else {
                                    "·"
                                },
                            ),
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
        let (side, ramp) = (draft.extent(Slot::Side, &SIDE), draft.any_value(&RAMP));
        draft.line(&[side, ramp]);
        // Each line is a run of terraces, most of them about as long as one ramp or two.
        let mut lines = [[0_u8; SIDE.largest()]; SIDE.largest()];
        for line in &mut lines {
            let (mut height, mut left) = (draft.any(HEIGHT.range()), draft.roll((1, ramp + 1)));
            for cell in line {
                if left == 0 {
                    let changed =
                        (height + draft.pick([0, 1, 1, 1, 1, 3, 3, 3, 3, 4])).saturating_sub(2);
                    height = changed.clamp(1, HEIGHT.largest());
                    left = draft.pick([
                        1,
                        ramp - 1,
                        ramp,
                        ramp,
                        ramp + 1,
                        2 * ramp - 1,
                        2 * ramp,
                        side,
                    ]);
                }
                (*cell, left) = (height as u8, left - 1);
            }
        }
        let shape = draft.roll((0, 4));
        draft.numbers((side, side), |draft, row, column| {
            let height = match shape {
                0 => (lines[0][row] + lines[1][column]).saturating_sub(lines[1][0]),
                1 | 2 => lines[row][column],
                _ => lines[column][row],
            };
            draft.cell(row, column, HEIGHT.range(), height.into())
        });
        Ok(())
    }
}
