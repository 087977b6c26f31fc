use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::film::{self, MAX_DEPTH, MAX_WIDTH};

use crate::support::{Table, assert_invalid};

fn passes(film: &Table<u8>, doses: &[Option<u8>], run: usize) -> bool {
    (0..film.width).all(|column| {
        let cells: Vec<_> =
            (0..film.height).map(|row| doses[row].unwrap_or(film[(row, column)])).collect();
        cells.chunk_by(u8::eq).any(|same| same.len() >= run)
    })
}

/// Whether `left` more doses will do, from `row` down.
fn can_pass(film: &Table<u8>, doses: &mut [Option<u8>], run: usize, row: usize, left: u32) -> bool {
    if left == 0 {
        return passes(film, doses, run);
    }
    (row..film.height).any(|row| {
        [0, 1].into_iter().any(|kind| {
            doses[row] = Some(kind);
            let does = can_pass(film, doses, run, row + 1, left - 1);
            doses[row] = None;
            does
        })
    })
}

/// The answer, once its witness has been replayed.
fn replayed(film: &Table<u8>, run: usize) -> u32 {
    let (fewest, plan) = (film::fewest_doses(film.grid(), run), film::witness(film.grid(), run));
    let doses: Vec<_> = (0..film.height).map(|row| plan.unwrap().kind(row)).collect();
    assert!(passes(film, &doses, run), "{film:?}");
    assert_eq!(Ok(doses.iter().flatten().count() as u32), fewest);
    fewest.unwrap()
}

#[test]
fn random_films() {
    let mut rng = Rng::with_seed(1);
    for round in 0..2000 {
        let (depth, longest) = match round % 100 {
            0 => (rng.usize(14..=MAX_DEPTH), 3),
            1 => (13, 6),
            _ => (rng.usize(1..9), 8),
        };
        let (ones, run) = (rng.u8(1..5), rng.usize(1..=depth.min(longest)));
        let width = if rng.bool() { rng.usize(1..6) } else { rng.usize(1..=MAX_WIDTH) };
        let film = Table::new(depth, width, |_, _| u8::from(rng.u8(..8) < ones));
        let brute = (0..).find(|&doses| can_pass(&film, &mut vec![None; depth], run, 0, doses));
        assert_eq!(Some(replayed(&film, run)), brute, "{run} {film:?}");
    }
}

#[test]
fn the_largest_film_may_need_every_row_dyed() {
    let film = Table::new(MAX_DEPTH, MAX_WIDTH, |row, column| ((row + column) % 2) as u8);
    assert_eq!(replayed(&film, MAX_DEPTH), MAX_DEPTH as u32);
}

#[test]
fn bad_films_are_refused() {
    for (cell, run) in [(2, 1), (0, 0), (0, 3)] {
        assert_invalid(film::fewest_doses(Table::new(2, 2, |_, _| cell).grid(), run));
    }
    for (depth, width) in [(MAX_DEPTH + 1, 1), (1, MAX_WIDTH + 1)] {
        assert_eq!(
            film::fewest_doses(Table::new(depth, width, |_, _| 0).grid(), 1),
            Err(Error::TooLarge)
        );
    }
}
