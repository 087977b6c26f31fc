//! Cases from a problem's own definition, which also gives their answers.

mod dice;
mod file;
mod own_file;
mod plan;
mod recipe;
mod shrink;

use puri_core::judge::{Extreme, Problem, Size};

pub use own_file::OwnFile;

use crate::bench::Bench;
use crate::cases::{Cases, Effort, Extent};
use crate::compare::first_difference;
use crate::error::Error;
use crate::run::Runner;
use crate::trial::{Failure, Test};
use dice::Dice;
use file::File;
use plan::Plan;
use recipe::{Case, Recipe};
use shrink::Shrinker;

/// A legal file of `count` cases. A seed gives the same bytes on every platform.
pub fn generate(problem: &Problem, seed: u64, size: Size, count: usize) -> Vec<u8> {
    let mut dice = Dice::new(seed);
    let cases: Vec<_> = (0..count).map(|_| recipe::text(problem, &mut dice, size)).collect();
    file::frame(problem, &cases, 0..0).0
}

/// A file of extreme cases. It is legal if the judge allows that many.
pub fn generate_extremes(problem: &Problem, extremes: &[Extreme]) -> Vec<u8> {
    let cases: Vec<_> =
        extremes.iter().map(|extreme| Case::extreme(problem, extreme).text).collect();
    file::frame(problem, &cases, 0..0).0
}

pub(crate) struct Catalogued<'a> {
    problem: &'a Problem,
    /// The smallest case, which fills a file that must hold more than are given.
    filler: Case,
    files: Files<'a>,
}

enum Files<'a> {
    Generated(Plan<'a>),
    Own(Vec<OwnFile>),
}

impl<'a> Catalogued<'a> {
    pub(crate) fn generated(problem: &'a Problem, seed: u64, effort: Effort) -> Self {
        Self::new(problem, Files::Generated(Plan::new(problem, seed, effort)))
    }

    pub(crate) fn own(problem: &'a Problem, files: Vec<OwnFile>) -> Self {
        Self::new(problem, Files::Own(files))
    }

    fn new(problem: &'a Problem, files: Files<'a>) -> Self {
        Self { problem, filler: Case::cooked(problem, &Recipe::default()), files }
    }
}

impl Cases for Catalogued<'_> {
    fn extent(&self) -> Extent {
        match &self.files {
            Files::Generated(plan) => plan.extent(),
            Files::Own(files) => Extent { opening: files.len(), files: files.len(), closing: 0 },
        }
    }

    fn test(&self, index: usize, _: &mut Runner) -> Result<Test, Error> {
        let file = match &self.files {
            Files::Generated(plan) => plan.file(index),
            Files::Own(files) => return Ok(files[index].test.clone()),
        };
        file.test(self.problem, &self.filler, &name(index, &file.cases)).map_err(|failure| {
            let id = self.problem.id();
            Error::setup(format_args!("{id} refuses its own input, which is a bug: {failure}"))
        })
    }

    fn shrink(&self, index: usize, failure: &mut Failure, bench: &mut Bench) -> Result<(), Error> {
        let (file, dice) = match &self.files {
            Files::Generated(plan) => (plan.file(index), Some(plan.dice(!index))),
            Files::Own(files) => {
                (File { cases: files[index].cases.clone(), is_padded: false }, None)
            }
        };
        let mut shrinker = Shrinker::new(self.problem, &self.filler, bench, failure, file);
        let dropped = shrinker.drop_cases();
        if dice.is_some() {
            shrinker.best.test.name = name(index, &shrinker.file.cases);
        }
        let result = dropped.and_then(|_| dice.map_or(Ok(()), |mut dice| shrinker.edit(&mut dice)));

        let file = shrinker.file;
        if file.is_padded && result.is_ok() {
            bench.note(
                "it fails only if lines end with a blank, as some do in the judge's own files",
            );
        }
        let differs = first_difference(&failure.test.expected, &failure.run.output).unwrap_or(0);
        // A file of the user's that has lost no case is still as they wrote it.
        let is_own = matches!(&self.files, Files::Own(files) if files[index].test.input == failure.test.input);
        failure.test.focus = file.focus(self.problem, &self.filler, differs).filter(|_| !is_own);
        result
    }
}

fn name(index: usize, cases: &[Case]) -> String {
    match cases {
        [Case { name: Some(name), .. }] => format!("file {}, an extreme case: {name}", index + 1),
        _ => format!("file {}", index + 1),
    }
}
