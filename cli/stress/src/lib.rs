//! Runs a program against puri until it fails, and makes that failure small.
//!
//! This is what `puri stress` does, without its arguments and its messages.
//!
//! ```no_run
//! use puri_core::judge::{Language, problems::SWEA_1949};
//! use puri_stress::{Effort, Files, Program, Rules};
//!
//! puri_stress::init();
//! let limits = SWEA_1949.judge().limits(Language::Java);
//! let rules = Rules::new(SWEA_1949.site(), Language::Java, limits);
//! let program = Program::from_source("Solution.java".as_ref(), rules)?;
//! let files = Files::Generated { problem: &SWEA_1949, seed: 1 };
//! if let Some(finding) = puri_stress::test(files, &program, Effort::default(), &mut |_| {})?.finding {
//!     println!("{} on:\n{}", finding.fault, finding.input.escape_ascii());
//! }
//! # Ok::<(), puri_stress::Error>(())
//! ```

mod bench;
mod cases;
mod catalogue;
mod compare;
mod error;
mod folder;
mod os;
mod outcome;
mod program;
mod run;
mod scan;
mod search;
mod setup;
mod source;
mod spans;
mod stop;
mod trial;
mod verdict;

use puri_core::judge::Problem;

use cases::Cases;
pub use cases::Effort;
use catalogue::Catalogued;
pub use catalogue::{OwnFile, generate, generate_extremes};
pub use compare::lines;
pub use error::Error;
pub use folder::Folder;
pub use os::{Usage, init, measures_cpu_time};
pub use outcome::{Finding, Focus, Outcome, Progress};
pub use program::{Program, Rules};
pub use source::{is_source, language_of};
pub use stop::stop_signal;
pub use verdict::Fault;

/// The files that a test tries.
#[non_exhaustive]
pub enum Files<'a> {
    /// Those that a problem generates.
    Generated {
        /// The problem.
        problem: &'a Problem,
        /// The same seed gives the same files.
        seed: u64,
    },
    /// The user's own. A failure is narrowed to the fewest cases, which stay as they are.
    Own {
        /// The problem.
        problem: &'a Problem,
        /// Its inputs.
        files: Vec<OwnFile>,
    },
    /// Those of a problem folder: its fixed ones, and what its generators print.
    Folder {
        /// The folder.
        folder: &'a Folder,
        /// The first seed that a generator is given.
        seed: u64,
    },
}

/// Runs `program` on `files` until it fails. `watch` is told how that goes.
///
/// On a [`stop_signal`] it ends early, with what it knows by then.
///
/// # Errors
/// If the program cannot be tested as it is set up.
pub fn test(
    files: Files,
    program: &Program,
    effort: Effort,
    watch: &mut dyn FnMut(Progress),
) -> Result<Outcome, Error> {
    let cases: &dyn Cases = match files {
        Files::Generated { problem, seed } => &Catalogued::generated(problem, seed, effort),
        Files::Own { problem, files } => &Catalogued::own(problem, files),
        Files::Folder { folder, seed } => &folder.cases(seed, effort, program.rules)?,
    };
    search::search(cases, program, effort, watch)
}
