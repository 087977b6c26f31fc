//! Tries files on several jobs at once, and finds the first that fails.
//!
//! Results are taken in the order of the files, so what is found does not depend on the jobs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cases::Cases;
use crate::error::Error;
use crate::os::Usage;
use crate::run::{Invocation, Runner};
use crate::trial::Failure;

pub(crate) struct Scan<'a> {
    pub(crate) cases: &'a dyn Cases,
    pub(crate) how: &'a Invocation,
    pub(crate) files: Range<usize>,
    /// After this, no file is started but those of the opening.
    pub(crate) deadline: Option<Instant>,
    /// Only files of less weight are tried. The deadline then ends even a run that has started.
    pub(crate) lighter_than: Option<u64>,
}

/// A file whose answers are right.
pub(crate) struct Pass {
    pub(crate) cases: usize,
    pub(crate) weight: u64,
    pub(crate) bytes: usize,
    pub(crate) first_line: Vec<u8>,
    pub(crate) usage: Usage,
    /// What is wrong around the answers, if anything is.
    pub(crate) flaw: Option<Box<Failure>>,
}

enum Tried {
    Passed(Pass),
    Failed(Box<Failure>),
    Skipped,
}

impl Scan<'_> {
    /// Gives `passed` each file before the first failure, in order, and returns that with its index.
    pub(crate) fn run(
        &self,
        runners: &mut [Runner],
        passed: &mut dyn FnMut(usize, Pass),
    ) -> Result<Option<(usize, Failure)>, Error> {
        let (next, end) = (&AtomicUsize::new(self.files.start), &AtomicUsize::new(self.files.end));
        let flags: Vec<_> = runners.iter().map(|runner| runner.is_abandoned.clone()).collect();
        let (sender, results) = mpsc::channel();
        let found = thread::scope(|scope| {
            for (runner, sender) in runners.iter_mut().zip(vec![sender; flags.len()]) {
                scope.spawn(move || {
                    while !self.is_late(next.load(Relaxed))
                        && let index = next.fetch_add(1, Relaxed)
                        && index < end.load(Relaxed)
                    {
                        let tried = self.try_file(index, runner);
                        if matches!(tried, Ok(Tried::Failed(_)) | Err(_)) {
                            end.fetch_min(index, Relaxed);
                        }
                        let _ = sender.send((index, tried));
                    }
                });
            }
            let found = self.first_failure(&results, passed);
            end.store(0, Relaxed);
            flags.iter().for_each(|flag| flag.store(true, Relaxed));
            found
        });
        flags.iter().for_each(|flag| flag.store(false, Relaxed));
        found
    }

    fn is_late(&self, index: usize) -> bool {
        index >= self.cases.extent().opening
            && self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn try_file(&self, index: usize, runner: &mut Runner) -> Result<Tried, Error> {
        let test = self.cases.test(index, runner)?;
        if self.lighter_than.is_some_and(|weight| test.weight >= weight) {
            return Ok(Tried::Skipped);
        }
        let run = runner.run(self.how, &test.input, test.most_output())?;
        let first_line =
            test.input.iter().copied().take_while(|&byte| byte != b'\n').take(80).collect();
        let (cases, weight, bytes, usage) = (test.cases, test.weight, test.input.len(), run.usage);
        let fault = self.cases.judge(&test, &run, runner)?;
        Ok(match fault.map(|fault| Box::new(Failure { test, run, fault })) {
            Some(failure) if !failure.fault.is_of_form() => Tried::Failed(failure),
            flaw => Tried::Passed(Pass { cases, weight, bytes, first_line, usage, flaw }),
        })
    }

    fn first_failure(
        &self,
        results: &mpsc::Receiver<(usize, Result<Tried, Error>)>,
        passed: &mut dyn FnMut(usize, Pass),
    ) -> Result<Option<(usize, Failure)>, Error> {
        let cutoff = self.deadline.filter(|_| self.lighter_than.is_some());
        let mut early = BTreeMap::new();
        for index in self.files.clone() {
            while !early.contains_key(&index) {
                let left = cutoff
                    .map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
                match results.recv_timeout(left) {
                    Ok((index, tried)) => early.insert(index, tried),
                    Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                        // What has passed behind a run that was cut off still counts.
                        for (index, tried) in early {
                            if let Ok(Tried::Passed(pass)) = tried {
                                passed(index, pass);
                            }
                        }
                        return Ok(None);
                    }
                };
            }
            match early.remove(&index).expect("it has come")? {
                Tried::Passed(pass) => passed(index, pass),
                Tried::Failed(failure) => return Ok(Some((index, *failure))),
                Tried::Skipped => {}
            }
        }
        Ok(None)
    }
}
