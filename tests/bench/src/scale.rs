//! Each kernel at the judge's size, and at ten times the cells.

use std::ops::ControlFlow;

use divan::{Bencher, black_box};
use puri_core::Position;
use puri_core::solvers::*;

use crate::inputs::{self, Square, scaled};
use crate::{measure, plain};

const TIMES: [usize; 2] = [1, 10];
const MAPS: [&str; 5] = ["noise", "checkerboard", "spiral", "comb", "bricks"];

fn map(bencher: Bencher, shape: &str, times: usize, is_least: bool) {
    let walls = inputs::walls(shape, scaled(1000, times));
    let size = rooms::scratch_size(walls.side, walls.side).unwrap();
    let size = if is_least { size.least } else { size.best };
    measure(bencher, size, plain::sum_of_sizes(&walls), |scratch| {
        inputs::sum_of_sizes(&walls, scratch)
    });
}

#[divan::bench(consts = TIMES, args = MAPS, sample_count = 10)]
fn rooms_best<const TIMES: usize>(bencher: Bencher, shape: &str) {
    map(bencher, shape, TIMES, false);
}

#[divan::bench(consts = TIMES, args = MAPS, sample_count = 10)]
fn rooms_least<const TIMES: usize>(bencher: Bencher, shape: &str) {
    map(bencher, shape, TIMES, true);
}

fn find_blobs(bencher: Bencher, shape: &str, times: usize, is_least: bool) {
    let walls = inputs::walls(shape, scaled(1000, times));
    let expected = plain::labels(&plain::image(&walls)).iter().copied().max();
    let size = blobs::scratch_size(walls.side).unwrap();
    measure(bencher, if is_least { size.least } else { size.best }, expected, |scratch| {
        let mut count = 0;
        let each = |blob| {
            black_box(blob);
            count += 1;
            ControlFlow::<()>::Continue(())
        };
        let mask = inputs::open_cells(&walls);
        blobs::find(mask, blobs::Connectivity::Four, 1, scratch, each).ok().map(|_| count)
    });
}

#[divan::bench(consts = TIMES, args = MAPS, sample_count = 10)]
fn blobs_best<const TIMES: usize>(bencher: Bencher, shape: &str) {
    find_blobs(bencher, shape, TIMES, false);
}

#[divan::bench(consts = TIMES, args = MAPS, sample_count = 10)]
fn blobs_least<const TIMES: usize>(bencher: Bencher, shape: &str) {
    find_blobs(bencher, shape, TIMES, true);
}

#[divan::bench(args = TIMES)]
fn tilings(bencher: Bencher, times: usize) {
    const MODULUS: u64 = 1_000_000_007;
    let length = 1_000_000 * times as u64;
    let [expected, ..] =
        (0..length).fold([1, 2, 7], |[a, b, c], _| [b, c, (3 * c + b + MODULUS - a) % MODULUS]);
    measure(bencher, 0, Ok(expected), |_| tilings::count(black_box(length), MODULUS));
}

/// The pattern a…aba…a, in a text of a with one b at its end.
#[divan::bench(args = TIMES)]
fn matches(bencher: Bencher, times: usize) {
    let pattern = ["a".repeat(5 * times - 1), "a".repeat(5 * times)].join("b");
    let text = "a".repeat(990 * times) + &pattern;
    measure(bencher, matches::scratch_size(pattern.len()).unwrap(), Ok(1), |scratch| {
        matches::count(pattern.as_bytes(), text.as_bytes(), matches::Overlap::Forbidden, scratch)
    });
}

/// A board of one letter, with a length of half its side.
#[divan::bench(consts = TIMES, args = [8, 100])]
fn palindromes_count<const TIMES: usize>(bencher: Bencher, side: usize) {
    let side = scaled(side, TIMES);
    let (board, expected) = (Square::new(side, |_, _, _| b'A'), 2 * side * (side - side / 2 + 1));
    measure(
        bencher,
        palindromes::scratch_size(side, side).unwrap(),
        Ok(expected as u64),
        |scratch| palindromes::count(board.grid(), side / 2, scratch),
    );
}

/// Each line is one letter but for its first cell, so that no line ends the search.
#[divan::bench(args = TIMES)]
fn palindromes_longest(bencher: Bencher, times: usize) {
    crate::limits::longest_palindrome(bencher, scaled(100, times));
}

