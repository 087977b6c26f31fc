//! boj-16946: `N M`, then N rows of M characters, `0` open and `1` wall.

use super::prelude::*;
use crate::checked::copy;
use crate::solvers::rooms::{self, MAX_SIDE, Map, Packing, Wall};
use crate::vector::select;

const HEIGHT: Field = Field::new("N", "the height N").judge(1, 1000).hard(1, MAX_SIDE as u64);
const WIDTH: Field = Field::new("M", "the width M").judge(1, 1000).hard(1, MAX_SIDE as u64);
const CELLS: Alphabet = Alphabet::new("a cell, 0 or 1", &[b"01"]);

pub(super) static PROBLEM: Problem = Problem {
    id: "boj-16946",
    site: Site::Boj,
    about: About::new("벽 부수고 이동하기 4", "room sizes behind each wall", &[&HEIGHT, &WIDTH]),
    framing: Framing::Single,
    most_cases: 1,
    largest: || {
        let (height, width) = (HEIGHT.largest(), WIDTH.largest());
        map_and(height, width, scratch_size(height, width)?)
    },
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

/// The most cells that are solved the frugal way, which takes seconds for so many. A larger map must
/// have the scratch of the fast way, so that a bound on memory is also one on time.
const MOST_FRUGAL_CELLS: usize = 20_000 * 20_000;

fn scratch_size(height: usize, width: usize) -> Result<ScratchSize, Error> {
    match rooms::scratch_size(height, width)? {
        size if height * width <= MOST_FRUGAL_CELLS => Ok(size),
        ScratchSize { least, best } if best > least => Ok(best.into()),
        // This machine cannot address the best.
        _ => Err(Error::TooLarge),
    }
}

/// The map at a bit a cell, and the `rest`, which first holds each row as it is read.
fn map_and(height: usize, width: usize, rest: ScratchSize) -> Result<ScratchSize, Error> {
    table_and::<u8>(height, Packing::LowBitFirst.row_bytes(width), rest)
}

#[inline(always)]
fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
    rest: fn(usize, usize) -> Result<ScratchSize, Error>,
) -> Result<(Map<'a>, &'a mut [u8]), Halt> {
    let (height, width) = (input.value(&HEIGHT)?, input.value(&WIDTH)?);
    let stride = Packing::LowBitFirst.row_bytes(width);
    let scratch = reserve(memory, map_and(height, width, rest(height, width)?)?, 0)?;
    let (bits, rest) = split::<u8>(scratch, height * stride)?;
    let (mut rows, line) = (Rows::new(height, width), rest.part_mut(..width.next_multiple_of(64))?);
    line.fill(0);
    for row in 0..height {
        rows.read(input, &CELLS, line.part_mut(..width)?)?;
        pack(line, bits.part_mut(row * stride..)?.part_mut(..stride)?);
    }
    Ok((Map::new(bits, height, width, stride, Packing::LowBitFirst, Wall::Zero)?, rest))
}

/// One bit for each character, set for an open cell.
#[inline(always)]
fn pack(characters: &[u8], bits: &mut [u8]) {
    for (bits, characters) in bits.chunks_mut(8).zip(characters.as_chunks::<64>().0) {
        let open = select(|cell| characters[cell] == b'0').to_le_bytes();
        match bits.first_chunk_mut() {
            Some(whole) => *whole = open,
            None => copy(&open, bits),
        }
    }
}

