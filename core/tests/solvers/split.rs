use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::split::{self, MAX_ITEMS};

use crate::support::{Table, assert_invalid, in_scratch};

fn difference(scores: &Table<u32>, half: u64) -> u64 {
    let score = |half: u64| -> u64 {
        let pairs = scores.places().filter(|&(i, j)| (half >> i) & (half >> j) & 1 == 1);
        pairs.map(|pair| u64::from(scores[pair])).sum()
    };
    score(half).abs_diff(score(!half))
}

/// The answer, once its witness has been replayed.
fn replayed(scores: &Table<u32>) -> u64 {
    let size = split::scratch_size(scores.height).unwrap();
    let least = in_scratch(size, |scratch| split::least_difference(scores.grid(), scratch));
    let split = in_scratch(size, |scratch| split::witness(scores.grid(), scratch));
    assert_eq!(
        (split.half.count_ones() as usize, split.half & 1, split.half >> scores.height),
        (scores.height / 2, 1, 0)
    );
    assert_eq!((split.difference, difference(scores, split.half)), (least, least), "{scores:?}");
    least
}

#[test]
fn random_matrices() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let items = if round % 300 == 0 { 18 } else { 2 * rng.usize(1..6) };
        let (range, star) = (
            rng.choice([0..=1, 1..=20_000, 0..=u32::MAX, u32::MAX - 1..=u32::MAX]).unwrap(),
            rng.usize(..3 * items),
        );
        let scores = Table::new(items, items, |i, j| {
            if i == j {
                0
            } else if i == star {
                u32::MAX
            } else {
                rng.u32(range.clone())
            }
        });
        let halves = (0_u64..1 << items).filter(|half| half.count_ones() as usize == items / 2);
        assert_eq!(
            Some(replayed(&scores)),
            halves.map(|half| difference(&scores, half)).min(),
            "{scores:?}"
        );
    }
}

#[test]
fn the_most_items_with_the_greatest_scores() {
    let scores =
        Table::new(
            MAX_ITEMS,
            MAX_ITEMS,
            |i, j| if i == j { 0 } else { u32::MAX - u32::from(i == 7) },
        );
    assert_eq!(replayed(&scores), MAX_ITEMS as u64 / 2 - 1);
}

#[test]
fn bad_matrices_are_refused() {
    for scores in
        [Table::new(3, 3, |_, _| 0), Table::new(2, 4, |_, _| 0), Table::new(2, 2, |i, _| i as u32)]
    {
        assert_invalid(split::least_difference(scores.grid(), &mut [0; 256]));
    }
    assert!(split::scratch_size(MAX_ITEMS).unwrap() < 13 << 20);
    assert_eq!(split::scratch_size(MAX_ITEMS + 1), Err(Error::TooLarge));
}
