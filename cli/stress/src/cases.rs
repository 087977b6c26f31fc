//! Files in memory: making one from cases, and running puri on it.

use std::convert::Infallible;

use puri_core::judge::{Draws, Failure, Framing, Problem, Session, Size};

use crate::dice::Dice;

/// The cases of a full file. Some statements allow more, which few programs expect.
pub(crate) const FULL_FILE: usize = 50;

/// Neither a slice nor a vector can fail.
pub(crate) type Refusal = Failure<Infallible, Infallible>;

/// A legal file of `count` cases. A seed gives the same bytes on every platform.
pub fn generate(problem: &Problem, seed: u64, size: Size, count: usize) -> Vec<u8> {
    let mut dice = Dice::new(seed);
    frame(problem, &(0..count).map(|_| case(problem, &mut dice, size)).collect::<Vec<_>>())
}

pub(crate) fn case(problem: &Problem, draws: &mut dyn Draws, size: Size) -> Vec<u8> {
    let mut text = Vec::new();
    problem.generate(draws, size, &mut text).expect("a generator writes only legal cases");
    text
}

/// A file of cases, each of which ends with a newline.
pub(crate) fn frame(problem: &Problem, cases: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut text = Vec::new();
    if problem.framing() == Framing::Counted {
        text.extend(format!("{}\n", cases.len()).bytes());
    }
    for (case, number) in cases.iter().zip(1..) {
        if problem.framing() == Framing::Numbered {
            text.extend(format!("{number}\n").bytes());
        }
        text.extend_from_slice(case.as_ref());
    }
    text
}

pub(crate) fn with_session<T>(work: impl FnOnce(Session) -> T) -> T {
    work(Session::new(&mut [0; 16 << 10], &mut Vec::new()).expect("the buffer is long enough"))
}

/// The judge's output.
pub(crate) fn answers(problem: &Problem, text: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut output = Vec::new();
    with_session(|session| session.solve(problem, text, &mut output))?;
    Ok(output)
}
