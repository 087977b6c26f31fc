//! Which files are tried, and in what order: an ordinary one, edges, then small to largest.

use puri_core::judge::{Draws, Problem, Size};

use crate::cases::FULL_FILE;
use crate::dice::Dice;
use crate::recipe::{Case, Recipe};

pub(crate) struct Plan<'a> {
    problem: &'a Problem,
    pub(crate) files: usize,
}

impl<'a> Plan<'a> {
    /// By default there are thousands of cases, however many a file holds.
    pub(crate) fn new(problem: &'a Problem, files: Option<u32>) -> Self {
        let usual = match problem.most_cases() {
            1 => 2000,
            ..=10 => 300,
            _ => 200,
        };
        Self { problem, files: files.unwrap_or(usual) as usize }
    }

    /// The size of the cases in file `index`.
    pub(crate) fn size(&self, index: usize) -> Size {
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

    pub(crate) fn cases(&self, index: usize, dice: &mut Dice) -> Vec<Case> {
        let size = self.size(index);
        let count = match size {
            _ if index == 0 => 3,
            Size::Edge => dice.pick(&[1, 2, FULL_FILE]),
            Size::Max => FULL_FILE,
            _ => 10 + dice.roll(FULL_FILE as u64 - 10) as usize,
        };
        let count = count.clamp(self.problem.fewest_cases(), self.problem.most_cases());
        let mut roll = || Case::rolled(self.problem, dice, size, &Recipe::default());
        match size {
            // The slowest file is one with the slowest shape all through.
            Size::Max if index.is_multiple_of(3) => vec![roll(); count],
            _ => (0..count).map(|_| roll()).collect(),
        }
    }
}
