use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::chargers::{self, Charger, MAX_CHARGERS, MAX_MOVES};

use crate::support::{At, Table, assert_invalid, at, distance};

/// The moves of a random walk, and its cell at every second.
fn walk(rng: &mut Rng, start: At, moves: usize) -> (Vec<u8>, Vec<At>) {
    let (map, mut codes, mut cells) = (Table::new(10, 10, |_, _| ()), Vec::new(), vec![start]);
    while codes.len() < moves {
        let code = rng.usize(..5);
        if let Some(next) =
            map.step(cells[codes.len()], [(0, 0), (-1, 0), (0, 1), (1, 0), (0, -1)][code])
        {
            codes.push(code as u8);
            cells.push(next);
        }
    }
    (codes, cells)
}

/// What two walkers draw from these chargers, unless one is out of range.
fn gain(chargers: &[Charger], cells: [At; 2], used: [Option<usize>; 2]) -> Option<u64> {
    let mut halves = 0;
    for ((row, column), charger) in cells.into_iter().zip(used) {
        let Some(Charger { x, y, range, power }) = charger.map(|index| chargers[index]) else {
            continue;
        };
        if distance((row + 1, column + 1), (y.into(), x.into())) > range as usize {
            return None;
        }
        halves += u64::from(power) * if used[0] == used[1] { 1 } else { 2 };
    }
    Some(halves / 2)
}

#[test]
fn random_walks() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let (moves, count) =
            if round % 500 == 0 { (1000, 80) } else { (rng.usize(..101), rng.usize(..9)) };
        let (farthest, strongest) =
            (rng.choice([4, 9, 20]).unwrap(), rng.choice([2, 500, u32::MAX]).unwrap());
        let chargers: Vec<_> = (0..count)
            .map(|_| Charger {
                x: rng.u16(..12),
                y: rng.u16(..12),
                range: rng.u32(..=farthest),
                power: rng.u32(..=strongest),
            })
            .collect();
        let [a, b] = [(0, 0), (9, 9)].map(|start| walk(&mut rng, start, moves));
        let (mut time, mut total) = (0, 0);
        let choices = || (0..count).map(Some).chain([None]);
        let found = chargers::witness([&a.0, &b.0], &chargers, |second| {
            let cells = [a.1[time], b.1[time]];
            let pairs = choices().flat_map(|first| choices().map(move |second| [first, second]));
            let best = pairs.filter_map(|used| gain(&chargers, cells, used)).max();
            assert_eq!((second.at.map(at), Some(second.gain)), (cells, best), "{chargers:?}");
            assert_eq!(gain(&chargers, cells, second.chargers), best);
            (time, total) = (time + 1, total + second.gain);
        });
        assert_eq!((time, found), (moves + 1, Ok(total)));
        assert_eq!(chargers::most_charge([&a.0, &b.0], &chargers), Ok(total));
    }
}

#[test]
fn bad_walks_are_refused() {
    for walks in [[&[1][..], &[0]], [&[0], &[2]], [&[5], &[0]], [&[0], &[]]] {
        assert_invalid(chargers::most_charge(walks, &[]));
    }
    let (crowd, long) = (
        vec![Charger { x: 1, y: 1, range: 0, power: 0 }; MAX_CHARGERS + 1],
        vec![0; MAX_MOVES + 1],
    );
    assert_eq!(chargers::most_charge([&[], &[]], &crowd), Err(Error::TooLarge));
    assert_eq!(chargers::most_charge([&long, &long], &[]), Err(Error::TooLarge));
}
