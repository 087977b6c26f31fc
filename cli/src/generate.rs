//! `gen`, and the seeded numbers that it shares with `stress`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use puri_core::judge::{Draws, Problem, Size};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::args::{self, Generate};
use crate::error::Error;
use crate::{cases, console};

/// The cases of a full file. One statement allows one more, which few programs expect.
pub(crate) const FULL_FILE: usize = 50;

pub(crate) fn run(arguments: &Generate) -> Result<(), Error> {
    let problem = arguments.name.problem;
    let (size, usual) = match arguments.size {
        args::Size::Small => (Size::Small, 10),
        args::Size::Medium => (Size::Medium, 10),
        args::Size::Max => (Size::Max, FULL_FILE),
    };
    let (fewest, most) = cases::counts(problem);
    let count = arguments.cases.unwrap_or(usual.clamp(fewest, most));
    if !(fewest..=most).contains(&count) {
        let range = if fewest == most { "exactly" } else { "from 1 to" };
        let (id, most) = (problem.id(), console::count(most, "case"));
        return Err(Error::usage(format_args!(
            "--cases {count}: a file of {id} holds {range} {most}"
        )));
    }
    let mut dice = Dice::new(seed_or_pick(arguments.seed));
    let texts: Vec<_> = (0..count).map(|_| case(problem, &mut dice, size)).collect();
    let file = cases::frame(problem, &texts.iter().map(Vec::as_slice).collect::<Vec<_>>());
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

pub(crate) fn case(problem: &Problem, draws: &mut dyn Draws, size: Size) -> Vec<u8> {
    let mut text = Vec::new();
    problem.generate(draws, size, &mut text).expect("a vector takes all that is written");
    text
}

/// The same numbers from the same seed on every platform.
pub(crate) struct Dice(SplitMix64);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(choices.len() as u64 - 1) as usize]
    }
}

impl Draws for Dice {
    fn roll(&mut self, most: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * (u128::from(most) + 1)) >> 64) as u64
    }
}
