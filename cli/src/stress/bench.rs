//! Runs files through the program and through puri, and keeps count.

use puri_core::judge::Problem;

use super::program::{Program, Run};
use super::progress::Progress;
use super::recipe::{Case, Recipe};
use super::verdict::Fault;
use crate::cases;
use crate::error::Error;
use crate::os::Usage;

pub(super) struct Bench {
    pub(super) problem: &'static Problem,
    pub(super) program: Program,
    /// The smallest case, which fills a file that must hold more than are given.
    pub(super) filler: Case,
    pub(super) progress: Progress,
    pub(super) runs: usize,
    pub(super) worst: Usage,
}

/// One file, and what the program made of it.
pub(super) struct Trial {
    pub(super) input: Vec<u8>,
    pub(super) expected: Vec<u8>,
    pub(super) run: Run,
    pub(super) fault: Option<Fault>,
}

impl Bench {
    pub(super) fn new(problem: &'static Problem, program: Program, files: usize) -> Self {
        let progress = Progress::new(files);
        let filler = Case::cooked(problem, &Recipe::default());
        Self { problem, program, filler, progress, runs: 0, worst: Usage::default() }
    }

    /// The file of some cases, with as many fillers after them as the judge's framing needs.
    pub(super) fn file(&self, cases: &[Case]) -> Vec<u8> {
        let mut texts: Vec<&[u8]> = cases.iter().map(|case| &*case.text).collect();
        texts.resize(texts.len().max(cases::counts(self.problem).0), &self.filler.text);
        cases::frame(self.problem, &texts)
    }

    /// Tries a file that puri has written.
    pub(super) fn try_file(&mut self, input: Vec<u8>) -> Result<Trial, Error> {
        let expected = cases::answers(self.problem, &input).map_err(|failure| {
            Error::usage(format_args!(
                "this is a bug in puri, which refuses its own input: {failure}"
            ))
        })?;
        self.try_against(input, expected)
    }

    pub(super) fn try_against(
        &mut self,
        input: Vec<u8>,
        expected: Vec<u8>,
    ) -> Result<Trial, Error> {
        self.progress.tick(self.runs);
        let run = self.program.run(&input, expected.len())?;
        (self.runs, self.worst) = (self.runs + 1, self.worst.max(run.usage));
        Ok(Trial { fault: Fault::of(&run, &expected), input, expected, run })
    }
}
