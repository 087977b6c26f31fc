use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::diamond::{self, MAX_SIDE};

use crate::support::{At, Table, assert_invalid, at, distance, in_scratch};

/// The houses that a service covers, unless it makes a loss.
fn served(houses: &[At], centre: At, size: usize, fee: u32) -> Option<u32> {
    let count = houses.iter().filter(|&&house| distance(house, centre) < size).count();
    (count as u64 * u64::from(fee) >= (size * size + (size - 1) * (size - 1)) as u64)
        .then_some(count as u32)
}

/// The answer, once its witness has been replayed.
fn replayed(map: &Table<u8>, fee: u32) -> u32 {
    let size = diamond::scratch_size(map.height, map.width).unwrap();
    let most = in_scratch(size, |scratch| diamond::most_houses(map.grid(), fee, scratch));
    let service = in_scratch(size, |scratch| diamond::witness(map.grid(), fee, scratch));
    let houses = map.find(|cell| cell == 1);
    assert_eq!(
        service.map_or(Some(0), |best| served(&houses, at(best.at), best.size, fee)),
        Some(most)
    );
    assert!(service.is_none_or(|best| best.cost as usize == 2 * best.size * (best.size - 1) + 1));
    most
}

#[test]
fn random_maps() {
    let mut rng = Rng::with_seed(1);
    for round in 0..2000 {
        let (side, chance) = (if round % 100 == 0 { 28 } else { 9 }, rng.u8(..=10));
        let map = Table::new(rng.usize(1..=side), rng.usize(1..=side), |_, _| {
            u8::from(rng.u8(..10) < chance)
        });
        let fee = if round % 50 == 1 { u32::MAX } else { rng.u32(..12) };
        // The map lies two cells in from the corner, so that centres off it are tried too.
        let houses: Vec<_> = map
            .find(|cell| cell == 1)
            .into_iter()
            .map(|(row, column)| (row + 2, column + 2))
            .collect();
        let centres = Table::new(map.height + 4, map.width + 4, |_, _| ()).places();
        let services =
            centres.flat_map(|centre| (1..=map.height + map.width).map(move |size| (centre, size)));
        let brute = services.filter_map(|(centre, size)| served(&houses, centre, size, fee)).max();
        assert_eq!(replayed(&map, fee), brute.unwrap_or(0), "{fee} {map:?}");
    }
}

#[test]
fn the_largest_map_is_covered_whole_if_that_pays() {
    let map = Table::new(MAX_SIDE, MAX_SIDE, |_, _| 1);
    assert_eq!([3, 1].map(|fee| replayed(&map, fee)), [250_000, 2 * 250 * 249 + 1]);
}

#[test]
fn bad_maps_are_refused() {
    assert_invalid(diamond::most_houses(Table::new(1, 1, |_, _| 2).grid(), 1, &mut [0; 256]));
    assert_eq!(diamond::scratch_size(1, MAX_SIDE + 1), Err(Error::TooLarge));
}
