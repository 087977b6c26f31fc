//! Runs files through the program and through puri, and keeps count.

use puri_core::judge::Problem;

use crate::cases;
use crate::error::Error;
use crate::os::Usage;
use crate::outcome::Progress;
use crate::program::Program;
use crate::recipe::{Case, Recipe};
use crate::runner::{Run, Runner};
use crate::verdict::Fault;

pub(crate) struct Bench<'a> {
    pub(crate) problem: &'a Problem,
    runner: Runner<'a>,
    /// The smallest case, which fills a file that must hold more than are given.
    filler: Case,
    watch: &'a mut dyn FnMut(Progress),
    pub(crate) progress: Progress,
    pub(crate) cases: usize,
    pub(crate) worst: Usage,
}

/// One file, and what the program made of it.
pub(crate) struct Trial {
    pub(crate) input: Vec<u8>,
    pub(crate) expected: Vec<u8>,
    pub(crate) run: Run,
    pub(crate) fault: Option<Fault>,
}

impl<'a> Bench<'a> {
    pub(crate) fn new(
        problem: &'a Problem,
        program: &'a Program,
        watch: &'a mut dyn FnMut(Progress),
    ) -> Result<Self, Error> {
        Ok(Self {
            problem,
            runner: Runner::new(program)?,
            filler: Case::cooked(problem, &Recipe::default()),
            watch,
            progress: Progress::default(),
            cases: 0,
            worst: Usage::default(),
        })
    }

    pub(crate) fn program(&self) -> &'a Program {
        self.runner.program
    }

    /// The file of some cases, with as many fillers after them as the judge's framing needs.
    pub(crate) fn file(&self, cases: &[Case]) -> Vec<u8> {
        let mut texts: Vec<&[u8]> = cases.iter().map(|case| &*case.text).collect();
        texts.resize(texts.len().max(self.problem.fewest_cases()), &self.filler.text);
        cases::frame(self.problem, &texts)
    }

    pub(crate) fn count_file(&mut self, cases: &[Case]) {
        self.progress.done += 1;
        self.cases += cases.len();
    }

    /// Tries a file that puri has written.
    pub(crate) fn try_file(&mut self, input: Vec<u8>) -> Result<Trial, Error> {
        let expected = cases::answers(self.problem, &input).map_err(|failure| {
            let id = self.problem.id();
            Error::setup(format_args!("{id} refuses its own input, which is a bug: {failure}"))
        })?;
        self.try_against(input, expected)
    }

    pub(crate) fn try_against(
        &mut self,
        input: Vec<u8>,
        expected: Vec<u8>,
    ) -> Result<Trial, Error> {
        (self.watch)(self.progress);
        let run = self.runner.run(&input, expected.len())?;
        self.progress.runs += 1;
        self.worst = self.worst.max(run.usage);
        Ok(Trial { fault: Fault::of(&run, &expected), input, expected, run })
    }
}
