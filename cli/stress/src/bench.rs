//! Runs the program by itself, as a failure is confirmed and shrunk, and keeps count.

use std::time::Instant;

use crate::error::Error;
use crate::outcome::{Outcome, Progress};
use crate::run::{Invocation, Run, Runner};
use crate::trial::Test;

pub(crate) struct Bench<'a> {
    pub(crate) runner: &'a mut Runner,
    /// The program, with the limits that hold for now.
    pub(crate) how: Invocation,
    pub(crate) outcome: &'a mut Outcome,
    pub(crate) watch: &'a mut dyn FnMut(Progress),
    /// When shrinking must end.
    pub(crate) deadline: Instant,
}

impl Bench<'_> {
    pub(crate) fn run(&mut self, test: &Test) -> Result<Run, Error> {
        (self.watch)(Progress { runs: self.outcome.runs, share: 1.0, is_shrinking: true });
        let run = self.runner.run(&self.how, &test.input, test.most_output())?;
        self.outcome.runs += 1;
        Ok(run)
    }

    /// Gives up the shrinking once its time is over.
    pub(crate) fn mind_the_time(&self) -> Result<(), Error> {
        if Instant::now() < self.deadline { Ok(()) } else { Err(Error::Interrupted) }
    }

    pub(crate) fn note(&mut self, sentence: impl Into<String>) {
        self.outcome.notes.push(sentence.into());
    }
}
