//! What the catalogue knows of a problem.

use core::fmt;

use super::cases::Cases;
use crate::error::Error;
use crate::scratch::ScratchSize;
use crate::text::{Field, Stop};

/// A judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Site {
    /// Baekjoon Online Judge.
    Boj,
    /// SW Expert Academy.
    Swea,
}

/// How the cases of a problem make a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Framing {
    /// One case, and its answer alone.
    Single,
    /// A count and then the cases. Each answer is a line `#i answer`, with i from 1.
    Counted,
    /// Cases to the end of the input, of which the judge gives ten. Answers as for `Counted`.
    Ten,
    /// As `Ten`, but each case opens with its own i.
    Numbered,
}

/// A problem of a judge: its text format, its limits and its solver.
pub struct Problem {
    pub(super) id: &'static str,
    pub(super) site: Site,
    #[cfg_attr(not(feature = "describe"), expect(dead_code))]
    pub(super) about: About,
    pub(super) framing: Framing,
    pub(super) most_cases: u8,
    pub(super) largest: fn() -> Result<ScratchSize, Error>,
    /// Answers all cases. `each_case!` makes it.
    pub(super) solve: fn(&mut Cases) -> Result<(), Stop>,
    #[cfg(feature = "explain")]
    pub(super) explain: super::explain::Explain,
    #[cfg(feature = "generate")]
    pub(super) generate: fn(&mut super::draft::Draft) -> Result<(), Error>,
}

/// What is only ever shown, and so is left out of firmware.
pub(super) struct About {
    #[cfg(feature = "describe")]
    title: &'static str,
    #[cfg(feature = "describe")]
    summary: &'static str,
    #[cfg(feature = "describe")]
    fields: &'static [&'static Field],
}

impl About {
    #[cfg_attr(not(feature = "describe"), expect(unused_variables))]
    pub(super) const fn new(
        title: &'static str,
        summary: &'static str,
        fields: &'static [&'static Field],
    ) -> Self {
        Self {
            #[cfg(feature = "describe")]
            title,
            #[cfg(feature = "describe")]
            summary,
            #[cfg(feature = "describe")]
            fields,
        }
    }
}

impl Problem {
    /// Its name, such as `boj-16946`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The judge that sets it.
    pub const fn site(&self) -> Site {
        self.site
    }

    /// The judge's title for it.
    #[cfg(feature = "describe")]
    pub const fn title(&self) -> &'static str {
        self.about.title
    }

    /// What it asks for, in a few words.
    #[cfg(feature = "describe")]
    pub const fn summary(&self) -> &'static str {
        self.about.summary
    }

    /// How its cases make a file.
    pub const fn framing(&self) -> Framing {
        self.framing
    }

    /// The most cases that the judge puts in a file.
    pub const fn most_cases(&self) -> usize {
        self.most_cases as usize
    }

    /// The numbers and lengths of a case, with their limits.
    #[cfg(feature = "describe")]
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.about.fields.iter().copied()
    }

    /// The most that solving asks of a [`Provider`](super::Provider) on input within the judge's limits.
    ///
    /// # Errors
    /// [`Error::TooLarge`] on a machine that cannot address that much.
    pub fn judge_scratch_size(&self) -> Result<ScratchSize, Error> {
        (self.largest)()
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
