//! The slowest case that is known for each kernel at its hard limits.

use divan::Bencher;
use puri_core::Position;
use puri_core::solvers::*;

use crate::inputs::{self, Square};
use crate::measure;

pub(crate) fn longest_palindrome(bencher: Bencher, side: usize) {
    let board =
        Square::new(side, |_, row, column| b'A' + u8::from(row == 0) + u8::from(column == 0));
    measure(bencher, palindromes::scratch_size(side, side).unwrap(), side - 1, |scratch| {
        palindromes::longest(board.grid(), scratch).unwrap().length
    });
}

pub(crate) fn slope(bencher: Bencher, side: usize, depth: u32) {
    let (heights, size) = (inputs::even_slope(side), trail::scratch_size(side, side).unwrap());
    measure(bencher, size, Ok(2 * side as u32), |scratch| {
        trail::longest(heights.grid(), depth, scratch)
    });
}

pub(crate) fn winding_pipe(bencher: Bencher, side: usize) {
    let (map, start) = (inputs::winding_pipe(side), Position { row: 0, column: 0 });
    measure(
        bencher,
        pipes::scratch_size(side, side).unwrap(),
        Ok((side * side) as u64),
        |scratch| pipes::reached(map.grid(), start, u32::MAX, scratch),
    );
}

pub(crate) fn terraces(bencher: Bencher, side: usize) {
    let heights = Square::new(side, |_, row, column| (row / 3 + column / 3) as u16);
    measure(bencher, runways::scratch_size(side).unwrap(), Ok(2 * side as u32), |scratch| {
        runways::count(heights.grid(), 3, scratch)
    });
}

#[divan::bench_group(sample_count = 1, sample_size = 1)]
mod slowest {
    use super::*;

    #[divan::bench]
    fn rooms_noise_10000(bencher: Bencher) {
        let (walls, size) =
            (inputs::walls("noise", 10_000), rooms::scratch_size(10_000, 10_000).unwrap());
        let expected = inputs::sum_of_sizes(&walls, &mut vec![0; size.least]);
        measure(bencher, size.best, expected, |scratch| inputs::sum_of_sizes(&walls, scratch));
    }

    /// The largest map that the command takes by default, in what 512 MiB leave beside it. A comb
    /// has the most runs, and every contact adds to the same room.
    #[divan::bench(args = ["noise", "comb"])]
    fn rooms_checkpoints_20000(bencher: Bencher, shape: &str) {
        let (walls, size) =
            (inputs::walls(shape, 20_000), rooms::scratch_size(20_000, 20_000).unwrap());
        let expected = inputs::sum_of_sizes(&walls, &mut vec![0; size.best]);
        measure(bencher, (512 << 20) - walls.cells.len() / 8, expected, |scratch| {
            inputs::sum_of_sizes(&walls, scratch)
        });
    }

    #[divan::bench]
    fn tilings(bencher: Bencher) {
        let terms = tilings::witness(u64::MAX, u64::MAX)
            .unwrap()
            .into_iter()
            .map(i128::from)
            .collect::<Vec<_>>();
        let expected = (3 * terms[2] + terms[1] - terms[0]).rem_euclid(u64::MAX.into()) as u64;
        measure(bencher, 0, Ok(expected), |_| tilings::count(divan::black_box(u64::MAX), u64::MAX));
    }

    /// Every place passes the sieve, and the matcher falls back at each.
    #[divan::bench]
    fn matches_100_mb(bencher: Bencher) {
        let (pattern, text) = ("ab".repeat(2047) + "bb", "ab".repeat(50_000_000));
        measure(bencher, matches::scratch_size(pattern.len()).unwrap(), Ok(0), |scratch| {
            matches::count(
                pattern.as_bytes(),
                text.as_bytes(),
                matches::Overlap::Forbidden,
                scratch,
            )
        });
    }

    /// Two letters at random leave no branch to predict.
    #[divan::bench]
    fn palindromes_count(bencher: Bencher) {
        let board = Square::new(10_000, |rng, _, _| rng.u8(..2));
        let is_equal = |i: usize, step: usize| board.cells.get(i + step) == Some(&board.cells[i]);
        let pairs = (0..board.cells.len()).map(|i| {
            u64::from(is_equal(i, 10_000)) + u64::from(i % 10_000 < 9999 && is_equal(i, 1))
        });
        measure(
            bencher,
            palindromes::scratch_size(10_000, 10_000).unwrap(),
            Ok(pairs.sum()),
            |scratch| palindromes::count(board.grid(), 2, scratch),
        );
    }

    #[divan::bench]
    fn palindromes_longest(bencher: Bencher) {
        longest_palindrome(bencher, 10_000);
    }

    /// The same noise, with one long run of a third letter in the last row.
    #[divan::bench]
    fn palindromes_longest_noise(bencher: Bencher) {
        let board = Square::new(
            10_000,
            |rng, row, column| if row == 9999 && column < 999 { 2 } else { rng.u8(..2) },
        );
        measure(bencher, palindromes::scratch_size(10_000, 10_000).unwrap(), 999, |scratch| {
            palindromes::longest(board.grid(), scratch).unwrap().length
        });
    }

    #[divan::bench]
    fn trail(bencher: Bencher) {
        slope(bencher, 1000, 100);
    }

    #[divan::bench]
    fn pipes(bencher: Bencher) {
        winding_pipe(bencher, 10_000);
    }

    /// Each row is one kind; or all kinds differ but for one column of the board.
    #[divan::bench(args = ["rows", "column"])]
    fn tour(bencher: Bencher, shape: &str) {
        let kinds = Square::new(200, |_, row, column| if shape == "rows" { row } else if column == 100 { 0 } else { 1 + 200 * row + column } as u16);
        let expected = if shape == "rows" { None } else { Some(200) };
        measure(bencher, tour::scratch_size(200, 200).unwrap().best, Ok(expected), |scratch| {
            tour::longest(kinds.grid(), scratch)
        });
    }

    #[divan::bench]
    fn split(bencher: Bencher) {
        let (scores, size) = (inputs::scores(40, 1), split::scratch_size(40).unwrap());
        let half = split::witness(scores.grid(), &mut vec![0; size]).unwrap().half;
        let sign = |i: usize| (half >> (i / 40) & 1) as i64 + (half >> (i % 40) & 1) as i64 - 1;
        let expected = scores
            .cells
            .iter()
            .enumerate()
            .map(|(i, &score)| sign(i) * i64::from(score))
            .sum::<i64>();
        measure(bencher, size, Ok(expected.unsigned_abs()), |scratch| {
            split::least_difference(scores.grid(), scratch)
        });
    }

    #[divan::bench]
    fn runways(bencher: Bencher) {
        terraces(bencher, 10_000);
    }

    #[divan::bench]
    fn atoms(bencher: Bencher) {
        let all = inputs::atoms(1_000_000, 600, 1);
        measure(
            bencher,
            atoms::scratch_size(all.len()).unwrap(),
            Ok(crate::plain::step(&all, 600)),
            |scratch| atoms::released_energy(&all, scratch),
        );
    }
}
