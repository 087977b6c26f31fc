//! What a judge would say of a run.

use std::fmt;

use bstr::ByteSlice;

use crate::compare::Difference;
use crate::os::Crash;
use crate::run::{End, Run};

/// What runtimes say of a stack that has overflowed, and of a heap that is full.
const OVERFLOW: [&str; 4] =
    ["StackOverflowError", "RecursionError", "Maximum call stack size", "has overflowed its stack"];
const FULL_HEAP: [&str; 2] = ["OutOfMemoryError: Java heap space", "JavaScript heap out of memory"];

/// Why a run is not accepted. It is displayed as a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Wrong(Difference),
    Crashed(Crash),
    Overflowed(Crash),
    Slow,
    Stalled,
    TooMuchMemory,
    TooMuchOutput,
}

impl Fault {
    /// The fault of a run that did not end well, whatever it printed.
    pub(crate) fn of_end(run: &Run) -> Option<Self> {
        let says = |signs: &[&str]| signs.iter().any(|sign| run.errors.contains_str(sign));
        Some(Self(match run.end {
            End::Success => return None,
            End::Crashed(crash) if crash.is_overflow() || says(&OVERFLOW) => {
                Kind::Overflowed(crash)
            }
            End::Crashed(_) if says(&FULL_HEAP) => Kind::TooMuchMemory,
            End::Crashed(crash) => Kind::Crashed(crash),
            End::OutOfTime => Kind::Slow,
            End::Stalled => Kind::Stalled,
            End::OutOfMemory => Kind::TooMuchMemory,
            End::OutOfOutput => Kind::TooMuchOutput,
        }))
    }

    pub(crate) fn of(run: &Run, expected: &[u8]) -> Option<Self> {
        Self::of_end(run)
            .or_else(|| Some(Self(Kind::Wrong(Difference::of(expected, &run.output)?))))
    }

    /// The judges' short name for it, such as `WA`.
    pub fn code(self) -> &'static str {
        match self.0 {
            Kind::Wrong(_) => "WA",
            Kind::Crashed(_) | Kind::Overflowed(_) => "RE",
            Kind::Slow | Kind::Stalled => "TLE",
            Kind::TooMuchMemory => "MLE",
            Kind::TooMuchOutput => "OLE",
        }
    }

    /// Whether the program ended with a signal or a status other than 0.
    pub fn is_crash(self) -> bool {
        matches!(self.0, Kind::Crashed(_) | Kind::Overflowed(_))
    }

    pub(crate) fn is_late(self) -> bool {
        matches!(self.0, Kind::Slow | Kind::Stalled)
    }

    /// Whether the answers are right, and only what is around them is not.
    pub(crate) fn is_of_form(self) -> bool {
        matches!(self.0, Kind::Wrong(difference) if difference != Difference::Answers)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Kind::Wrong(Difference::Answers) => "wrong answer",
            Kind::Wrong(Difference::Spacing) => {
                "the answers are right, and only the spacing differs"
            }
            Kind::Wrong(Difference::Prefix) => {
                "the answers are right, and only the `#i` prefix differs"
            }
            Kind::Wrong(Difference::ExtraLines) => {
                "the answers are right, but there are extra lines"
            }
            Kind::Crashed(crash) => return write!(f, "runtime error, {crash}"),
            Kind::Overflowed(crash) => return write!(f, "runtime error, stack overflow, {crash}"),
            Kind::Slow => "time limit exceeded",
            Kind::Stalled => "time limit exceeded on the wall clock; the program seems to wait",
            Kind::TooMuchMemory => "memory limit exceeded",
            Kind::TooMuchOutput => "output limit exceeded; the program prints without end",
        })
    }
}
