use fastrand::Rng;
use puri_core::solvers::bricks::{self, MAX_SHOTS, MAX_SIDE, MAX_VALUE};
use puri_core::{Error, Position};

use crate::support::{At, Table, WAYS, assert_invalid};

fn hit(wall: &mut Table<u8>, at: At) {
    let reach = usize::from(std::mem::take(&mut wall[at])).saturating_sub(1);
    for way in WAYS.into_iter().filter(|_| reach > 0) {
        wall.ray(at, way).into_iter().take(reach).for_each(|other| hit(wall, other));
    }
}

/// The wall after the chain, and after the fall.
fn shoot(wall: &Table<u8>, column: usize) -> [Table<u8>; 2] {
    let mut blasted = wall.clone();
    if let Some(row) = (0..wall.height).find(|&row| wall[(row, column)] > 0) {
        hit(&mut blasted, (row, column));
    }
    let mut fallen = Table::new(wall.height, wall.width, |_, _| 0);
    for column in 0..wall.width {
        let bricks =
            (0..wall.height).rev().map(|row| blasted[(row, column)]).filter(|&value| value > 0);
        bricks.zip((0..wall.height).rev()).for_each(|(value, row)| fallen[(row, column)] = value);
    }
    [blasted, fallen]
}

fn brute(wall: &Table<u8>, shots: usize) -> usize {
    let Some(left) = shots.checked_sub(1) else { return wall.find(|value| value > 0).len() };
    (0..wall.width).map(|column| brute(&shoot(wall, column)[1], left)).min().unwrap()
}

/// The answer, once its witness has been replayed.
fn replayed(wall: &Table<u8>, shots: usize) -> usize {
    let (mut now, mut taken) = (wall.clone(), 0);
    let left = bricks::witness(wall.grid(), shots, |shot| {
        let [blasted, fallen] = shoot(&now, shot.column());
        for at @ (row, column) in wall.places() {
            let here = Position { row, column };
            let cell = (shot.before(here), shot.removes(here), shot.after(here));
            assert_eq!(cell, (now[at], now[at] != blasted[at], fallen[at]), "{wall:?}");
        }
        (now, taken) = (fallen, taken + 1);
    });
    assert_eq!((left, bricks::fewest_left(wall.grid(), shots)), (Ok(brute(&now, 0) as u32), left));
    assert!(taken == shots || (taken < shots && left == Ok(0)), "{wall:?}");
    brute(&now, 0)
}

#[test]
fn random_walls() {
    let mut rng = Rng::with_seed(1);
    for round in 0..2000 {
        let (height, width, shots) = match round % 50 {
            0 => (MAX_SIDE, MAX_SIDE, 2),
            1 => (rng.usize(1..=15), 12, 3),
            2 => (rng.usize(1..=MAX_SIDE), 4, MAX_SHOTS),
            _ => (rng.usize(1..7), rng.usize(1..7), rng.usize(..=4)),
        };
        let (large, largest) = (rng.u8(1..=10), rng.choice([2, 3, 9, MAX_VALUE]).unwrap());
        let tops: Vec<_> =
            (0..width).map(|_| if rng.bool() { 0 } else { rng.usize(..=height) }).collect();
        let wall = Table::new(height, width, |row, column| {
            u8::from(row >= tops[column])
                * if rng.u8(..10) < large { rng.u8(1..=largest) } else { 1 }
        });
        assert_eq!(replayed(&wall, shots), brute(&wall, shots), "{shots} {wall:?}");
    }
}

#[test]
fn bad_walls_are_refused() {
    for wall in [Table::new(1, 1, |_, _| MAX_VALUE + 1), Table::new(2, 1, |row, _| 1 - row as u8)] {
        assert_invalid(bricks::fewest_left(wall.grid(), 1));
    }
    for (height, width, shots) in
        [(MAX_SIDE + 1, 1, 1), (1, MAX_SIDE + 1, 1), (1, 1, MAX_SHOTS + 1)]
    {
        assert_eq!(
            bricks::fewest_left(Table::new(height, width, |_, _| 1).grid(), shots),
            Err(Error::TooLarge)
        );
    }
}