#[divan::bench(args = TIMES)]
fn power(bencher: Bencher, times: usize) {
    let exponent = 6 * times as u32;
    measure(bencher, 0, Ok(2_u64.pow(exponent)), |_| power::raise(black_box(2), exponent.into()));
}

#[divan::bench(consts = TIMES, args = [8, 100])]
fn trail<const TIMES: usize>(bencher: Bencher, side: usize) {
    crate::limits::slope(bencher, scaled(side, TIMES), 5);
}

#[divan::bench(args = TIMES)]
fn passes(bencher: Bencher, times: usize) {
    let offers =
        [(1, 40), (3, 100), (12, 450)].map(|(periods, price)| passes::Pass { periods, price });
    let days = vec![20; 12 * times];
    measure(
        bencher,
        passes::scratch_size(days.len()).unwrap(),
        Ok(400 * times as u64),
        |scratch| passes::cheapest(black_box(&days), 10, &offers, scratch),
    );
}

#[divan::bench(args = TIMES)]
fn pipes_winding(bencher: Bencher, times: usize) {
    crate::limits::winding_pipe(bencher, scaled(50, times));
}

#[divan::bench(args = TIMES)]
fn pipes_open(bencher: Bencher, times: usize) {
    let (map, hours) = (Square::new(scaled(50, times), |_, _, _| 1), scaled(20, times) as u64);
    let middle = Position { row: map.side / 2, column: map.side / 2 };
    measure(
        bencher,
        pipes::scratch_size(map.side, map.side).unwrap(),
        Ok(2 * hours * (hours - 1) + 1),
        |scratch| pipes::reached(map.grid(), middle, hours as u32, scratch),
    );
}

/// Checked against the other method, which the least scratch takes.
#[divan::bench(args = TIMES)]
fn tour(bencher: Bencher, times: usize) {
    let kinds = Square::new(scaled(20, times), |rng, _, _| rng.u16(1..=100));
    let size = tour::scratch_size(kinds.side, kinds.side).unwrap();
    let expected = tour::longest(kinds.grid(), &mut vec![0; size.least]);
    measure(bencher, size.best, expected, |scratch| tour::longest(kinds.grid(), scratch));
}

/// There are ten times the splits at 20 items.
#[divan::bench(args = [16, 20])]
fn split(bencher: Bencher, items: usize) {
    let scores = inputs::scores(items, 1);
    measure(
        bencher,
        split::scratch_size(items).unwrap(),
        Ok(plain::enumerate(&scores)),
        |scratch| split::least_difference(scores.grid(), scratch),
    );
}

#[divan::bench(args = TIMES)]
fn runways(bencher: Bencher, times: usize) {
    crate::limits::terraces(bencher, scaled(20, times));
}

/// There are a thousand values at any size, so the limit on touches grows instead.
#[divan::bench(args = TIMES)]
fn calculator(bencher: Bencher, times: usize) {
    let keypad =
        calculator::Keypad::new().with_digit(1).unwrap().with_operator(calculator::Operator::Add);
    // 8 × 111 + 9 × 11 + 1, with 17 pluses and an equals sign.
    let expected = (times > 1).then_some(61);
    measure(bencher, 0, Ok(expected), |_| {
        calculator::fewest_touches(black_box(keypad), 988, 20 * times as u32)
    });
}

#[divan::bench(args = TIMES)]
fn atoms(bencher: Bencher, times: usize) {
    let reach = scaled(100, times) as i32;
    let all = inputs::atoms(1000 * times, reach, 1);
    measure(
        bencher,
        atoms::scratch_size(all.len()).unwrap(),
        Ok(plain::step(&all, reach)),
        |scratch| atoms::released_energy(&all, scratch),
    );
}

/// The hard limit comes before ten times the judge's.
#[divan::bench(args = [28, 64])]
fn ring(bencher: Bencher, length: usize) {
    let digits: Vec<_> = (0..length).map(|i| (i * i / 3 % 16) as u8).collect();
    let window = |at| {
        digits
            .iter()
            .cycle()
            .skip(at)
            .take(length / 4)
            .fold(0, |sum, &digit| 16 * sum + u64::from(digit))
    };
    let expected =
        std::collections::BTreeSet::from_iter((0..length).map(window)).into_iter().nth_back(9);
    measure(bencher, 0, expected, |_| ring::kth_largest(black_box(&digits), 10).ok());
}
