//! swea-5648: `N`, then N lines `x y direction energy`.

use super::prelude::*;
use crate::solvers::atoms::{self, Atom, MAX_ATOMS, MAX_COORDINATE};

const ATOMS: Field =
    Field::new("N", "the number of atoms N").judge(1, 1000).hard(1, MAX_ATOMS as u64);
const X: Field = coordinate("x", "an atom's x");
const Y: Field = coordinate("y", "an atom's y");
const DIRECTION: Field = Field::new("direction", "a direction").judge(0, 3).hard(0, 3);
const ENERGY: Field = Field::new("energy", "an energy").judge(1, 100).hard(0, u32::MAX as u64);

const fn coordinate(name: &'static str, meaning: &'static str) -> Field {
    Field::new(name, meaning)
        .judge(-1000, 1000)
        .hard(-(MAX_COORDINATE as i64), MAX_COORDINATE as u64)
}

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-5648",
    site: Site::Swea,
    about: About::new(
        "원자 소멸 시뮬레이션",
        "energy of colliding atoms",
        &[&ATOMS, &X, &Y, &DIRECTION, &ENERGY],
    ),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || scratch_size(ATOMS.largest()),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

/// The line and column of an atom, from those of its case. Only the solver finds two atoms on one
/// point, and the error should name the second.
type Offset = [u32; 2];

fn scratch_size(count: usize) -> Result<ScratchSize, Error> {
    table_and::<Atom>(1, count, table_and::<Offset>(1, count, atoms::scratch_size(count)?)?)
}

/// The atoms, the energy that they release, and the solver's scratch.
fn read<'a>(
    input: &mut Reader,
    memory: &'a mut dyn Provider,
) -> Result<(&'a [Atom], u64, &'a mut [u8]), Halt> {
    let (count, mut place) = (input.value(&ATOMS)?, input.last);
    let (atoms, scratch) = split::<Atom>(reserve(memory, scratch_size(count)?, 0)?, count)?;
    let (offsets, scratch) = split::<Offset>(scratch, count)?;
    for (atom, offset) in atoms.iter_mut().zip(&mut *offsets) {
        let x = input.line().value(&X)?;
        *offset = [input.last.line - place.line, input.last.column]
            .map(|n| n.min(u32::MAX.into()) as u32);
        *atom = Atom {
            x,
            y: input.value(&Y)?,
            direction: input.value(&DIRECTION)?,
            energy: input.value(&ENERGY)?,
        };
    }
    match atoms::released_energy(atoms, scratch) {
        Err(Error::SamePoint { first, second }) => {
            let ([earlier, _], [lines, column]) = (offsets.at(first)?, offsets.at(second)?);
            let earlier = place.line + u64::from(earlier);
            (place.line, place.column) = (place.line + u64::from(lines), column.into());
            let cause =
                format_args!("expected a free point, found that of the atom on line {earlier}");
            Err(input.refuse(place, cause).into())
        }
        energy => Ok((atoms, energy?, scratch)),
    }
}

fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    answer.number(Some(read(input, memory)?.1));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use core::fmt;

    use super::*;

    /// Displays half of a number.
    struct Half(i64);

    impl fmt::Display for Half {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
            write!(f, "{sign}{}{}", size / 2, if size % 2 == 1 { ".5" } else { "" })
        }
    }

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (atoms, energy, scratch) = read(input, memory)?;
        page.number(Some(energy), |sheet| {
            match sheet {
                Sheet::Json(json) => {
                    json.key("collisions").list(|json| {
                        atoms::witness(atoms, scratch, |collision| {
                            json.object(|json| {
                                json.key("time").value(Half(collision.twice_time.into()));
                                json.key("x").value(Half(collision.twice_x));
                                json.key("y").value(Half(collision.twice_y));
                                json.key("atoms").values(collision.atoms);
                            });
                        })
                    })?;
                }
                Sheet::Picture(picture) => {
                    let mut left = atoms.len();
                    atoms::witness(atoms, scratch, |collision| {
                        let [time, x, y] = [collision.twice_time.into(), collision.twice_x, collision.twice_y].map(Half);
                        let who = picture.paint(Tone::Marked, joined(&collision.atoms, ", "));
                        let energies = joined(collision.atoms.iter().map(|&atom| atoms[atom as usize].energy), " + ");
                        writeln!(picture, "  At {time} s, atoms {who} meet at x = {x}, y = {y} and release {energies}.");
                        left -= collision.atoms.len();
                    })?;
                    writeln!(picture, "Atoms count from 0. Of {}, {left} never collide.", atoms.len());
                }
            }
            Ok(())
        })
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    const FAR: i32 = X.judge.max as i32;
    const CODES: usize = 2 * FAR as usize + 1;

    /// Coordinates are drawn as 0, 1, −1, 2, −2 and so on, so that less is nearer to 0.
    const fn decode(code: usize) -> i32 {
        if code % 2 == 1 { code.div_ceil(2) as i32 } else { -((code / 2) as i32) }
    }

    const fn encode(coordinate: i32) -> usize {
        2 * coordinate.unsigned_abs() as usize - (coordinate > 0) as usize
    }

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let count = draft.extent(Slot::Height, &ATOMS);
        draft.line(&[count]);
        let (shape, crowded) = (draft.roll((0, 5)), 1 + count.isqrt());
        let mut taken = [[0_u16; 2]; ATOMS.largest()];
        for row in 0..count {
            let direction = draft.roll(DIRECTION.range());
            let [mut x, mut y] = match shape {
                // Anywhere, so that few meet and a simulation runs to its end.
                0 => [0; 2].map(|_| draft.roll((0, CODES - 1))),
                // At the edges, to meet as late as can be.
                1 => [0; 2].map(|_| CODES - 1 - draft.roll((0, crowded - 1))),
                // Aimed at a few points, to meet in threes and fours.
                2 => {
                    let [x, y] = [0; 2].map(|_| decode(draft.roll((0, crowded / 4))));
                    let away = draft.roll((1, crowded / 2)) as i32;
                    [[x, y - away], [x, y + away], [x + away, y], [x - away, y]][direction]
                        .map(encode)
                }
                // On one line, where partners are taken by others.
                3 => [draft.roll((0, (2 * count).min(CODES - 1))), 0],
                _ => [0; 2].map(|_| draft.roll((0, crowded))),
            };
            (x, y) = (draft.cell(row, 0, (0, CODES - 1), x), draft.cell(row, 1, (0, CODES - 1), y));
            while taken[..row].contains(&[x as u16, y as u16]) {
                x = (x + 1) % CODES;
            }
            taken[row] = [x as u16, y as u16];
            let energy = draft.any(ENERGY.range());
            let rest = [
                draft.cell(row, 2, DIRECTION.range(), direction),
                draft.cell(row, 3, ENERGY.range(), energy),
            ];
            write!(draft.out, "{} {} ", decode(x), decode(y));
            draft.line(&rest);
        }
        Ok(())
    }
}
