//! Source text with its comments and strings blanked, so that a pattern finds only code.

use std::ops::Range;

use regex_lite::Regex;

/// The patterns of a language's comments and of its strings.
#[derive(Clone, Copy)]
pub(super) struct Syntax {
    comment: &'static str,
    string: &'static str,
}

/// C, C++, Java and Rust, where a `'` may also be in a number or open a lifetime.
pub(super) const C: Syntax = Syntax {
    comment: r"//.*|/\*(?s:.*?)\*/",
    string: r#""""(?s:.*?)"""|\bR"\((?s:.*?)\)"|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
};
pub(super) const JAVASCRIPT: Syntax = Syntax {
    comment: C.comment,
    string: r#"`(?:\\(?s:.)|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
};
pub(super) const PYTHON: Syntax = Syntax {
    comment: "#.*",
    string: r#""""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"#,
};

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is well formed")
}

pub(super) struct Code {
    pub(super) text: String,
    /// The text, byte for byte, with spaces for each comment and `"` for each string.
    pub(super) bare: String,
}

impl Code {
    pub(super) fn new(text: String, Syntax { comment, string }: Syntax) -> Self {
        let either = pattern(&format!("({comment})|{string}"));
        let bare = either.replace_all(&text, |found: &regex_lite::Captures| {
            if found.get(1).is_some() { " " } else { "\"" }.repeat(found[0].len())
        });
        Self { bare: bare.into_owned(), text }
    }

    /// Where `text`, a pattern, first matches code.
    pub(super) fn find(&self, text: &str) -> Option<usize> {
        pattern(text).find(&self.bare).map(|found| found.start())
    }

    /// The line of an offset, from 1.
    pub(super) fn line_of(&self, offset: usize) -> usize {
        1 + self.text[..offset].matches('\n').count()
    }

    /// The arguments of a call, from just inside its `(`.
    pub(super) fn arguments(&self, start: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut from, mut depth) = (Vec::new(), start, 0_usize);
        for (at, byte) in self.bare.bytes().enumerate().skip(start) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth > 0 => depth -= 1,
                b',' | b')' if depth == 0 => {
                    arguments.push(from..at);
                    from = at + 1;
                    if byte == b')' {
                        break;
                    }
                }
                _ => {}
            }
        }
        arguments
    }
}
