use std::cmp::Reverse;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::wires::{self, MAX_CORES, MAX_SIDE};

use crate::support::{At, Table, WAYS, assert_invalid, at, in_scratch};

fn inner_cores(map: &Table<u8>) -> Vec<At> {
    map.find(|cell| cell == 1).into_iter().filter(|&at| map.neighbours(at).count() == 4).collect()
}

/// Tries every wire for each core, and none.
fn brute(map: &mut Table<u8>, cores: &[At]) -> (u32, Reverse<u32>) {
    let [core, rest @ ..] = cores else { return (0, Reverse(0)) };
    let mut best = brute(map, rest);
    for ray in WAYS.map(|way| map.ray(*core, way)) {
        if ray.iter().all(|&cell| map[cell] == 0) {
            ray.iter().for_each(|&cell| map[cell] = 2);
            let (wired, Reverse(length)) = brute(map, rest);
            best = best.max((wired + 1, Reverse(length + ray.len() as u32)));
            ray.iter().for_each(|&cell| map[cell] = 0);
        }
    }
    best
}

/// The answer, once its witness has been replayed.
fn replayed(map: &Table<u8>) -> (u32, Reverse<u32>) {
    let size = wires::scratch_size(inner_cores(map).len()).unwrap();
    let plan = in_scratch(size, |scratch| wires::best(map.grid(), scratch));
    let (mut laid, mut cores, mut wired) = (map.clone(), Vec::new(), 0);
    in_scratch(size, |scratch| {
        wires::witness(map.grid(), scratch, |core, wire| {
            cores.push(at(core));
            let Some(wire) = wire else { return };
            let ray = map.ray(at(core), WAYS[wire.direction as usize]);
            assert_eq!(ray.len(), wire.length.into());
            assert!(ray.iter().all(|&cell| std::mem::replace(&mut laid[cell], 2) == 0), "{map:?}");
            wired += 1;
        })
    });
    assert_eq!(cores, inner_cores(map));
    assert_eq!((wired, laid.find(|cell| cell == 2).len() as u32), (plan.wired, plan.length));
    (plan.wired, Reverse(plan.length))
}

#[test]
fn random_maps() {
    let mut rng = Rng::with_seed(1);
    for round in 0..3000 {
        let (side, cores) = if round % 100 == 0 { (14, 16) } else { (9, rng.usize(..14)) };
        let mut map = Table::new(rng.usize(1..=side), rng.usize(1..=side), |_, _| 0);
        map.scatter(&mut rng, vec![1; cores]);
        assert_eq!(replayed(&map), brute(&mut map.clone(), &inner_cores(&map)), "{map:?}");
    }
}

#[test]
fn the_most_cores_on_the_largest_map() {
    // On the diagonal, each core has a free ray to the top that is as short as any.
    let mut map =
        Table::new(MAX_SIDE, MAX_SIDE, |row, column| u8::from(row == column && row <= MAX_CORES));
    let cores = MAX_CORES as u32;
    assert_eq!(replayed(&map), (cores, Reverse(cores * (cores + 1) / 2)));
    map[(500, 500)] = 1;
    assert_eq!(wires::best(map.grid(), &mut [0; 8192]), Err(Error::TooLarge));
}

#[test]
fn bad_maps_are_refused() {
    assert_invalid(wires::best(Table::new(3, 3, |_, _| 2).grid(), &mut [0; 256]));
    let long = Table::new(1, MAX_SIDE + 1, |_, _| 0);
    assert_eq!(wires::best(long.grid(), &mut [0; 256]), Err(Error::TooLarge));
}
