use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::honey::{self, MAX_CAPACITY, MAX_SIDE, MAX_WINDOW};

use crate::support::{At, Table, assert_invalid, at, in_scratch};

/// The profit of some hives of a window, unless they are too much to carry.
fn profit(hives: &Table<u8>, (row, column): At, taken: u32, capacity: usize) -> Option<u32> {
    let amounts =
        (0..32).filter(|i| (taken >> i) & 1 == 1).map(|i| u32::from(hives[(row, column + i)]));
    (amounts.clone().sum::<u32>() as usize <= capacity)
        .then(|| amounts.map(|amount| amount * amount).sum())
}

fn are_apart(a: At, b: At, window: usize) -> bool {
    a.0 != b.0 || a.1.abs_diff(b.1) >= window
}

/// The answer, once its witness has been replayed.
fn replayed(hives: &Table<u8>, window: usize, capacity: usize) -> u32 {
    let size = honey::scratch_size(hives.width, capacity).unwrap();
    let best =
        in_scratch(size, |scratch| honey::best_profit(hives.grid(), window, capacity, scratch));
    let [a, b] =
        in_scratch(size, |scratch| honey::witness(hives.grid(), window, capacity, scratch));
    for worker in [a, b] {
        assert!(worker.at.column + window <= hives.width && u64::from(worker.taken) >> window == 0);
        assert_eq!(profit(hives, at(worker.at), worker.taken, capacity), Some(worker.profit));
    }
    assert!(are_apart(at(a.at), at(b.at), window) && a.profit + b.profit == best, "{hives:?}");
    best
}

#[test]
fn random_hives() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (most, width) = (rng.choice([1, 9, 9, 255]).unwrap(), rng.usize(1..15));
        let hives = Table::new(rng.usize(1..5), width, |_, _| rng.u8(..=most));
        let (window, capacity) = (rng.usize(1..=width.min(8)), rng.usize(..=3 * usize::from(most)));
        let best = |at| {
            (0..1 << window).filter_map(|taken| profit(&hives, at, taken, capacity)).max().unwrap()
        };
        let windows: Vec<_> =
            hives.places().filter(|at| at.1 + window <= width).map(|at| (at, best(at))).collect();
        let pairs = windows.iter().flat_map(|a| windows.iter().map(move |b| (a, b)));
        match pairs.filter(|(a, b)| are_apart(a.0, b.0, window)).map(|(a, b)| a.1 + b.1).max() {
            Some(brute) => assert_eq!(replayed(&hives, window, capacity), brute, "{hives:?}"),
            None => {
                assert_invalid(honey::best_profit(hives.grid(), window, capacity, &mut [0; 9999]))
            }
        }
    }
}

#[test]
fn the_longest_windows_are_taken_whole() {
    let hives = Table::new(1, MAX_SIDE, |_, _| 31);
    assert_eq!(replayed(&hives, MAX_WINDOW, MAX_CAPACITY), 2 * 32 * 31 * 31);
}

#[test]
fn bad_arguments_are_refused() {
    let solve = |height, window| {
        honey::best_profit(Table::new(height, 2, |_, _| 1).grid(), window, 9, &mut [0; 256])
    };
    [solve(2, 0), solve(2, 3)].into_iter().for_each(assert_invalid);
    assert_eq!([solve(MAX_SIDE + 1, 1), solve(2, MAX_WINDOW + 1)], [Err(Error::TooLarge); 2]);
    assert_eq!(honey::scratch_size(1, MAX_CAPACITY + 1), Err(Error::TooLarge));
}
