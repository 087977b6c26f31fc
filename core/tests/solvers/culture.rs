use std::collections::BTreeMap;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::culture::{self, MAX_HOURS, MAX_SIDE};

use crate::support::{Offset, Table, WAYS, assert_invalid, in_scratch};

/// The life and the hour of birth on each square, by the clock.
fn by_the_clock(lives: &Table<u8>, hours: usize) -> BTreeMap<Offset, (usize, usize)> {
    let given = |(row, column)| ((row as isize, column as isize), (lives[(row, column)].into(), 0));
    let mut plane: BTreeMap<_, _> = lives.find(|life| life > 0).into_iter().map(given).collect();
    for hour in 1..=hours {
        let mut children = BTreeMap::<_, (usize, usize)>::new();
        for (&(row, column), &(life, _)) in
            plane.iter().filter(|&(_, &(life, born))| born + life + 1 == hour)
        {
            for square in WAYS.map(|(down, right)| (row + down, column + right)) {
                if !plane.contains_key(&square) {
                    let child = children.entry(square).or_insert((life, hour));
                    child.0 = life.max(child.0);
                }
            }
        }
        plane.extend(children);
    }
    plane
}

fn living(lives: &Table<u8>, hours: usize) -> u32 {
    let size = culture::scratch_size(lives.height, lives.width, hours).unwrap();
    in_scratch(size, |scratch| culture::living(lives.grid(), hours, scratch))
}

#[test]
fn random_cultures() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1000 {
        let (side, hours) =
            if round % 100 == 0 { (70, rng.usize(..350)) } else { (6, rng.usize(..70)) };
        let (chance, longest) = (rng.u8(..=10), rng.u8(1..=10));
        let lives = Table::new(rng.usize(1..=side), rng.usize(1..=side), |_, _| {
            if rng.u8(..10) < chance { rng.u8(1..=longest) } else { 0 }
        });
        let (expected, mut plane) = (by_the_clock(&lives, hours), BTreeMap::new());
        in_scratch(culture::scratch_size(lives.height, lives.width, hours).unwrap(), |scratch| {
            culture::witness(lives.grid(), hours, scratch, |cell| {
                assert_eq!(plane.insert((cell.row, cell.column), (cell.life, cell.born)), None);
            })
        });
        assert!(plane == expected, "{hours} {lives:?}");
        let alive = expected.values().filter(|&&(life, born)| hours < born + 2 * life).count();
        assert_eq!(living(&lives, hours), alive as u32);
    }
}

#[test]
fn a_square_of_ones_leaves_only_its_last_ring_alive() {
    for (side, hours) in [(50, 300), (MAX_SIDE, MAX_HOURS)] {
        assert_eq!(
            living(&Table::new(side, side, |_, _| 1), hours) as usize,
            4 * side + 4 * (hours / 2 - 1)
        );
    }
}

#[test]
fn bad_cultures_are_refused() {
    assert_invalid(culture::living(Table::new(1, 1, |_, _| 11).grid(), 0, &mut [0; 256]));
    for (width, hours) in [(MAX_SIDE + 1, 0), (1, MAX_HOURS + 1)] {
        assert_eq!(culture::scratch_size(1, width, hours), Err(Error::TooLarge));
    }
}
