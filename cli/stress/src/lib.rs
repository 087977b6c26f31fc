//! Runs a program against puri until it fails, and makes that failure small.
//!
//! This is what `puri stress` does, without its arguments and its messages.
//!
//! ```no_run
//! use puri_core::judge::{Language, problems::SWEA_1949};
//! use puri_stress::{Files, Program};
//!
//! let limits = SWEA_1949.judge().limits(Language::Compiled);
//! let program = Program::new(["./a.out"], Language::Compiled, limits);
//! let outcome = puri_stress::test(&SWEA_1949, &program, Files::generated(1, None), &mut |_| {})?;
//! if let Some(finding) = outcome.finding {
//!     println!("{} on:\n{}", finding.fault, finding.input.escape_ascii());
//! }
//! # Ok::<(), puri_stress::Error>(())
//! ```

mod bench;
mod cases;
mod dice;
mod error;
mod folder;
mod language;
mod os;
mod outcome;
mod own_file;
mod plan;
mod program;
mod recipe;
mod runner;
mod search;
mod setup;
mod shrink;
mod start;
mod verdict;

pub use cases::generate;
pub use error::Error;
pub use language::language_of;
pub use os::Usage;
pub use outcome::{Finding, Outcome, Progress};
pub use own_file::OwnFile;
pub use program::Program;
pub use search::{Files, test};
pub use verdict::{Fault, lines};
