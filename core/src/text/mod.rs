//! Judge text, streamed through fixed buffers.
//!
//! The reader has a careful path, which takes a byte at a time and knows every form of input and
//! every error, and fast paths in [`clean`], which take only what is plainly right and leave the
//! rest to it.

mod blanks;
mod clean;
mod diagnostic;
mod field;
mod layout;
mod lines;
mod reader;
mod rows;
mod stream;
mod writer;

pub(crate) use diagnostic::Place;
pub use diagnostic::{Diagnostic, Notice};
pub(crate) use field::Alphabet;
pub use field::{Bounds, Field};
pub(crate) use lines::Piece;
pub(crate) use reader::Reader;
pub(crate) use rows::{Cells, Digits, Rows};
pub(crate) use writer::{Short, Writer};

use crate::error::Bug;

/// Why reading or writing cannot go on. The details stay with whoever found them, so that this
/// is one byte on the fast paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The input is bad, and the reader holds the reason.
    Refused,
    /// The source or the sink has failed.
    Stream,
    Bug,
}

impl From<Bug> for Stop {
    fn from(Bug: Bug) -> Self {
        Self::Bug
    }
}
