//! The one interface to a source of cases.

use std::num::NonZero;
use std::time::Duration;

use crate::bench::Bench;
use crate::error::Error;
use crate::outcome::Outcome;
use crate::run::{Run, Runner};
use crate::trial::{Failure, Test};
use crate::verdict::Fault;

/// How long and how widely to look. By default that is for thousands of cases or 20 s, whichever ends
/// first, with one job.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Effort {
    /// Try just so many files, however long that takes.
    pub runs: Option<NonZero<usize>>,
    /// Look for so long, unless `runs` is given.
    pub time: Option<Duration>,
    /// How many runs at once.
    pub jobs: Option<NonZero<usize>>,
}

impl Effort {
    /// How many files to generate at most, where so many are `usual`.
    pub(crate) fn files(&self, usual: usize) -> usize {
        let unbounded = u32::MAX as usize / 2;
        self.runs.map_or(if self.time.is_some() { unbounded } else { usual }, |runs| {
            runs.get().min(unbounded)
        })
    }
}

/// How many files a source has.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// The first few, which a search tries however long that takes.
    pub(crate) opening: usize,
    /// These and the ones that it tries while it has time.
    pub(crate) files: usize,
    /// How many more it tries at the end, in any case.
    pub(crate) closing: usize,
}

/// Numbered files with their right outputs. Jobs share it, and a number always gives the same file.
pub(crate) trait Cases: Sync {
    fn extent(&self) -> Extent;

    fn test(&self, index: usize, runner: &mut Runner) -> Result<Test, Error>;

    fn judge(&self, test: &Test, run: &Run, _runner: &mut Runner) -> Result<Option<Fault>, Error> {
        Ok(Fault::of(run, &test.expected))
    }

    /// How long shrinking may take: a moment for a compiled program, and more for others.
    fn patience(&self, is_compiled: bool) -> Duration {
        Duration::from_secs(if is_compiled { 3 } else { 20 })
    }

    /// Makes the failure of file `index` smaller. However this ends, `failure` is the best so far.
    fn shrink(&self, index: usize, failure: &mut Failure, bench: &mut Bench) -> Result<(), Error>;

    /// Has the last word on a search that has run its course.
    fn conclude(&self, _outcome: &mut Outcome) -> Result<(), Error> {
        Ok(())
    }
}
