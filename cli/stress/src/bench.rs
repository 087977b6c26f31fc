//! Runs the program by itself, as a failure is confirmed and shrunk, and keeps count.

use std::time::{Duration, Instant};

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
    /// When shrinking started, and how long it may take.
    pub(crate) start: Instant,
    pub(crate) patience: Duration,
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
        if self.has_used(1.0) { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Whether that share of the time is over.
    pub(crate) fn has_used(&self, share: f64) -> bool {
        self.start.elapsed() >= self.patience.mul_f64(share)
    }

    pub(crate) fn note(&mut self, sentence: impl Into<String>) {
        self.outcome.notes.push(sentence.into());
    }
}
