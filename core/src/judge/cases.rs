//! The cases of a file, by its framing.

use super::answer::Answer;
use super::memory::Provider;
use super::problem::{Framing, Problem};
use crate::error::{Bug, Error};
use crate::text::{Field, Place, Reader, Stop, Writer};
use crate::vector::widest;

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

/// What answers a file, from the function that answers one case. Only a closure can be made to
/// inline into [`Cases::answer`], and so to share its instructions.
macro_rules! each_case {
    ($solve:path) => {
        |cases| {
            cases.answer(
                #[inline(always)]
                |input, memory, answer| $solve(input, memory, answer),
            )
        }
    };
}
pub(super) use each_case;

/// A file that is being read.
pub(super) struct Cases<'a, 'b> {
    pub(super) input: Reader<'a>,
    pub(super) output: Writer<'b>,
    pub(super) memory: &'b mut dyn Provider,
    /// Someone is typing: answer at once, and do not wait for more after the last case.
    is_interactive: bool,
    framing: Framing,
    /// The most cases that the judge gives.
    most: u64,
    /// The cases that there are, if the file says, and those that have been opened.
    count: Option<u64>,
    opened: u64,
    /// Where the case at hand starts, and the offset after its own number.
    header: Place,
    start: u64,
    /// The scratch that a refused case needs, if that was the reason.
    pub(super) needed: Option<usize>,
}

impl<'a, 'b> Cases<'a, 'b> {
    pub(super) fn new(
        problem: &Problem,
        input: Reader<'a>,
        output: Writer<'b>,
        memory: &'b mut dyn Provider,
        is_interactive: bool,
    ) -> Self {
        let (framing, most, header) = (problem.framing, problem.most_cases.into(), input.place());
        Self {
            input,
            output,
            memory,
            is_interactive,
            framing,
            most,
            count: None,
            opened: 0,
            header,
            start: 0,
            needed: None,
        }
    }

    /// Reads up to the first case.
    pub(super) fn start(&mut self) -> Result<(), Stop> {
        self.input.start()?;
        self.count = match self.framing {
            Framing::Single => Some(1),
            Framing::Counted => Some(self.input.value(&COUNT.judge(1, self.most))?),
            Framing::Ten | Framing::Numbered => None,
        };
        Ok(())
    }

    /// Lets `solve` read and answer every case. The loop is compiled with it, for the widest
    /// instructions, since a file may hold millions of cases that take a few nanoseconds each.
    #[inline(always)]
    pub(super) fn answer(
        &mut self,
        solve: impl Fn(&mut Reader, &mut dyn Provider, Answer) -> Result<(), Halt>,
    ) -> Result<(), Stop> {
        widest(
            #[inline(always)]
            || {
                while let Some(number) = self.open()? {
                    let label = (self.framing != Framing::Single).then_some(number);
                    let outcome = solve(
                        &mut self.input,
                        self.memory,
                        Answer { output: &mut self.output, label },
                    );
                    self.close(outcome)?;
                }
                Ok(())
            },
        )
    }

    /// Moves to the first value of the next case, and gives its number. `None` after the last.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(super) fn open(&mut self) -> Result<Option<u64>, Stop> {
        let mut number = self.opened + 1;
        (self.input.case, self.start) = (Some(number), self.input.offset());
        let is_over = Some(self.opened) == self.count
            || match self.input.line().seek()? {
                None | Some(b'#') => true,
                Some(b'0'..=b'9' | b'+' | b'-') => false,
                // With no count, the judge's full number of cases says where the last one is.
                Some(_) => self.count.is_none() && self.opened == self.most,
            };
        if is_over {
            return self.finish().map(|()| None);
        }
        (self.opened, self.header) = (number, self.input.place());
        if self.framing == Framing::Numbered {
            number = self.input.value(&LABEL.judge(number as i64, number))?;
            (self.input.line().case, self.start) = (Some(number), self.input.offset());
        }
        Ok(Some(number))
    }

    /// Ends the case that was opened.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(super) fn close(&mut self, outcome: Result<(), Halt>) -> Result<(), Stop> {
        outcome.map_err(|halt| self.refuse(halt))?;
        self.input.mark_case(self.start);
        if self.is_interactive || self.input.is_drained() {
            self.output.flush();
        }
        self.output.status()
    }

    #[cold]
    fn refuse(&mut self, halt: Halt) -> Stop {
        match halt {
            Halt::Text(stop) => stop,
            Halt::Solver(Error::Scratch { needed }) => {
                self.needed = Some(needed);
                // One integer type means one routine to print it, in firmware.
                let needed = needed as u64;
                let cause = format_args!("this case needs {needed} bytes of scratch, and has less");
                self.input.refuse(self.header, cause)
            }
            Halt::Solver(Error::TooLarge) => self
                .input
                .refuse(self.header, format_args!("this case is too large for this machine")),
            // The reader and the judge files see to everything else.
            Halt::Solver(_) => Stop::Bug,
        }
    }

    #[cold]
    fn finish(&mut self) -> Result<(), Stop> {
        let (found, most) = (self.opened, self.most);
        if let Some(count) = self.count.filter(|&count| count > found) {
            return Err(self.input.unexpected(&format_args!("case {} of {count}", found + 1)));
        }
        self.input.case = None;
        if self.count.is_none() && found != most {
            self.input.breach(
                self.input.last,
                format_args!("the judge gives {most} cases, found {found}"),
            );
        }
        if self.is_interactive {
            return Ok(());
        }
        self.output.flush();
        self.input.finish()
    }
}
