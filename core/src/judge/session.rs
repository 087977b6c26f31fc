//! One run over one input: the caller's streams and memory, and what can go wrong.

use embedded_io::{Read, Write};

use super::cases::Cases;
use super::memory::Provider;
use super::problem::Problem;
use crate::error::Error;
use crate::text::{Diagnostic, Notice, Reader, Short, Stop, Writer};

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

/// The memory and the settings of one run.
pub struct Session<'a> {
    buffer: &'a mut [u8],
    memory: &'a mut dyn Provider,
    notify: Option<&'a mut dyn FnMut(Notice)>,
    is_interactive: bool,
    is_strict: bool,
}

impl<'a> Session<'a> {
    /// The shortest buffer. A longer one means fewer reads and writes; 128 KiB is plenty.
    pub const MIN_BUFFER: usize = 2 * Short::ROOM;

    /// Half of `buffer` holds input and half output. `memory` gives each case its scratch.
    ///
    /// # Errors
    /// [`Error::Scratch`] if the buffer is shorter than [`Self::MIN_BUFFER`].
    pub fn new(buffer: &'a mut [u8], memory: &'a mut dyn Provider) -> Result<Self, Error> {
        if buffer.len() < Self::MIN_BUFFER {
            return Err(Error::Scratch { needed: Self::MIN_BUFFER });
        }
        Ok(Self { buffer, memory, notify: None, is_interactive: false, is_strict: false })
    }

    /// Gives warnings and breaches to `notify`. Without this they are dropped.
    #[must_use]
    pub fn with_notices<'b>(self, notify: &'b mut dyn FnMut(Notice)) -> Session<'b>
    where
        'a: 'b,
    {
        let Self { buffer, memory, is_interactive, is_strict, .. } = self;
        Session { buffer, memory, notify: Some(notify), is_interactive, is_strict }
    }

    /// For input that someone is typing: each answer is written at once, and nothing is read after
    /// the last case.
    #[must_use]
    pub fn interactive(self, is_interactive: bool) -> Self {
        Self { is_interactive, ..self }
    }

    /// Writes the judge's output for `input`.
    ///
    /// # Errors
    /// Any [`Failure`].
    pub fn solve<R: Read, W: Write>(
        self,
        problem: &Problem,
        input: R,
        output: W,
    ) -> Result<(), Failure<R::Error, W::Error>> {
        self.run(problem, input, output, problem.solve)
    }

    /// As [`Self::solve`], and gives a [`Notice::Breach`] for all that the judge would not give.
    ///
    /// # Errors
    /// Any [`Failure`]. A breach is none, unless it also keeps the input from being solved.
    #[cfg(feature = "check")]
    pub fn check<R: Read, W: Write>(
        self,
        problem: &Problem,
        input: R,
        output: W,
    ) -> Result<(), Failure<R::Error, W::Error>> {
        Self { is_strict: true, ..self }.solve(problem, input, output)
    }

    /// The streams become closures, so that all below is compiled once.
    pub(super) fn run<R: Read, W: Write, T>(
        self,
        problem: &Problem,
        mut input: R,
        mut output: W,
        work: impl FnOnce(&mut Cases) -> Result<T, Stop>,
    ) -> Result<T, Failure<R::Error, W::Error>> {
        let (mut read_error, mut write_error) = (None, None);
        let mut source = |room: &mut [u8]| {
            let count = input.read(room).map_err(|error| read_error = Some(error)).ok();
            count.filter(|&count| count <= room.len())
        };
        let mut sink = |text: &[u8]| write_all(&mut output, text, &mut write_error);
        let mut ignore = |_: Notice| {};
        let notify = self.notify.map_or(&mut ignore as &mut dyn FnMut(Notice), |notify| notify);
        let halves = self.buffer.split_at_mut_checked(self.buffer.len() / 2);
        let (read_buffer, write_buffer) = halves.ok_or(Failure::Internal)?;
        let reader = Reader::new(&mut source, read_buffer, notify, self.is_strict);
        let writer = Writer::new(&mut sink, write_buffer);
        let mut cases = Cases::new(problem, reader, writer, self.memory, self.is_interactive);
        let result = cases.start().and_then(|()| work(&mut cases));
        cases.output.flush();
        Err(match (cases.output.status().and(result), cases.input.refusal, cases.needed) {
            (Ok(value), ..) => return Ok(value),
            (Err(Stop::Refused), Some(at), Some(needed)) => Failure::Scratch { needed, at },
            (Err(Stop::Refused), Some(at), None) => Failure::Input(at),
            (Err(Stop::Stream), ..) => match (read_error, write_error) {
                (_, Some(error)) => Failure::Write(error),
                (Some(error), _) => Failure::Read(error),
                (None, None) => Failure::Count,
            },
            (Err(_), ..) => Failure::Internal,
        })
    }
}

/// The one in `embedded_io` can panic. On failure, `error` holds the stream's error if it gave one.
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
