//! What a judge would say of a run.

use std::fmt;
use std::process::ExitStatus;

use crate::os;
use crate::runner::{End, Run};

/// Why a run is not accepted. It is displayed as a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Wrong(Difference),
    Crashed(ExitStatus),
    Slow,
    Stalled,
    TooMuchMemory,
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    Answers,
    Spacing,
    Prefix,
    ExtraLines,
}

impl Fault {
    pub(crate) fn of(run: &Run, expected: &[u8]) -> Option<Self> {
        Some(Self(match run.end {
            End::Exited(status) if status.success() => {
                Kind::Wrong(Difference::of(expected, &run.output)?)
            }
            End::Exited(status) => Kind::Crashed(status),
            End::OutOfTime => Kind::Slow,
            End::Stalled => Kind::Stalled,
            End::OutOfMemory => Kind::TooMuchMemory,
            End::OutOfOutput => Kind::TooMuchOutput,
        }))
    }

    /// The judges' short name for it, such as `WA`.
    pub fn code(self) -> &'static str {
        match self.0 {
            Kind::Wrong(_) => "WA",
            Kind::Crashed(_) => "RE",
            Kind::Slow | Kind::Stalled => "TLE",
            Kind::TooMuchMemory => "MLE",
            Kind::TooMuchOutput => "OLE",
        }
    }

    /// Whether the program ended with a signal or a status other than 0.
    pub fn is_crash(self) -> bool {
        matches!(self.0, Kind::Crashed(_))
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
            Kind::Crashed(status) => {
                return match (os::signal_name(status), status.code()) {
                    (Some(name), _) => write!(f, "runtime error, killed by {name}"),
                    (None, Some(code)) => write!(f, "runtime error, exit status {code}"),
                    (None, None) => write!(f, "runtime error, {status}"),
                };
            }
            Kind::Slow => "time limit exceeded",
            Kind::Stalled => "time limit exceeded on the wall clock; the program seems to wait",
            Kind::TooMuchMemory => "memory limit exceeded",
            Kind::TooMuchOutput => "output limit exceeded; the program prints without end",
        })
    }
}

impl Difference {
    fn of(expected: &[u8], actual: &[u8]) -> Option<Self> {
        let (expected, actual) = (lines(expected), lines(actual));
        let solid = |lines: &[&[u8]]| -> Vec<u8> {
            lines.concat().into_iter().filter(|byte| !byte.is_ascii_whitespace()).collect()
        };
        let is_labelled = expected.first().is_some_and(|line| line.starts_with(b"#"));
        let last_word =
            |line: &&[u8]| line.rsplit(u8::is_ascii_whitespace).next().map(<[u8]>::to_vec);
        let has_prefix = is_labelled || actual.iter().all(|line| line.starts_with(b"#"));
        let mut rest = actual.iter();
        Some(if expected == actual {
            return None;
        } else if solid(&expected) == solid(&actual) {
            Self::Spacing
        } else if has_prefix && expected.iter().map(last_word).eq(actual.iter().map(last_word)) {
            Self::Prefix
        } else if expected.iter().all(|line| rest.any(|other| other == line)) {
            Self::ExtraLines
        } else {
            Self::Answers
        })
    }
}

/// The lines of an output as a judge compares them: without the blanks at the end of each and the blank lines at its end.
pub fn lines(text: &[u8]) -> Vec<&[u8]> {
    match text.trim_ascii_end() {
        [] => Vec::new(),
        text => text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect(),
    }
}

/// The index of the first line that differs, if one does.
pub(crate) fn first_difference(expected: &[u8], actual: &[u8]) -> Option<usize> {
    let (expected, actual) = (lines(expected), lines(actual));
    (0..expected.len().max(actual.len())).find(|&i| expected.get(i) != actual.get(i))
}

#[cfg(test)]
mod tests {
    use super::Difference::{self, *};

    #[test]
    fn differences_are_told_apart() {
        for (actual, difference) in [
            ("#1 5\n#2 -1\n", None),
            ("#1 5 \r\n#2 -1\t\r\n\n\n", None),
            ("#1 5\n#2 -1", None),
            ("#1  5\n#2 -1\n", Some(Spacing)),
            ("#1 5#2 -1\n", Some(Spacing)),
            ("\n#1 5\n#2 -1\n", Some(Spacing)),
            ("5\n-1\n", Some(Prefix)),
            ("#0 5\n#1 -1\n", Some(Prefix)),
            ("#1 5\ndebug\n#2 -1\n", Some(ExtraLines)),
            ("#1 5\n#2 1\n", Some(Answers)),
            ("#1 5\n", Some(Answers)),
            ("", Some(Answers)),
        ] {
            assert_eq!(
                Difference::of(b"#1 5\n#2 -1\n", actual.as_bytes()),
                difference,
                "{actual:?}"
            );
        }
    }
}
