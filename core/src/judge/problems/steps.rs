//! Which steps of a simulation get a picture.

use crate::judge::author::*;

/// A board of up to this many cells is small enough to follow by hand.
const SMALL: usize = 400;
/// How many steps of a small case are shown before the last.
const FIRST: usize = 25;

/// The first steps of a small case, and the last of any.
pub(super) struct Steps {
    /// The first that is left out.
    gap: usize,
    last: usize,
}

impl Steps {
    /// For steps from 0 to `last`, on a board of so many cells.
    pub(super) fn new(cells: usize, last: usize) -> Self {
        Self { gap: if cells <= SMALL { FIRST } else { 0 }, last }
    }

    /// Whether a step is to be drawn. At the first that is not, this says so.
    pub(super) fn shows(&self, picture: &mut Picture, step: usize) -> bool {
        if step == self.gap && step < self.last {
            writeln!(picture, "The steps before the last are left out from here on.");
        }
        step < self.gap || step == self.last
    }
}