#[inline(always)]
fn solve(input: &mut Reader, memory: &mut dyn Provider, mut answer: Answer) -> Result<(), Halt> {
    let (map, scratch) = read(input, memory, scratch_size)?;
    let mut rows = rooms::Rows::new(map, scratch)?;
    while let Some(digits) = rows.next_digits()? {
        answer.row(digits)?;
    }
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;

    /// A number for each cell, and what the answer or the witness needs.
    fn scratch_size(height: usize, width: usize) -> Result<ScratchSize, Error> {
        let answer = rooms::scratch_size(height, width)?.best;
        table_and::<u32>(height, width, answer.max(rooms::witness_scratch_size(height, width)?))
    }

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (map, scratch) = read(input, memory, scratch_size)?;
        let answer = |sheet: Sheet, scratch: &mut [u8]| match sheet {
            Sheet::Json(json) => {
                json.list(|json| for_each_row(map, scratch, |row| json.string(joined(row, ""))))
            }
            Sheet::Picture(picture) => {
                writeln!(picture);
                for_each_row(map, scratch, |row| writeln!(picture, "  {}", joined(row, "")))
            }
        };
        page.parts(scratch, answer, |sheet, scratch| match sheet {
            Sheet::Json(json) => Ok(json.key("rooms").list(|json| {
                rooms::witness(map, scratch, |room| {
                    let (first, last) = (room.top_left, room.bottom_right);
                    json.object(|json| {
                        json.key("at").position(room.at);
                        json.key("size").value(room.size);
                        json.key("box").values([first.row, first.column, last.row, last.column]);
                    });
                })
            })?),
            Sheet::Picture(picture) => draw(picture, map, scratch),
        })
    }

    fn for_each_row(map: Map, scratch: &mut [u8], mut each: impl FnMut(&[u8])) -> Result<(), Halt> {
        let mut rows = rooms::Rows::new(map, scratch)?;
        while let Some(digits) = rows.next_digits()? {
            each(digits);
        }
        Ok(())
    }

    fn draw(picture: &mut Picture, map: Map, scratch: &mut [u8]) -> Result<(), Halt> {
        // A wall holds its size, and an open cell the number of its room, inverted.
        let (marks, scratch) = split::<u32>(scratch, map.height() * map.width())?;
        let mut rows = rooms::Rows::new(map, scratch)?;
        for marks in marks.chunks_mut(map.width()) {
            copy(rows.next_sizes()?.ok_or(Error::Internal)?, marks);
        }
        rooms::number_cells(map, scratch, &mut |at, room| {
            marks.at_mut(at.row * map.width() + at.column).map(|mark| *mark = !room)
        })?;
        let letter = |room: u32| char::from(b'a' + (room % 26) as u8);

        writeln!(picture, "Rooms are letters. A wall shows 1 plus the distinct rooms beside it:");
        picture.grid((map.height(), map.width()), |row, column| {
            match marks.at(row * map.width() + column)? {
                size if size as usize <= marks.len() => Cell::new(Tone::Strong, size),
                room => Cell::new(Tone::Numbered(!room as usize), letter(!room)),
            }
        })?;
        let mut number = 0;
        Ok(rooms::witness(map, scratch, |room| {
            let name = picture.paint(Tone::Numbered(number as usize), letter(number));
            writeln!(
                picture,
                "Room {name} starts at {} and has size {}.",
                Place(room.at),
                room.size
            );
            number += 1;
        })?)
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let (height, width) =
            (draft.extent(Slot::Height, &HEIGHT), draft.extent(Slot::Width, &WIDTH));
        draft.line(&[height, width]);
        let (shape, period) = (draft.roll((0, 11)), draft.roll((2, 9)));
        let density = draft.pick([10, 25, 40, 40, 50, 70]);
        draft.letters((height, width), |draft, row, column| {
            let ring = row.min(column).min(height - 1 - row).min(width - 1 - column);
            let is_wall = match shape {
                // A checkerboard: the most rooms.
                0 => (row + column + period) % 2 == 0,
                // A comb: one room, which joins up only in the last row.
                1 => column % 2 == 1 && row + 1 < height,
                // A spiral: one long, thin room.
                2 => (ring % 2 == 1) != (row == ring + 1 && column == ring && 2 * row < height),
                // Pillars: many walls, each ringed by the same large room.
                3 => row % 2 == 1 && column % 2 == 1,
                // Chambers with a few doors.
                4 => (row % period == 0 || column % period == 0) && draft.percent(90),
                // Almost all walls or almost none.
                5 => draft.percent(2) != (period % 2 == 0),
                _ => draft.percent(density),
            };
            b'0' + draft.cell(row, column, (0, 1), is_wall.into()) as u8
        });
        Ok(())
    }
}
