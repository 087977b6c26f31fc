use std::collections::VecDeque;

use fastrand::Rng;
use puri_core::solvers::pipes::{self, MAX_SIDE};
use puri_core::{Error, Position};

use crate::support::{At, Table, assert_invalid, in_scratch};

const OPENINGS: [&str; 8] = ["", "UDLR", "UD", "LR", "UR", "DR", "DL", "UL"];
const STEPS: [(char, char, (isize, isize)); 4] =
    [('U', 'D', (-1, 0)), ('D', 'U', (1, 0)), ('L', 'R', (0, -1)), ('R', 'L', (0, 1))];

fn brute_force(map: &Table<u8>, start: At, hours: u32) -> Vec<u32> {
    let mut first = Table::new(map.height, map.width, |_, _| 0);
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((cell, hour)) = queue.pop_front() {
        if hour <= hours && first[cell] == 0 {
            first[cell] = hour;
            let opens = |cell: At, way| OPENINGS[usize::from(map[cell])].contains(way);
            for (out, back, step) in STEPS {
                let next =
                    map.step(cell, step).filter(|&next| opens(cell, out) && opens(next, back));
                queue.extend(next.map(|next| (next, hour + 1)));
            }
        }
    }
    map.places().map(|cell| first[cell]).collect()
}

fn check(map: &Table<u8>, (row, column): At, hours: u32) {
    let (start, size) =
        (Position { row, column }, pipes::scratch_size(map.height, map.width).unwrap());
    let expected = brute_force(map, (row, column), hours);
    let count = expected.iter().filter(|&&hour| hour > 0).count() as u64;
    let reached = in_scratch(size, |scratch| pipes::reached(map.grid(), start, hours, scratch));
    assert_eq!(reached, count, "{start:?} for {hours} in {map:?}");
    let mut first = vec![7; expected.len()];
    assert_eq!(
        in_scratch(size, |scratch| pipes::witness(map.grid(), start, hours, scratch, &mut first)),
        count
    );
    assert_eq!(first, expected, "{start:?} for {hours} in {map:?}");
}

#[test]
fn every_tiny_map_from_every_start() {
    for (height, width) in [(1, 1), (1, 3), (3, 1), (2, 2)] {
        for map in Table::all(height, width, &[0, 1, 2, 3, 4, 5, 6, 7]) {
            for start in map.places().filter(|&start| map[start] != 0) {
                [0, 2, 4].into_iter().for_each(|hours| check(&map, start, hours));
            }
        }
    }
}

#[test]
fn random_maps() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let mut side = || {
            if round % 5 == 0 {
                rng.choice([1, 8, 63, 64, 65, 90]).unwrap()
            } else {
                rng.usize(1..40)
            }
        };
        let (height, width, crossings) = (side(), side(), rng.choice([30, 60, 90, 100]).unwrap());
        let mut map =
            Table::new(
                height,
                width,
                |_, _| if rng.u8(..100) < crossings { 1 } else { rng.u8(..8) },
            );
        let start = (rng.usize(..height), rng.usize(..width));
        map[start] = rng.u8(1..8);
        check(&map, start, if round % 4 == 0 { u32::MAX } else { rng.u32(..40) });
    }
}

#[test]
fn one_winding_pipe() {
    let (height, width) = (41, 67);
    let map = Table::new(height, width, |row, column| match column {
        0 => 4 + row as u8 % 2,
        _ if column + 1 == width => 6 + row as u8 % 2,
        _ => 3,
    });
    assert_eq!(
        brute_force(&map, (0, 0), u32::MAX).into_iter().max(),
        Some((height * width) as u32)
    );
    [1000, u32::MAX].into_iter().for_each(|hours| check(&map, (0, 0), hours));
}

#[test]
fn bad_maps_and_starts_are_refused() {
    let reached = |map: &Table<u8>, row, column| {
        pipes::reached(map.grid(), Position { row, column }, 1, &mut vec![0; 1 << 16])
    };
    let mut map = Table::new(70, 70, |row, _| u8::from(row > 0));
    assert_eq!(reached(&map, 69, 69), Ok(1));
    [(0, 0), (70, 0), (1, 70)]
        .into_iter()
        .for_each(|(row, column)| assert_invalid(reached(&map, row, column)));
    let start = Position { row: 1, column: 1 };
    assert_invalid(pipes::witness(map.grid(), start, 1, &mut vec![0; 1 << 16], &mut [0; 69]));
    map[(69, 69)] = 8;
    assert_invalid(reached(&map, 1, 1));
    assert_invalid(reached(&Table::new(3, 3, |row, _| 4 << row), 0, 0));
    assert!(pipes::scratch_size(MAX_SIDE, MAX_SIDE).is_ok());
    assert_eq!(pipes::scratch_size(MAX_SIDE + 1, 1), Err(Error::TooLarge));
    assert_eq!(pipes::scratch_size(1, MAX_SIDE + 1), Err(Error::TooLarge));
}
