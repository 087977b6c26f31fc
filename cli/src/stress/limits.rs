//! What a judge allows a program, by its language.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;
use std::time::Duration;

use puri_core::judge::Site;

use crate::size::Bytes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    #[value(aliases = ["c", "cpp", "c++", "rust", "go"])]
    Compiled,
    Java,
    #[value(aliases = ["python3", "py"])]
    Python,
    #[value(alias = "pypy3")]
    Pypy,
    #[value(aliases = ["nodejs", "js", "javascript"])]
    Node,
}

impl Language {
    /// From the first word that names an interpreter or a script.
    pub(super) fn of(command: &[OsString]) -> Self {
        let of_word = |word: &OsString| {
            let name = Path::new(word).file_name()?.to_str()?.to_lowercase();
            let name = name
                .trim_end_matches(".exe")
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
            Some(match name.rsplit('.').next()? {
                "java" | "jar" => Self::Java,
                "python" | "py" => Self::Python,
                "pypy" => Self::Pypy,
                "node" | "nodejs" | "js" | "mjs" => Self::Node,
                _ => return None,
            })
        };
        command.iter().find_map(of_word).unwrap_or(Self::Compiled)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) language: Language,
    /// CPU time.
    pub(super) time: Duration,
    /// Peak resident size.
    pub(super) memory: Bytes,
    pub(super) stack: Bytes,
}

impl Limits {
    pub(super) fn new(site: Site, language: Language) -> Self {
        use Language::{Compiled, Java, Node, Pypy, Python};
        let (seconds, memory) = match (site, language) {
            (Site::Boj, Compiled) => (2, 512),
            (Site::Boj, Java) => (2 * 2 + 1, 2 * 512 + 16),
            (Site::Boj, Python) => (3 * 2 + 2, 2 * 512 + 32),
            (Site::Boj, Pypy) => (3 * 2 + 2, 2 * 512 + 128),
            (Site::Boj, Node) => (3 * 2 + 2, 2 * 512),
            (_, Python | Pypy) => (15, 256),
            _ => (3, 256),
        };
        let memory = Bytes::mebibytes(memory);
        let stack = if site == Site::Boj { memory } else { Bytes::mebibytes(1) };
        Self { language, time: Duration::from_secs(seconds), memory, stack }
    }

    /// When a program is ended though it has used little CPU time, as one that waits.
    pub(super) fn wall_clock(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { language, time, memory, stack } = self;
        let (language, seconds) = (format!("{language:?}").to_lowercase(), time.as_secs_f64());
        write!(f, "{seconds} s of CPU time, {memory} of memory, {stack} of stack ({language})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_told_from_the_command() {
        for (command, language) in [
            ("./a.out", Language::Compiled),
            ("python/a.out 3", Language::Compiled),
            ("/usr/bin/python3.11 sol", Language::Python),
            ("./sol.py", Language::Python),
            ("pypy3 sol.py", Language::Pypy),
            ("env A=1 java -cp out Main", Language::Java),
            ("node.exe main", Language::Node),
        ] {
            let words: Vec<_> = command.split(' ').map(OsString::from).collect();
            assert_eq!(Language::of(&words), language, "{command}");
        }
    }
}
