//! A problem's generator.

use core::convert::Infallible;
use core::ops::Range;

use embedded_io::Write;

use super::Problem;
use crate::error::Error;
use crate::judge::author::draft::{Draft, Draws, Size};
use crate::judge::author::{Definition, Extreme};
use crate::judge::failure::{Failure, write_all};
use crate::text::Writer;

pub(super) struct Generator {
    write: fn(&mut Draft) -> Result<(), Error>,
    extremes: &'static [Extreme],
    padded_lines: Range<usize>,
}

impl Generator {
    pub(super) const fn of<D: Definition>() -> Self {
        Self { write: D::generate, extremes: D::EXTREMES, padded_lines: D::PADDED_LINES }
    }
}

impl Problem {
    /// Writes one case that is within the judge's limits, without the count or the number that
    /// its [`Framing`](crate::judge::Framing) puts before it.
    ///
    /// # Errors
    /// [`Failure::Write`] or [`Failure::Count`].
    pub fn generate<W: Write>(
        &self,
        draws: &mut dyn Draws,
        size: Size,
        output: W,
    ) -> Result<(), Failure<Infallible, W::Error>> {
        self.draft(draws, size, None, output)
    }

    /// Its named extreme cases.
    pub const fn extremes(&self) -> &'static [Extreme] {
        self.generator.extremes
    }

    /// As [`Self::generate`], where the values of `extreme` are what `draws` is asked to settle.
    ///
    /// # Errors
    /// As [`Self::generate`].
    pub fn generate_extreme<W: Write>(
        &self,
        draws: &mut dyn Draws,
        extreme: &Extreme,
        output: W,
    ) -> Result<(), Failure<Infallible, W::Error>> {
        self.draft(draws, Size::Max, Some(extreme), output)
    }

    /// The lines of a case, from 0, that may end with a blank in the judge's own files.
    pub fn padded_lines(&self) -> Range<usize> {
        self.generator.padded_lines.clone()
    }

    fn draft<W: Write>(
        &self,
        draws: &mut dyn Draws,
        size: Size,
        extreme: Option<&Extreme>,
        mut output: W,
    ) -> Result<(), Failure<Infallible, W::Error>> {
        let (mut buffer, mut error) = ([0; 256], None);
        let mut sink = |text: &[u8]| write_all(&mut output, text, &mut error);
        let out = Writer::new(&mut sink, &mut buffer);
        let mut draft = Draft { draws, size, extreme, values: 0, out };
        (self.generator.write)(&mut draft).map_err(|_| Failure::Internal)?;
        draft.out.flush();
        draft.out.status().map_err(|_| error.map_or(Failure::Count, Failure::Write))
    }
}
