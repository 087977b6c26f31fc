//! Which files are tried, and in what order: an ordinary one, edges, then small to largest.

use puri_core::judge::{Draws, Problem, Size};

use super::recipe::{Case, Recipe};
use crate::cases;
use crate::generate::{Dice, FULL_FILE};

pub(super) struct Plan {
    problem: &'static Problem,
    pub(super) files: usize,
}

impl Plan {
    /// By default there are thousands of cases, however many a file holds.
    pub(super) fn new(problem: &'static Problem, files: Option<u32>) -> Self {
        let usual = match problem.most_cases() {
            1 => 2000,
            ..=10 => 300,
            _ => 200,
        };
        Self { problem, files: files.unwrap_or(usual) as usize }
    }

    /// The size of the cases in file `index`.
    pub(super) fn size(&self, index: usize) -> Size {
        // The largest files take by far the most time, so there are only enough for each shape.
        let largest = self.files.div_ceil(16).min(24);
        match index {
            0 => Size::Small,
            _ if index + largest >= self.files => Size::Max,
            _ if index <= self.files.div_ceil(25) => Size::Edge,
            _ if index < self.files * 3 / 5 => Size::Small,
            _ => Size::Medium,
        }
    }

    pub(super) fn cases(&self, index: usize, dice: &mut Dice) -> Vec<Case> {
        let (size, (fewest, most)) = (self.size(index), cases::counts(self.problem));
        let count = match size {
            _ if index == 0 => 3,
            Size::Edge => dice.pick(&[1, 2, FULL_FILE]),
            Size::Max => FULL_FILE,
            _ => 10 + dice.roll(FULL_FILE as u64 - 10) as usize,
        };
        let count = count.clamp(fewest, most);
        let mut roll = || Case::rolled(self.problem, dice, size, &Recipe::default());
        match size {
            // The slowest file is one with the slowest shape all through.
            Size::Max if index.is_multiple_of(3) => vec![roll(); count],
            _ => (0..count).map(|_| roll()).collect(),
        }
    }
}
