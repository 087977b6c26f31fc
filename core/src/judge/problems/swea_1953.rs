//! swea-1953: `N M R C L`, then N rows of M pipe types.

use super::prelude::*;
use crate::grid::Position;
use crate::solvers::pipes::{self, MAX_SIDE};
use crate::text::Digits;

const HEIGHT: Field = Field::new("N", "the height N").judge(5, 50).hard(1, MAX_SIDE as u64);
const WIDTH: Field = Field::new("M", "the width M").judge(5, 50).hard(1, MAX_SIDE as u64);
const ROW: Field = Field::new("R", "the start's row R").judge(0, 49).hard(0, MAX_SIDE as u64 - 1);
const COLUMN: Field =
    Field::new("C", "the start's column C").judge(0, 49).hard(0, MAX_SIDE as u64 - 1);
const HOURS: Field = Field::new("L", "the hours L").judge(1, 20).hard(0, u32::MAX as u64);
const PIPE: Field = Field::new("type", "a pipe's type").judge(0, 7).hard(0, 7);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1953",
    site: Site::Swea,
    about: About::new(
        "탈주범 검거",
        "cells reached through pipes",
        &[&HEIGHT, &WIDTH, &ROW, &COLUMN, &HOURS, &PIPE],
    ),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || {
        let (height, width) = (HEIGHT.largest(), WIDTH.largest());
        table_and::<u8>(height, width, scratch_size(height, width)?)
    },
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

struct Case<'a> {
    map: Grid<'a, u8>,
    start: Position,
    hours: u32,
}

fn scratch_size(height: usize, width: usize) -> Result<ScratchSize, Error> {
    Ok(pipes::scratch_size(height, width)?.into())
}

#[inline(always)]
fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
    rest: fn(usize, usize) -> Result<ScratchSize, Error>,
) -> Result<(Case<'a>, &'a mut [u8]), Halt> {
    let (height, width): (usize, usize) = (input.value(&HEIGHT)?, input.value(&WIDTH)?);
    let (row, place) = (input.value(&ROW.hard(0, height as u64 - 1))?, input.last);
    let (column, hours) = (input.value(&COLUMN.hard(0, width as u64 - 1))?, input.value(&HOURS)?);
    let (map, scratch) =
        read_grid(input, memory, (height, width), &Digits(PIPE), rest(height, width)?)?;
    if map.at(row, column)? == 0 {
        let cause = format_args!(
            "expected a pipe at the start, row {row} and column {column}, found type 0"
        );
        return Err(input.refuse(place, cause).into());
    }
    Ok((Case { map, start: Position { row, column }, hours }, scratch))
}

#[inline(always)]
fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (Case { map, start, hours }, scratch) = read(input, memory, scratch_size)?;
    answer.number(Some(pipes::reached(map, start, hours, scratch)?));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;

    const SHAPES: [char; 8] = ['·', '┼', '│', '─', '└', '┌', '┐', '┘'];

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let with_hours =
            |height, width| table_and::<u32>(height, width, scratch_size(height, width)?);
        let (Case { map, start, hours }, scratch) = read(input, memory, with_hours)?;
        let (first_hours, scratch) = split(scratch, map.height() * map.width())?;
        page.number(Some(pipes::witness(map, start, hours, scratch, first_hours)?), |sheet| {
            match sheet {
                Sheet::Json(json) => json.key("hours").list(|json| {
                    first_hours.chunks(map.width()).for_each(|row| json.values(row));
                }),
                Sheet::Picture(picture) => {
                    writeln!(
                        picture,
                        "Each pipe that is reached by hour {hours} has its hour before it:"
                    );
                    picture.grid((map.height(), map.width()), |row, column| {
                        let shape = SHAPES.at(map.at(row, column)?.into())?;
                        match first_hours.at(row * map.width() + column)? {
                            0 => Cell::new(Tone::Faint, shape),
                            1 => Cell::new(Tone::Special, format_args!("1{shape}")),
                            hour => Cell::new(Tone::Marked, format_args!("{hour}{shape}")),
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
        let (height, width) =
            (draft.extent(Slot::Height, &HEIGHT), draft.extent(Slot::Width, &WIDTH));
        let start = [(Slot::Row, height), (Slot::Column, width)].map(|(slot, side)| {
            let proposal = if draft.percent(25) { side / 2 } else { draft.any((0, side - 1)) };
            draft.settle(slot, (0, side - 1), proposal)
        });
        let hours =
            if draft.size == Size::Max { HOURS.largest() } else { draft.any(HOURS.range()) };
        let hours = draft.value(HOURS.range(), hours);
        draft.line(&[height, width, start[0], start[1], hours]);
        let (is_winding, crossings) = (draft.percent(10), draft.pick([0, 30, 60, 85, 100]));
        draft.numbers((height, width), |draft, row, column| {
            let pipe = match (is_winding, row % 2) {
                (true, odd) if column == 0 => 4 + odd,
                (true, odd) if column + 1 == width => 6 + odd,
                (true, _) => 3,
                _ if draft.percent(crossings) => 1,
                _ => draft.roll(PIPE.range()),
            };
            draft.cell(row, column, PIPE.range(), pipe).max(([row, column] == start).into())
        });
        Ok(())
    }
}
