//! The program under test.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use puri_core::judge::{Language, Limits};

/// A program to test, and what it is allowed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program and its arguments, which are run with no shell.
    pub command: Vec<OsString>,
    /// What it is written in.
    pub language: Language,
    /// What one run may use.
    pub limits: Limits,
    /// For a program that reads a file: a relative path, with no `.` or `..` in it. Each input is
    /// put there, in a temporary working folder.
    pub input_as: Option<PathBuf>,
}

impl Program {
    /// A program that reads standard input.
    pub fn new(
        command: impl IntoIterator<Item: Into<OsString>>,
        language: Language,
        limits: Limits,
    ) -> Self {
        let command = command.into_iter().map(Into::into).collect();
        Self { command, language, limits, input_as: None }
    }

    /// When it is ended though it has used little CPU time, as one that waits.
    pub(crate) fn wall_clock(&self) -> Duration {
        2 * self.limits.time + Duration::from_secs(1)
    }
}
