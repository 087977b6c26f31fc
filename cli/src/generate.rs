//! `gen`, and the seed that it shares with `stress`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use puri_core::judge::{Problem, Size};

use crate::args::{self, Generate};
use crate::console;
use crate::error::Error;

pub(crate) fn run(problem: &Problem, arguments: &Generate) -> Result<(), Error> {
    let (size, usual) = match arguments.size {
        args::Size::Small => (Size::Small, 10),
        args::Size::Medium => (Size::Medium, 10),
        args::Size::Max => (Size::Max, 50),
    };
    let (fewest, most) = (problem.fewest_cases(), problem.most_cases());
    let count = arguments.cases.unwrap_or(usual.clamp(fewest, most));
    if !(fewest..=most).contains(&count) {
        let range = if fewest == most { "exactly" } else { "from 1 to" };
        let (id, most) = (problem.id(), console::count(most, "case"));
        return Err(Error::usage(format_args!(
            "--cases {count}: a file of {id} holds {range} {most}"
        )));
    }
    let file = puri_stress::generate(problem, seed_or_pick(arguments.seed), size, count);
    io::stdout().write_all(&file).map_err(Error::output)
}

/// A seed that is picked is said, so that the run can be repeated.
pub(crate) fn seed_or_pick(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        console::say(format_args!("seed: {seed}"));
        seed
    })
}
