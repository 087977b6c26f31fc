//! The answers of a row's walls, from three rows of cells that know their rooms.

use super::row::{LANES, Label, Row};
use crate::bits::{nonzero_bytes, ones};
use crate::checked::Checked;
use crate::cpu::{TUNED, dispatch};
use crate::error::Bug;

type Eight = [u32; LANES];

/// Writes the answer of each wall of the middle row, as `show` turns it, into `answers`. They are
/// all 0, and reach to the end of a vector.
#[inline(always)]
pub(super) fn settle<T>(
    window: &[Row; 3],
    open: &[u64],
    answers: &mut [T],
    show: impl Fn(u32) -> T,
) -> Result<(), Bug> {
    if TUNED {
        return dispatch(
            #[inline(always)]
            || by_eights(window, open, answers.as_chunks_mut().0, show),
        );
    }
    let [above, here, below] = window;
    for (answer, cell) in answers.iter_mut().zip(1..) {
        if here.names.at(cell)? == 0 {
            let (left, right) = (here.at(cell - 1)?, here.at(cell + 1)?);
            *answer = show(merged(above.at(cell)?, left, right, below.at(cell)?));
        }
    }
    Ok(())
}

/// Eight cells go as a vector, and eight with no wall among them are passed over.
#[inline(always)]
fn by_eights<T>(
    [above, here, below]: &[Row; 3],
    open: &[u64],
    answers: &mut [[T; LANES]],
    show: impl Fn(u32) -> T,
) -> Result<(), Bug> {
    let count = answers.len();
    let (up, down) = (Eights::of(above, 1, count)?, Eights::of(below, 1, count)?);
    let (left, right) = (Eights::of(here, 0, count)?, Eights::of(here, 2, count)?);
    let centre = Eights::of(here, 1, count)?;
    for (word, &open) in open.iter().enumerate() {
        for i in ones(nonzero_bytes(!open)).map(|bit| 8 * word + bit / 8) {
            // The last word may reach past the row.
            let Some(answers) = answers.get_mut(i) else { break };
            let mut sizes = [0; LANES];
            for (lane, size) in sizes.iter_mut().enumerate() {
                let merged = merged(
                    up.at(i, lane)?,
                    left.at(i, lane)?,
                    right.at(i, lane)?,
                    down.at(i, lane)?,
                );
                *size = unless(centre.at(i, lane)?.name != 0, merged);
            }
            answers.iter_mut().zip(sizes).for_each(|(answer, size)| *answer = show(size));
        }
    }
    Ok(())
}

/// One cell, and each of the rooms beside it once.
#[inline(always)]
const fn merged(a: Label, b: Label, c: Label, d: Label) -> u32 {
    (1 + a.size)
        + unless(b.name == a.name, b.size)
        + unless((c.name == a.name) | (c.name == b.name), c.size)
        + unless((d.name == a.name) | (d.name == b.name) | (d.name == c.name), d.size)
}

#[inline(always)]
const fn unless(is_left_out: bool, size: u32) -> u32 {
    if is_left_out { 0 } else { size }
}

/// The labels of a row from some place on, in eights.
struct Eights<'a> {
    names: &'a [Eight],
    sizes: &'a [Eight],
}

impl<'a> Eights<'a> {
    /// A compiler that saw two views of one row overlap would load their cells one by one, to
    /// share them.
    #[inline(always)]
    fn of(row: &'a Row, first: usize, count: usize) -> Result<Self, Bug> {
        let first = core::hint::black_box(first);
        let (names, sizes) =
            (row.names.part(first..)?.as_chunks().0, row.sizes.part(first..)?.as_chunks().0);
        Ok(Self { names: names.part(..count)?, sizes: sizes.part(..count)? })
    }

    #[inline(always)]
    fn at(&self, eight: usize, lane: usize) -> Result<Label, Bug> {
        let (names, sizes) = (self.names.get(eight).ok_or(Bug)?, self.sizes.get(eight).ok_or(Bug)?);
        Ok(Label { name: names.at(lane)?, size: sizes.at(lane)? })
    }
}
