//! Why a test gives no verdict.

use std::{fmt, io};

/// Why a test gives no verdict.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The program cannot be tested as it is set up. That is no bug of its own.
    #[non_exhaustive]
    Setup {
        /// What is wrong.
        message: String,
        /// What the program said of it, if anything. It may hold any bytes.
        words: Vec<u8>,
        /// The way out.
        hint: Option<String>,
    },
    /// The number of the signal that asked for the end.
    Interrupted(i32),
}

impl Error {
    pub(crate) fn setup(message: impl fmt::Display) -> Self {
        Self::Setup { message: message.to_string(), words: Vec::new(), hint: None }
    }

    pub(crate) fn with_hint(
        message: impl fmt::Display,
        words: &[u8],
        hint: impl fmt::Display,
    ) -> Self {
        let (message, hint) = (message.to_string(), Some(hint.to_string()));
        Self::Setup { message, words: words.to_vec(), hint }
    }

    pub(crate) fn temporary_files(error: io::Error) -> Self {
        Self::setup(format_args!("cannot run the program in temporary files: {error}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup { message, .. } => f.write_str(message),
            Self::Interrupted(signal) => write!(f, "interrupted by signal {signal}"),
        }
    }
}

impl std::error::Error for Error {}
