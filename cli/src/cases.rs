//! Files in memory: making one from cases, and running puri on it.

use std::convert::Infallible;

use puri_core::judge::{Failure, Framing, Problem, Session};

use crate::heap::{DEFAULT_LIMIT, Heap};
use crate::size::Bytes;

/// Enough that system calls cost little, and still within a processor's second cache.
const BUFFER: usize = 128 << 10;
/// Some processors copy a file several times slower to a buffer that starts just past a page.
const PAGE: usize = 4096;

/// Neither a slice nor a vector can fail.
pub(crate) type Refusal = Failure<Infallible, Infallible>;

/// Runs `work` with a session whose scratch comes from the heap.
pub(crate) fn with_session<T>(memory: Bytes, work: impl FnOnce(Session) -> T) -> T {
    let (mut block, mut heap) = (vec![0; BUFFER + PAGE], Heap::new(memory));
    let start = block.as_ptr().addr().wrapping_neg() % PAGE;
    work(Session::new(&mut block[start..][..BUFFER], &mut heap).expect("the buffer is long enough"))
}

/// The judge's output.
pub(crate) fn answers(problem: &Problem, text: &[u8]) -> Result<Vec<u8>, Refusal> {
    let mut output = Vec::new();
    with_session(DEFAULT_LIMIT, |session| session.solve(problem, text, &mut output))?;
    Ok(output)
}

/// The fewest and the most cases that the judge puts in a file.
pub(crate) fn counts(problem: &Problem) -> (usize, usize) {
    let most = problem.most_cases();
    (if problem.framing() == Framing::Counted { 1 } else { most }, most)
}

/// A file of cases, each of which ends with a newline.
pub(crate) fn frame(problem: &Problem, cases: &[&[u8]]) -> Vec<u8> {
    let mut text = Vec::new();
    if problem.framing() == Framing::Counted {
        text.extend(format!("{}\n", cases.len()).bytes());
    }
    for (case, number) in cases.iter().zip(1..) {
        if problem.framing() == Framing::Numbered {
            text.extend(format!("{number}\n").bytes());
        }
        text.extend_from_slice(case);
    }
    text
}
