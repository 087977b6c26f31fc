//! Running a session in memory, and one small example of each problem.

use std::convert::Infallible;

use fastrand::Rng;
use puri_core::ScratchSize;
use puri_core::judge::{
    self, Draws, Failure, Framing, Notice, Problem, Provider, Session, Size, Style,
};

/// A problem, its cases as the judge writes them, and their answers. Some sizes are below the judge's.
pub(crate) const EXAMPLES: [(&str, &[&str], &str); 15] = [
    ("boj-14852", &["4\n"], "71\n"),
    ("boj-16946", &["3 3\n000\n010\n001\n"], "000\n080\n008\n"),
    ("swea-1213", &["aa\naaaaa\n", "#/\n//#/x#/\n"], "#1 2\n#2 2\n"),
    ("swea-1215", &["3\nABA\nBBC\nAAC\n", "1\nAB\nBA\n"], "#1 2\n#2 8\n"),
    ("swea-1216", &["ABA\nBBC\nAAC\n", "AB\nBA\n"], "#1 3\n#2 1\n"),
    ("swea-1217", &["3 5\n", "10 9\n"], "#1 243\n#2 1000000000\n"),
    ("swea-1949", &["3 1\n9 5 5\n1 1 3\n1 1 2\n", "2 1\n2 1\n1 1\n"], "#1 6\n#2 3\n"),
    (
        "swea-1952",
        &["10 40 70 500\n2 0 9 1 5 0 0 0 0 0 0 0\n", "30 50 90 100\n9 9 9 9 9 9 9 9 9 9 9 9\n"],
        "#1 90\n#2 100\n",
    ),
    ("swea-1953", &["2 3 0 0 3\n3 6 3\n0 4 3\n", "1 2 0 1 9\n2 1\n"], "#1 3\n#2 1\n"),
    ("swea-2105", &["3\n9 1 9\n2 9 3\n9 4 9\n", "2\n1 2\n3 4\n"], "#1 4\n#2 -1\n"),
    ("swea-4012", &["4\n0 1 2 3\n1 0 4 9\n2 4 0 6\n3 9 6 0\n", "2\n0 5\n7 0\n"], "#1 2\n#2 0\n"),
    ("swea-4014", &["3 2\n1 1 2\n1 2 2\n1 1 1\n", "2 1\n1 2\n4 2\n"], "#1 3\n#2 2\n"),
    ("swea-4311", &["1 1 20\n7\n3\n539\n", "2 2 4\n5 0\n2 1\n1\n"], "#1 5\n#2 -1\n"),
    ("swea-5648", &["2\n-1 0 3 5\n2 0 2 3\n", "1\n0 0 0 9\n"], "#1 8\n#2 0\n"),
    ("swea-5658", &["8 2\nA1A1F003\n", "4 1\n12E4\n"], "#1 161\n#2 14\n"),
];

pub(crate) fn problem(name: &str) -> &'static Problem {
    judge::find(name).unwrap()
}

pub(crate) fn frame(problem: &Problem, cases: &[impl AsRef<str>]) -> String {
    let mut text = if problem.framing() == Framing::Counted {
        format!("{}\n", cases.len())
    } else {
        String::new()
    };
    for (case, number) in cases.iter().zip(1..) {
        if problem.framing() == Framing::Numbered {
            text += &format!("{number}\n");
        }
        text += case.as_ref();
    }
    text
}

pub(crate) struct Dice(pub(crate) Rng);

impl Draws for Dice {
    fn roll(&mut self, most: u64) -> u64 {
        self.0.u64(..=most)
    }
}

/// A legal file of as few cases as the judge allows, or of two where it allows fewer.
pub(crate) fn generated(problem: &Problem, draws: &mut dyn Draws, size: Size) -> String {
    let count = if problem.framing() == Framing::Counted { 2 } else { problem.most_cases() };
    let mut case = || {
        let mut text = Vec::new();
        problem.generate(draws, size, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    frame(problem, &(0..count).map(|_| case()).collect::<Vec<_>>())
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) output: String,
    pub(crate) error: Option<String>,
    pub(crate) warnings: Vec<String>,
    pub(crate) breaches: Vec<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Solve,
    Check,
    Explain(Style),
}

/// How the input and the scratch come.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) mode: Mode,
    /// The most bytes of one read.
    pub(crate) piece: usize,
    pub(crate) buffer: usize,
    pub(crate) is_frugal: bool,
}

pub(crate) const PLENTY: Setting =
    Setting { mode: Mode::Solve, piece: usize::MAX, buffer: 1 << 16, is_frugal: false };

pub(crate) fn solve(problem: &Problem, text: impl AsRef<[u8]>) -> Outcome {
    run(problem, text.as_ref(), PLENTY)
}

pub(crate) fn check(problem: &Problem, text: impl AsRef<[u8]>) -> Outcome {
    run(problem, text.as_ref(), Setting { mode: Mode::Check, ..PLENTY })
}

pub(crate) fn run(problem: &Problem, text: &[u8], setting: Setting) -> Outcome {
    let (mut outcome, mut output) = (Outcome::default(), Vec::new());
    let mut notify = |notice: Notice| match notice {
        Notice::Warning(warning) => outcome.warnings.push(warning.to_string()),
        Notice::Breach(breach) => outcome.breaches.push(breach.to_string()),
        _ => {}
    };
    let (mut buffer, mut memory) =
        (vec![0xFF; setting.buffer], Exact(Vec::new(), setting.is_frugal));
    let session = Session::new(&mut buffer, &mut memory).unwrap().with_notices(&mut notify);
    let input = Pieces(text, setting.piece);
    let result = match setting.mode {
        Mode::Solve => session.solve(problem, input, &mut output),
        Mode::Check => session.check(problem, input, &mut output),
        Mode::Explain(style) => session.explain(problem, input, &mut output, style, None).map(drop),
    };
    assert_ne!(result, Err(Failure::Internal), "{problem:?}: {}", text.escape_ascii());
    Outcome {
        output: String::from_utf8(output).unwrap(),
        error: result.err().map(|error| error.to_string()),
        ..outcome
    }
}

/// Gives just the least or just the best, dirty, up to a few megabytes.
struct Exact(Vec<u8>, bool);

impl Provider for Exact {
    fn provide(&mut self, size: ScratchSize, keep: usize) -> &mut [u8] {
        // A least of 0 asks for room to hold what is not yet measured.
        let length = if self.1 && size.least > 0 { size.least } else { size.best };
        self.0.truncate(keep);
        self.0.resize(if length < 1 << 25 { length } else { 0 }, 0xA5);
        &mut self.0
    }
}

pub(crate) struct Pieces<'a>(pub(crate) &'a [u8], pub(crate) usize);

impl embedded_io::ErrorType for Pieces<'_> {
    type Error = Infallible;
}

impl embedded_io::Read for Pieces<'_> {
    fn read(&mut self, room: &mut [u8]) -> Result<usize, Infallible> {
        let most = room.len().min(self.1);
        self.0.read(&mut room[..most])
    }
}
