//! Why a test gives no verdict.

use std::path::Path;
use std::{fmt, io};

/// Why a test gives no verdict.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The program cannot be tested as it is set up, or the problem's folder is at fault. That is no bug of its own.
    #[non_exhaustive]
    Setup {
        /// What is wrong.
        message: String,
        /// What a compiler or the program said of it, if anything. It may hold any bytes.
        words: Vec<u8>,
        /// The way out.
        hint: Option<String>,
    },
    /// The work was given up, as when there is a [`stop_signal`](crate::stop_signal).
    Interrupted,
}

impl Error {
    pub(crate) fn setup(message: impl fmt::Display) -> Self {
        Self::quoting(message, b"")
    }

    pub(crate) fn quoting(message: impl fmt::Display, words: &[u8]) -> Self {
        Self::Setup { message: message.to_string(), words: words.to_vec(), hint: None }
    }

    pub(crate) fn with_hint(mut self, way_out: impl fmt::Display) -> Self {
        if let Self::Setup { hint, .. } = &mut self {
            *hint = Some(way_out.to_string());
        }
        self
    }

    /// For `map_err`.
    pub(crate) fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::setup(format_args!("cannot open {}: {error}", path.display()))
    }

    pub(crate) fn temporary_files(error: io::Error) -> Self {
        Self::setup(format_args!("cannot use temporary files: {error}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Setup { message, .. } => message,
            Self::Interrupted => "interrupted",
        })
    }
}

impl std::error::Error for Error {}
