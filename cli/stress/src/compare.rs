//! How an output differs from the right one.

use bstr::ByteSlice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference {
    Answers,
    /// In the rest, the answers can be told from what is around them, and are right.
    Spacing,
    Prefix,
    ExtraLines,
}

impl Difference {
    pub(crate) fn of(expected: &[u8], actual: &[u8]) -> Option<Self> {
        let (expected, actual) = (lines(expected), lines(actual));
        let solid = |lines: &[&[u8]]| {
            lines.iter().flat_map(|line| line.fields()).flatten().copied().collect::<Vec<_>>()
        };
        let mut rest = actual.iter();
        Some(if expected == actual {
            return None;
        } else if solid(&expected) == solid(&actual) {
            Self::Spacing
        } else if answers(&expected, &actual) == answers(&expected, &expected) {
            if expected.len() == actual.len() { Self::Prefix } else { Self::ExtraLines }
        } else if !is_labelled(&expected)
            && expected.iter().all(|line| rest.any(|other| other == line))
        {
            Self::ExtraLines
        } else {
            Self::Answers
        })
    }
}

/// The lines of an output as a judge compares them: without the blanks at the end of each and the
/// blank lines at its end.
pub fn lines(text: &[u8]) -> Vec<&[u8]> {
    match text.trim_ascii_end() {
        [] => Vec::new(),
        text => text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect(),
    }
}

/// The index of the first of the expected lines whose answer is not given, or else of the first
/// line that differs at all, if one does.
pub(crate) fn first_difference(expected: &[u8], actual: &[u8]) -> Option<usize> {
    let first = |right: &[&[u8]], given: &[&[u8]]| {
        (0..right.len().max(given.len())).find(|&i| right.get(i) != given.get(i))
    };
    let (expected, actual) = (lines(expected), lines(actual));
    first(&answers(&expected, &expected), &answers(&expected, &actual))
        .or_else(|| first(&expected, &actual))
}

/// Whether each line is `#i answer`.
fn is_labelled(lines: &[&[u8]]) -> bool {
    !lines.is_empty() && lines.iter().all(|line| line.starts_with(b"#"))
}

/// The answers in `actual`, without labels, and without the lines that are plainly something else.
fn answers<'a>(expected: &[&[u8]], actual: &[&'a [u8]]) -> Vec<&'a [u8]> {
    if !is_labelled(expected) && !is_labelled(actual) {
        return actual.to_vec();
    }
    // A debug print with no line end of its own stands before the label.
    let has_label = |line: &[u8]| {
        line.split_str("#")
            .skip(1)
            .any(|rest| rest.trim_start().first().is_some_and(u8::is_ascii_digit))
    };
    let labelled: Vec<_> = actual.iter().copied().filter(|line| has_label(line)).collect();
    let lines = if labelled.is_empty() { actual } else { &labelled };
    // More than one word after a label is no answer with a faulty prefix.
    let answer = |line: &&'a [u8]| match line.rsplit_once_str("#") {
        Some((_, rest)) if rest.fields().count() > 2 => Some(rest),
        _ => line.fields().last(),
    };
    lines.iter().filter_map(answer).collect()
}

#[cfg(test)]
mod tests {
    use super::Difference::{self, *};
    use super::first_difference;

    const RIGHT: &[u8] = b"#1 5\n#2 -1\n";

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
            ("####\n7 #0 5\ndebug\n#1 -1\n", Some(ExtraLines)),
            ("#1 5\n#2 1\n", Some(Answers)),
            ("#1 5\n#2 1\n#2 -1\n", Some(Answers)),
            ("#1 5\n", Some(Answers)),
            ("#1 7 5\n#2 -1\n", Some(Answers)),
            ("", Some(Answers)),
        ] {
            assert_eq!(Difference::of(RIGHT, actual.as_bytes()), difference, "{actual:?}");
        }
    }

    #[test]
    fn a_wrong_answer_is_found_among_other_differences() {
        for actual in ["debug\n#1 5\ndebug\n#2 1\n", "5\n1\n", "#1 5\n"] {
            assert_eq!(first_difference(RIGHT, actual.as_bytes()), Some(1), "{actual:?}");
        }
    }
}
