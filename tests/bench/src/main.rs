//! Each kernel alone, with its answer checked.
//!
//! - `scale`: at the judge's size (1) and at ten times the cells (10), on the hard shapes.
//! - `rivals`: beside the best crate for the job, or the plain method.
//! - `limits`: the slowest known case at the hard limits, once.

mod inputs;
mod limits;
mod plain;
mod rivals;
mod scale;

use std::fmt::Debug;

use divan::Bencher;

fn main() {
    divan::main();
}

/// Times `solve` in scratch of `size` bytes, and holds every answer to `expected`.
fn measure<T: PartialEq + Debug>(
    bencher: Bencher,
    size: usize,
    expected: T,
    mut solve: impl FnMut(&mut [u8]) -> T,
) {
    let mut scratch = vec![1; size];
    bencher.bench_local(|| assert_eq!(solve(divan::black_box(&mut scratch)), expected));
}
