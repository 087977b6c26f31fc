//! An input with its right output, and what the program made of it.

use crate::outcome::Focus;
use crate::run::Run;
use crate::verdict::Fault;

/// How much more than the right output a program may print.
const EXTRA_OUTPUT: u64 = 16 << 20;

#[derive(Clone, Default)]
pub(crate) struct Test {
    /// What the report calls it.
    pub(crate) name: String,
    pub(crate) input: Vec<u8>,
    pub(crate) expected: Vec<u8>,
    pub(crate) cases: usize,
    /// How much work it is, beside others of its problem.
    pub(crate) weight: u64,
    pub(crate) focus: Option<Focus>,
}

impl Test {
    pub(crate) fn most_output(&self) -> u64 {
        self.expected.len() as u64 + EXTRA_OUTPUT
    }
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) test: Test,
    pub(crate) run: Run,
    pub(crate) fault: Fault,
}
