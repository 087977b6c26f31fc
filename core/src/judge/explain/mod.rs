//! An answer with its witness, for people or as JSON.

mod json;
mod picture;

use core::fmt::Display;

use embedded_io::{Read, Write};

pub(super) use json::Json;
pub(super) use picture::{Cell, Picture, Place, Tone, joined};

use super::cases::Halt;
use super::memory::Provider;
use super::problem::Problem;
use super::session::{Failure, Session};
use crate::text::{Reader, Writer};

/// How an explanation is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Pictures and steps, in UTF-8.
    Plain,
    /// The same, with ANSI colours.
    Colour,
    /// One line a case: an object with the keys `case`, `answer` and `witness`.
    Json,
}

impl Session<'_> {
    /// Writes the answer and the witness of every case, or of the first whose number is `only`.
    /// Gives false if there is no such case.
    ///
    /// # Errors
    /// Any [`Failure`].
    pub fn explain<R: Read, W: Write>(
        self,
        problem: &Problem,
        input: R,
        output: W,
        style: Style,
        only: Option<u64>,
    ) -> Result<bool, Failure<R::Error, W::Error>> {
        self.run(problem, input, output, |cases| {
            let mut is_first = true;
            while let Some(number) = cases.open()? {
                let style = only.is_none_or(|only| only == number).then_some(style);
                let page = Page { out: &mut cases.output, style, number, is_first };
                let outcome = (problem.explain)(&mut cases.input, cases.memory, page);
                cases.close(outcome)?;
                if only == Some(number) {
                    return Ok(true);
                }
                is_first &= style.is_none();
            }
            Ok(only.is_none())
        })
    }
}

/// Reads one case and explains it.
pub(super) type Explain = fn(&mut Reader, &mut dyn Provider, Page) -> Result<(), Halt>;

/// Where one case is explained. Nothing is written until the answer is known.
pub(super) struct Page<'a, 'b> {
    out: &'a mut Writer<'b>,
    /// `None` for a case that is only passed over.
    style: Option<Style>,
    number: u64,
    is_first: bool,
}

/// What a witness is written on.
pub(super) enum Sheet<'a, 'b, 'c> {
    /// The members of an object.
    Json(&'c mut Json<'a, 'b>),
    Picture(&'c mut Picture<'a, 'b>),
}

impl<'a, 'b> Page<'a, 'b> {
    /// Writes an answer that is a number, or −1 for `None`, and then its witness.
    pub(super) fn number(
        self,
        answer: Option<impl Display>,
        witness: impl FnOnce(Sheet<'a, 'b, '_>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let answer: &dyn Display = answer.as_ref().map_or(&-1, |answer| answer);
        let show = |sheet: Sheet, (): &mut ()| {
            match sheet {
                Sheet::Json(json) => json.value(answer),
                Sheet::Picture(picture) => {
                    writeln!(picture, " {}", picture.paint(Tone::Strong, answer))
                }
            }
            Ok(())
        };
        self.parts(&mut (), show, |sheet, ()| witness(sheet))
    }

    /// Writes an answer of any form and then its witness, which take turns with `shared`.
    pub(super) fn parts<T: ?Sized>(
        self,
        shared: &mut T,
        answer: impl FnOnce(Sheet<'a, 'b, '_>, &mut T) -> Result<(), Halt>,
        witness: impl FnOnce(Sheet<'a, 'b, '_>, &mut T) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let Some(style) = self.style else { return Ok(()) };
        if style == Style::Json {
            return Json::line(self.out, |json| {
                json.key("case").value(self.number);
                answer(Sheet::Json(json.key("answer")), shared)?;
                json.key("witness").object(|json| witness(Sheet::Json(json), shared))
            });
        }
        let picture = &mut Picture::new(self.out, style == Style::Colour);
        write!(picture, "{}Case {}:", if self.is_first { "" } else { "\n" }, self.number);
        answer(Sheet::Picture(picture), shared)?;
        witness(Sheet::Picture(picture), shared)
    }
}
