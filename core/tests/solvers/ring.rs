use std::collections::BTreeSet;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::ring;

use crate::support::{all_lists, assert_invalid};

fn check(digits: &[u8]) {
    let twice: String = digits.iter().chain(digits).map(|digit| format!("{digit:x}")).collect();
    let window =
        |offset: usize| u64::from_str_radix(&twice[offset..][..digits.len() / 4], 16).unwrap();
    let values: Vec<_> =
        BTreeSet::from_iter((0..digits.len()).map(window)).into_iter().rev().collect();
    for (&value, rank) in values.iter().zip(1..) {
        assert_eq!(ring::kth_largest(digits, rank), Ok(value), "{rank} of {twice}");
        let ranking = ring::witness(digits, rank).unwrap();
        assert_eq!(ranking.values[..], values);
        assert_eq!((0..).find(|&offset| window(offset) == value), Some(ranking.offset));
    }
    for rank in [0, values.len() + 1, usize::MAX] {
        assert_eq!(ring::kth_largest(digits, rank), Err(Error::Rank { distinct: values.len() }));
    }
}

#[test]
fn every_tiny_ring() {
    for list in all_lists(4, 3).chain(all_lists(8, 3)) {
        check(&list.into_iter().map(|i| [0, 1, 15][i]).collect::<Vec<_>>());
    }
}

#[test]
fn random_rings_of_every_length() {
    let mut rng = Rng::with_seed(1);
    for length in (4..=64).step_by(4) {
        for range in [0..1, 15..16, 0..2, 14..16, 7..9, 0..16] {
            (0..8).for_each(|_| {
                check(&(0..length).map(|_| rng.u8(range.clone())).collect::<Vec<_>>())
            });
        }
    }
}

#[test]
fn bad_rings_are_refused() {
    for digits in [&[][..], &[1; 3], &[1; 6], &[16, 1, 1, 1], &[1, 1, 1, 16], &[255; 40]] {
        assert_invalid(ring::kth_largest(digits, 1));
    }
    assert_eq!(ring::kth_largest(&[1; 68], 1), Err(Error::TooLarge));
}
