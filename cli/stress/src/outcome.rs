//! What a test tells, as it goes and at its end.

use std::ops::Range;

use crate::compare::first_difference;
use crate::os::Usage;
use crate::verdict::Fault;

/// How far a test has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// How often the program has run.
    pub runs: usize,
    /// How much of the search is done, from 0 to 1.
    pub share: f64,
    /// A failure has been found, and is being made smaller.
    pub is_shrinking: bool,
}

/// The end of a test.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// The smallest failure, unless none was found.
    pub finding: Option<Finding>,
    /// The cases that were tried before any shrinking.
    pub cases: usize,
    /// How often the program ran.
    pub runs: usize,
    /// The most that any run used.
    pub worst: Usage,
    /// Sentences that help to read it.
    pub notes: Vec<String>,
}

/// A failure.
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
    /// Its standard error, without the middle if that is long.
    pub errors: Vec<u8>,
    /// The cases that matter, where the others only fill the file.
    pub focus: Option<Focus>,
}

/// Some of the cases of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Focus {
    /// Which they are, from 0. Each has one line of the right output.
    pub cases: Range<usize>,
    /// Where they lie in the input.
    pub bytes: Range<usize>,
}

impl Finding {
    /// The index of the first of the expected [`lines`](crate::lines) that is not given, if any.
    pub fn first_difference(&self) -> Option<usize> {
        first_difference(&self.expected, &self.actual)
    }
}
