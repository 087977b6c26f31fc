//! What a test tells, as it goes and at its end.

use crate::os::Usage;
use crate::verdict::{Fault, first_difference};

/// How far a test has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// How often the program has run.
    pub runs: usize,
    /// The files that have been tried.
    pub done: usize,
    /// The files that are to be tried.
    pub files: usize,
    /// A failure has been found, and is being made smaller.
    pub is_shrinking: bool,
}

/// The end of a test.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The smallest failure, unless the program is accepted.
    pub finding: Option<Finding>,
    /// The cases that were tried before any shrinking.
    pub cases: usize,
    /// How often the program ran.
    pub runs: usize,
    /// The most that any run used.
    pub worst: Usage,
}

/// A failure, with all that can be said of it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The verdict.
    pub fault: Fault,
    /// The file in which it was found, before that was shrunk.
    pub origin: String,
    /// The input.
    pub input: Vec<u8>,
    /// Its right output.
    pub expected: Vec<u8>,
    /// The program's output.
    pub actual: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    /// Sentences that help to read it.
    pub notes: Vec<String>,
}

impl Finding {
    /// The index of the first of the [`lines`](crate::lines) that differs, if one does.
    pub fn first_difference(&self) -> Option<usize> {
        first_difference(&self.expected, &self.actual)
    }
}
