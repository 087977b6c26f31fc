//! What can go wrong with a run, and with its streams.

use embedded_io::Write;

use crate::text::Diagnostic;

/// Why a run ended early. The answers of the cases before have been written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure<R, W> {
    /// The input is bad.
    #[error("{0}")]
    Input(Diagnostic),
    /// The provider has too little for a case.
    #[error("{at}")]
    #[non_exhaustive]
    Scratch {
        /// The least that serves, in bytes.
        needed: usize,
        /// The start of the case.
        at: Diagnostic,
    },
    /// The input cannot be read.
    #[error("cannot read: {0}")]
    Read(R),
    /// The output cannot be written.
    #[error("cannot write: {0}")]
    Write(W),
    /// A stream claimed more bytes than it was offered, or wrote none and gave no error.
    #[error("a stream gave an impossible count")]
    Count,
    /// This is a bug in puri.
    #[error("internal error: this is a bug in puri")]
    Internal,
}

/// Writes all of `text`; the `write_all` of `embedded_io` can panic.
/// On failure, `error` holds the stream's error if it gave one.
pub(super) fn write_all<W: Write>(
    output: &mut W,
    mut text: &[u8],
    error: &mut Option<W::Error>,
) -> Option<()> {
    while !text.is_empty() {
        let count = output.write(text).map_err(|failure| *error = Some(failure)).ok()?;
        text = text.get(count..).filter(|_| count > 0)?;
    }
    output.flush().map_err(|failure| *error = Some(failure)).ok()
}
