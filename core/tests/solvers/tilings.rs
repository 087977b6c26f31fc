use fastrand::Rng;
use puri_core::solvers::tilings;

use crate::support::assert_invalid;

/// Covers the first free cell in every way. Cell 2c is the top of column c.
fn lay_tiles(free: &mut [bool]) -> u64 {
    let Some(first) = free.iter().position(|&free| free) else { return 1 };
    let partners = [Some(first), (first % 2 == 0).then_some(first + 1), Some(first + 2)];
    let mut ways = 0;
    for partner in partners.into_iter().flatten() {
        if free.get(partner) == Some(&true) {
            (free[first], free[partner]) = (false, false);
            ways += lay_tiles(free);
            (free[first], free[partner]) = (true, true);
        }
    }
    ways
}

#[test]
fn short_strips_tile_by_tile() {
    for length in 0..10 {
        let ways = lay_tiles(&mut vec![true; 2 * length]);
        for modulus in [1, 2, 7, 1000, u64::MAX] {
            assert_eq!(tilings::count(length as u64, modulus), Ok(ways % modulus));
        }
    }
}

#[test]
fn longer_strips_column_by_column() {
    for modulus in [3, 1_000_000_007, (1 << 63) + 9, u64::MAX] {
        // The ways to fill some columns and, of the next, no cell, the top one, and both.
        let (mut none, mut one, mut both) = (1_u128, 0, 0);
        for length in 0..400 {
            assert_eq!(tilings::count(length, modulus), Ok(none as u64));
            [none, one, both] = [2 * none + 2 * one + both, none + one, none]
                .map(|ways| ways % u128::from(modulus));
        }
    }
    assert_eq!(tilings::count(1_000_000, 1_000_000_007), Ok(52_358_674));
}

#[test]
fn the_witness_obeys_the_recurrence() {
    let mut rng = Rng::with_seed(1);
    for length in (0..200).map(|_| rng.u64(3..)).chain([3, u64::MAX]).collect::<Vec<_>>() {
        let modulus = rng.u64(1..) >> rng.u8(..32) | 1;
        let terms: Vec<_> =
            tilings::witness(length, modulus).unwrap().into_iter().map(i128::from).collect();
        assert_eq!((3 * terms[2] + terms[1] - terms[0]).rem_euclid(modulus.into()), terms[3]);
        assert_eq!(tilings::count(length, modulus), Ok(terms[3] as u64));
    }
    assert_eq!(tilings::witness(1, 9).unwrap()[..], [1, 2]);
    assert_invalid(tilings::count(1, 0));
}
