//! The cases of a file, by its framing.

use core::ops::ControlFlow;

use super::problem::{Framing, Problem};
use crate::error::{Bug, Error};
use crate::text::{Field, Reader, Stop, Writer};

const COUNT: Field = Field::new("T", "the number of cases T").hard(1, u64::MAX);
const LABEL: Field = Field::new("i", "the number of the case");

/// Why a case has no answer.
pub(super) enum Halt {
    Text(Stop),
    /// A solver has refused, for a reason that lies with the whole case and with no one value.
    Solver(Error),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Text(stop)
    }
}

impl From<Bug> for Halt {
    fn from(Bug: Bug) -> Self {
        Self::Text(Stop::Bug)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Solver(error)
    }
}

/// Reads one case, whose number it is given, and writes what it makes of it.
pub(super) type Visit<'a> =
    &'a mut dyn FnMut(&mut Reader, &mut Writer, u64) -> Result<ControlFlow<()>, Halt>;

/// A file that is being read.
pub(super) struct Cases<'a, 'b> {
    pub(super) input: Reader<'a>,
    pub(super) output: Writer<'b>,
    /// Someone is typing: answer at once, and do not wait for more after the last case.
    pub(super) is_interactive: bool,
    /// The scratch that a refused case needs, if that was the reason.
    pub(super) needed: Option<usize>,
}

impl Cases<'_, '_> {
    /// Gives every case to `visit`, and says whether `visit` broke off.
    pub(super) fn for_each(
        &mut self,
        problem: &Problem,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        self.input.start()?;
        let most = u64::from(problem.most_cases);
        let count = match problem.framing {
            Framing::Single => Some(1),
            Framing::Counted => Some(self.input.value(&COUNT.judge(1, most))?),
            Framing::Ten | Framing::Numbered => None,
        };
        let mut done = 0;
        while Some(done) != count {
            let start = self.input.offset();
            self.input.case = Some(done + 1);
            match (self.input.line().seek()?, count) {
                (None | Some(b'#'), None) => break,
                (None | Some(b'#'), Some(count)) => {
                    let expected = format_args!("case {} of {count}", done + 1);
                    return Err(self.input.unexpected(&expected));
                }
                _ => done += 1,
            }
            if self.one(problem.framing, done, start, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        self.input.case = None;
        if count.is_none() && done != most {
            self.input.breach(
                self.input.last,
                format_args!("the judge gives {most} cases, found {done}"),
            );
        }
        if !self.is_interactive {
            self.output.flush();
            self.input.finish()?;
        }
        Ok(ControlFlow::Continue(()))
    }

    #[inline(always)]
    fn one(
        &mut self,
        framing: Framing,
        mut number: u64,
        mut start: u64,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        let header = self.input.place();
        if framing == Framing::Numbered {
            number = self.input.value(&LABEL.judge(number as i64, number))?;
            (self.input.case, start) = (Some(number), self.input.offset());
        }
        let flow =
            visit(self.input.line(), &mut self.output, number).map_err(|halt| match halt {
                Halt::Text(stop) => stop,
                Halt::Solver(Error::Scratch { needed }) => {
                    self.needed = Some(needed);
                    let cause =
                        format_args!("this case needs {needed} bytes of scratch, and has less");
                    self.input.refuse(header, cause)
                }
                Halt::Solver(Error::TooLarge) => self
                    .input
                    .refuse(header, format_args!("this case is too large for this machine")),
                // The reader and the judge files see to everything else.
                Halt::Solver(_) => Stop::Bug,
            })?;
        self.input.mark_case(start);
        if self.is_interactive || self.input.is_drained() {
            self.output.flush();
        }
        self.output.status().map(|()| flow)
    }
}
