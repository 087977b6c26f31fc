//! The one interface to a source of cases.

use std::time::Duration;

use crate::bench::Bench;
use crate::error::Error;
use crate::run::{Run, Runner};
use crate::trial::{Failure, Test};
use crate::verdict::Fault;

/// How many files a source has.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// The first few, which every search tries however long that takes.
    pub(crate) opening: usize,
    /// As many as a search tries by default, if it has the time.
    pub(crate) usual: usize,
    pub(crate) most: usize,
}

impl Extent {
    /// Just these files, and all of them.
    pub(crate) const fn exactly(files: usize) -> Self {
        Self { opening: files, usual: files, most: files }
    }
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
}
