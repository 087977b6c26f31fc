//! swea-1949: `N K`, then N rows of N heights.

use super::prelude::*;
use crate::solvers::trail::{self, MAX_DEPTH, MAX_SIDE};

const SIDE: Field = Field::new("N", "the side N").judge(3, 8).hard(1, MAX_SIDE as u64);
const DEPTH: Field = Field::new("K", "the depth K").judge(1, 5).hard(0, MAX_DEPTH as u64);
const HEIGHT: Field = Field::new("height", "a height").judge(1, 20).hard(0, u16::MAX as u64);
const PEAKS: Field = Field::new("peaks", "the number of highest cells")
    .judge(1, 5)
    .hard(1, (MAX_SIDE * MAX_SIDE) as u64);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1949",
    site: Site::Swea,
    about: About::new(
        "등산로 조성",
        "longest descent with one cut",
        &[&SIDE, &DEPTH, &HEIGHT, &PEAKS],
    ),
    framing: Framing::Counted,
    most_cases: 51,
    largest: || table_and::<u16>(SIDE.largest(), SIDE.largest(), scratch_size(SIDE.largest())?),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

#[inline(always)]
fn scratch_size(side: usize) -> Result<ScratchSize, Error> {
    Ok(trail::scratch_size(side, side)?.into())
}

#[inline(always)]
fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
    rest: impl Fn(usize) -> Result<ScratchSize, Error>,
) -> Result<(Grid<'a, u16>, u32, &'a mut [u8]), Halt> {
    let (header, side, depth) = (input.place(), input.value(&SIDE)?, input.value(&DEPTH)?);
    let (heights, scratch) = read_grid(input, memory, (side, side), &|_| HEIGHT, rest(side)?)?;
    if input.is_checking() {
        let all = || (0..side).flat_map(|row| heights.row(row)).flatten();
        let top = all().max();
        input.hold_to_judge(
            header,
            &PEAKS,
            all().filter(|&height| Some(height) == top).count() as i128,
        );
    }
    Ok((heights, depth, scratch))
}

#[inline(always)]
fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (heights, depth, scratch) = read(input, memory, scratch_size)?;
    answer.number(Some(trail::longest(heights, depth, scratch)?));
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
        let with_arrows = |side| table_and::<u8>(side, side, scratch_size(side)?);
        let (heights, depth, scratch) = read(input, memory, with_arrows)?;
        page.number(Some(trail::longest(heights, depth, scratch)?), |sheet| match sheet {
            Sheet::Json(json) => {
                let trail = json
                    .key("path")
                    .list(|json| trail::witness(heights, depth, scratch, |at| json.position(at)))?;
                match trail.cut {
                    Some(cut) => json.key("cut").object(|json| {
                        json.key("at").position(cut.at);
                        json.key("to").value(cut.to);
                    }),
                    None => json.key("cut").value("null"),
                }
                Ok(())
            }
            Sheet::Picture(picture) => draw(picture, heights, depth, scratch),
        })
    }

    fn draw(
        picture: &mut Picture,
        heights: Grid<u16>,
        depth: u32,
        scratch: &mut [u8],
    ) -> Result<(), Halt> {
        const ARROWS: [char; 6] = [' ', '↑', '↓', '←', '→', '*'];
        let side = heights.width();
        let (arrows, scratch) = split::<u8>(scratch, side * side)?;
        arrows.fill(0);
        let (mut start, mut last) = (None, None::<Position>);
        let trail = trail::witness(heights, depth, scratch, |at| {
            if let Some(last) = last.replace(at) {
                arrows[last.row * side + last.column] = match at.row == last.row {
                    true => 3 + u8::from(at.column > last.column),
                    false => 1 + u8::from(at.row > last.row),
                };
            }
            arrows[at.row * side + at.column] = 5;
            start.get_or_insert(at);
        })?;
        let start = Place(start.ok_or(Error::Internal)?);
        writeln!(picture, "The trail starts at {start}, follows the arrows and ends at the *:");
        picture.grid((side, side), |row, column| {
            let (height, arrow) = (heights.at(row, column)?, arrows.at(row * side + column)?);
            let (tone, arrow) =
                (if arrow == 0 { Tone::Faint } else { Tone::Marked }, ARROWS.at(arrow.into())?);
            match trail.cut.filter(|cut| cut.at == Position { row, column }) {
                Some(cut) => Cell::new(Tone::Special, format_args!("[{}]{arrow}", cut.to)),
                None => Cell::new(tone, format_args!("{height}{arrow}")),
            }
        })?;
        match trail.cut {
            Some(cut) => {
                let from = heights.at(cut.at.row, cut.at.column)?;
                writeln!(
                    picture,
                    "The cell at {} is cut from {from} to {}.",
                    Place(cut.at),
                    cut.to
                );
            }
            None => writeln!(picture, "No cut makes a longer one."),
        }
        Ok(())
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let (side, depth) = (draft.extent(Slot::Side, &SIDE), draft.any_value(&DEPTH));
        draft.line(&[side, depth]);
        let (shape, top, bumps) =
            (draft.roll((0, 4)), draft.pick([2, 4, 8, 20, 20]), draft.pick([5, 30]));
        let summit = (draft.any((0, side - 1)), draft.any((0, side - 1)));
        let mut heights = [0; SIDE.largest() * SIDE.largest()];
        let heights = &mut heights[..side * side];
        for ((row, column), height) in cells(side, side).zip(&mut *heights) {
            let slope = match shape {
                // A mountain has the most trails, and a winding road the longest.
                0 => 20 - row.abs_diff(summit.0) - column.abs_diff(summit.1),
                1 => 20_usize.saturating_sub(
                    row * side + if row % 2 == 0 { column } else { side - 1 - column },
                ),
                _ => draft.roll((1, top)),
            };
            let proposal =
                if shape < 2 && draft.percent(bumps) { slope + draft.roll((0, 4)) } else { slope };
            *height = draft.cell(row, column, HEIGHT.range(), proposal);
        }
        // Where there are too many highest cells, the first rises or the last ones sink.
        let top = heights.iter().copied().max().ok_or(Error::Internal)?;
        if heights.iter().filter(|&&height| height == top).count() > PEAKS.largest() {
            let peaks = heights.iter_mut().filter(|height| **height == top);
            match top < HEIGHT.largest() {
                true => peaks.take(1).for_each(|height| *height += 1),
                false => peaks.skip(PEAKS.largest()).for_each(|height| *height -= 1),
            }
        }
        draft.numbers((side, side), |_, row, column| heights[row * side + column]);
        Ok(())
    }
}
