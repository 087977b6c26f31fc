//! The catalogue. Each file holds one problem's limits, format, explanation and generator.

mod board;
mod boj_14852;
mod boj_16946;
mod swea_1213;
mod swea_1215;
mod swea_1216;
mod swea_1217;
mod swea_1949;
mod swea_1952;
mod swea_1953;
mod swea_2105;
mod swea_4012;
mod swea_4014;
mod swea_4311;
mod swea_5648;
mod swea_5658;

use super::Problem;

/// Every problem, in order of name.
pub static CATALOGUE: &[&Problem] = &[
    &boj_14852::PROBLEM,
    &boj_16946::PROBLEM,
    &swea_1213::PROBLEM,
    &swea_1215::PROBLEM,
    &swea_1216::PROBLEM,
    &swea_1217::PROBLEM,
    &swea_1949::PROBLEM,
    &swea_1952::PROBLEM,
    &swea_1953::PROBLEM,
    &swea_2105::PROBLEM,
    &swea_4012::PROBLEM,
    &swea_4014::PROBLEM,
    &swea_4311::PROBLEM,
    &swea_5648::PROBLEM,
    &swea_5658::PROBLEM,
];

/// The problem called `name`: `boj-16946` in any letter case, or `16946`.
pub fn find(name: impl AsRef<[u8]>) -> Option<&'static Problem> {
    let name = name.as_ref();
    CATALOGUE.iter().copied().find(|problem| {
        let id = problem.id.as_bytes();
        id.eq_ignore_ascii_case(name)
            || id.strip_suffix(name).is_some_and(|site| site.ends_with(b"-"))
    })
}

/// What every problem's file uses.
mod prelude {
    pub(super) use crate::checked::Checked;
    pub(super) use crate::error::Error;
    pub(super) use crate::grid::Grid;
    pub(super) use crate::judge::answer::Answer;
    pub(super) use crate::judge::cases::{Halt, each_case};
    #[cfg(feature = "generate")]
    pub(super) use crate::judge::draft::{Draft, Size, Slot, cells};
    #[cfg(feature = "explain")]
    pub(super) use crate::judge::explain::{Cell, Page, Picture, Place, Sheet, Tone, joined};
    pub(super) use crate::judge::memory::{Provider, read_grid, reserve, room, split, table_and};
    pub(super) use crate::judge::problem::{About, Framing, Problem, Site};
    pub(super) use crate::scratch::ScratchSize;
    pub(super) use crate::text::{Alphabet, Field, Reader, Rows};
}
