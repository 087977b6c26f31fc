use std::collections::BTreeSet;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::tour::{self, MAX_SIDE};

use crate::support::{At, Table, at, dirty, in_scratch};

/// The cells of a tour, clockwise from its top, if it stays on the board and repeats no kind.
fn walk(kinds: &Table<u16>, top: At, right: usize, left: usize) -> Option<Vec<At>> {
    let (mut path, mut cell, mut met) = (Vec::new(), top, BTreeSet::new());
    for (step, count) in [((1, 1), right), ((1, -1), left), ((-1, -1), right), ((-1, 1), left)] {
        for _ in 0..count {
            path.push(cell);
            cell = kinds.step(cell, step).filter(|_| met.insert(kinds[cell]))?;
        }
    }
    Some(path)
}

fn check(kinds: &Table<u16>) {
    let sides = || {
        (1..kinds.height).flat_map(|right| (1..kinds.height - right).map(move |left| (right, left)))
    };
    let tours = kinds
        .places()
        .flat_map(|top| sides().filter_map(move |(right, left)| walk(kinds, top, right, left)));
    let expected = tours.map(|path| path.len() as u32).max();
    let size = tour::scratch_size(kinds.height, kinds.width).unwrap();
    assert_eq!(
        in_scratch(size.least, |scratch| tour::longest(kinds.grid(), scratch)),
        expected,
        "{kinds:?}"
    );
    for size in [size.least, size.best] {
        let found = dirty(size, |scratch| tour::witness(kinds.grid(), scratch)).unwrap();
        assert_eq!(found.map(|tour| tour.length() as u32), expected, "{kinds:?}");
        if let Some(tour) = found {
            assert_eq!(
                walk(kinds, at(tour.top), tour.right, tour.left),
                Some(tour.path().map(at).collect())
            );
        }
    }
}

#[test]
fn every_board_of_one_tour() {
    for cells in crate::support::all_lists(4, 4) {
        check(&Table::new(3, 3, |row, column| [0, 63, 64, 127][cells[(3 * row + column) / 2 % 4]]));
    }
}

#[test]
fn random_boards() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let most = if round % 15 == 0 { 25 } else { 10 };
        let (height, width) = (rng.usize(1..most), rng.usize(1..most));
        let (variety, first) = (
            rng.choice([2, 6, 20, 65, 128, 129, 1000]).unwrap(),
            rng.choice([0, 0, 60, 64_000]).unwrap(),
        );
        check(&Table::new(height, width, |_, _| first + rng.u16(..variety)));
    }
}

#[test]
fn hard_boards() {
    check(&Table::new(30, 30, |row, _| row as u16));
    check(&Table::new(25, 25, |row, column| (25 * row + column) as u16));
    // The one tour of 128 cells holds every kind that a set has room for.
    let mut kinds = Table::new(65, 65, |row, column| (65 * row + column) as u16);
    let path = walk(&kinds, (0, 32), 32, 32).unwrap();
    kinds = Table::new(65, 65, |row, column| {
        path.iter().position(|&cell| cell == (row, column)).unwrap_or(0) as u16
    });
    assert_eq!(dirty(1 << 17, |scratch| tour::longest(kinds.grid(), scratch)), Ok(Some(128)));
    assert!(tour::scratch_size(MAX_SIDE, MAX_SIDE).is_ok());
    assert_eq!(tour::scratch_size(MAX_SIDE + 1, 1), Err(Error::TooLarge));
    assert_eq!(tour::scratch_size(1, MAX_SIDE + 1), Err(Error::TooLarge));
}
