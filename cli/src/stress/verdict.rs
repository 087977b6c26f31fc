//! What a judge would say of a run.

use std::fmt;
use std::process::ExitStatus;

use super::program::{End, Run};
use crate::os;

/// Why a run is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Wrong(Difference),
    Crashed(ExitStatus),
    Slow,
    Stalled,
    TooMuchMemory,
    TooMuchOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Difference {
    Answers,
    Spacing,
    Prefix,
    ExtraLines,
}

impl Fault {
    pub(super) fn of(run: &Run, expected: &[u8]) -> Option<Self> {
        match run.end {
            End::Exited(status) if status.success() => {
                Difference::of(expected, &run.output).map(Self::Wrong)
            }
            End::Exited(status) => Some(Self::Crashed(status)),
            End::OutOfTime => Some(Self::Slow),
            End::Stalled => Some(Self::Stalled),
            End::OutOfMemory => Some(Self::TooMuchMemory),
            End::OutOfOutput => Some(Self::TooMuchOutput),
        }
    }

    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Wrong(_) => "WA",
            Self::Crashed(_) => "RE",
            Self::Slow | Self::Stalled => "TLE",
            Self::TooMuchMemory => "MLE",
            Self::TooMuchOutput => "OLE",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wrong(Difference::Answers) => "wrong answer",
            Self::Wrong(Difference::Spacing) => {
                "the answers are right, and only the spacing differs"
            }
            Self::Wrong(Difference::Prefix) => {
                "the answers are right, and only the `#i` prefix differs"
            }
            Self::Wrong(Difference::ExtraLines) => {
                "the answers are right, but there are extra lines"
            }
            Self::Crashed(status) => {
                return match (os::signal_name(*status), status.code()) {
                    (Some(name), _) => write!(f, "runtime error, killed by {name}"),
                    (None, Some(code)) => write!(f, "runtime error, exit status {code}"),
                    (None, None) => write!(f, "runtime error, {status}"),
                };
            }
            Self::Slow => "time limit exceeded",
            Self::Stalled => "time limit exceeded on the wall clock; the program seems to wait",
            Self::TooMuchMemory => "memory limit exceeded",
            Self::TooMuchOutput => "output limit exceeded; the program prints without end",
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

/// The lines of an output, without the blanks at the end of each and the blank lines at its end.
pub(super) fn lines(text: &[u8]) -> Vec<&[u8]> {
    match text.trim_ascii_end() {
        [] => Vec::new(),
        text => text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect(),
    }
}

/// The index of the first line that differs, if one does.
pub(super) fn first_difference(expected: &[u8], actual: &[u8]) -> Option<usize> {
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
