use std::collections::BTreeMap;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::atoms::{self, Atom, MAX_ATOMS, MAX_COORDINATE};

use crate::support::{all_lists, assert_invalid, dirty, in_scratch};

/// Twice the time, twice the place, and the atoms.
type Meeting = (u32, (i64, i64), Vec<u32>);

const UP: u32 = Atom::UP;
const DOWN: u32 = Atom::DOWN;
const LEFT: u32 = Atom::LEFT;
const RIGHT: u32 = Atom::RIGHT;

/// Moves every atom half a second at a time, until none can meet.
fn brute_force(atoms: &[Atom]) -> Vec<Meeting> {
    let farthest = atoms
        .iter()
        .map(|atom| atom.x.unsigned_abs().max(atom.y.unsigned_abs()))
        .max()
        .unwrap_or(0);
    let (mut left, mut meetings): (Vec<u32>, _) = ((0..atoms.len() as u32).collect(), Vec::new());
    for time in 1..=4 * farthest {
        let mut places = BTreeMap::<_, Vec<u32>>::new();
        for &index in &left {
            let atom = atoms[index as usize];
            let (right, up) = [(0, 1), (0, -1), (-1, 0), (1, 0)][atom.direction as usize];
            let place = (
                2 * i64::from(atom.x) + right * i64::from(time),
                2 * i64::from(atom.y) + up * i64::from(time),
            );
            places.entry(place).or_default().push(index);
        }
        for (place, group) in places.into_iter().filter(|(_, group)| group.len() > 1) {
            left.retain(|index| !group.contains(index));
            meetings.push((time, place, group));
        }
    }
    meetings
}

fn meetings(atoms: &[Atom]) -> Vec<Meeting> {
    let (size, mut found) = (atoms::scratch_size(atoms.len()).unwrap(), Vec::new());
    let energy = in_scratch(size, |scratch| {
        atoms::witness(atoms, scratch, |hit| {
            found.push((hit.twice_time, (hit.twice_x, hit.twice_y), hit.atoms.to_vec()))
        })
    });
    assert!(found.is_sorted_by_key(|meeting| meeting.0));
    let released = found
        .iter()
        .flat_map(|meeting| &meeting.2)
        .map(|&index| u64::from(atoms[index as usize].energy));
    assert_eq!(energy, released.sum());
    assert_eq!(in_scratch(size, |scratch| atoms::released_energy(atoms, scratch)), energy);
    found.sort();
    found
}

fn made<const N: usize>(atoms: [(i32, i32, u32); N]) -> [Atom; N] {
    atoms.map(|(x, y, direction)| Atom { x, y, direction, energy: u32::MAX })
}

#[test]
fn meetings_that_the_sample_lacks() {
    assert_eq!(meetings(&made([(0, 0, RIGHT), (1, 0, LEFT)])), [(1, (1, 0), vec![0, 1])]);
    let cross = made([(0, -1, UP), (0, 1, DOWN), (1, 0, LEFT), (-1, 0, RIGHT)]);
    assert_eq!(meetings(&cross), [(2, (0, 0), vec![0, 1, 2, 3])]);
    assert_eq!(meetings(&cross[1..]), [(2, (0, 0), vec![0, 1, 2])]);
    // The last atom's partner is gone before they would meet.
    assert_eq!(
        meetings(&made([(0, 0, RIGHT), (1, -1, UP), (9, 0, LEFT)])),
        [(2, (2, 0), vec![0, 1])]
    );
    for far in [1000, MAX_COORDINATE as i32] {
        let corners = made([(-far, far, RIGHT), (far, -far, UP)]);
        assert_eq!(
            meetings(&corners),
            [(4 * far as u32, (2 * i64::from(far), 2 * i64::from(far)), vec![0, 1])]
        );
    }
    assert_eq!(meetings(&[]), []);
}

#[test]
fn every_tiny_field() {
    for cells in all_lists(6, 5) {
        let placed = cells.into_iter().zip(0..).filter(|&(direction, _)| direction < 4);
        let atoms: Vec<_> = placed
            .map(|(direction, i)| Atom {
                x: i % 3 - 1,
                y: i / 3,
                direction: direction as u32,
                energy: 1 << i,
            })
            .collect();
        assert_eq!(meetings(&atoms), brute_force(&atoms), "{atoms:?}");
    }
}

#[test]
fn random_crowds() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..600 {
        let (wide, tall, spacing, percent) = (
            rng.i32(0..10),
            rng.i32(0..10),
            rng.choice([1, 1, 1, 2, 19]).unwrap(),
            rng.u8(5..=100),
        );
        let mut atoms = Vec::new();
        for (x, y) in
            (-wide..=wide).flat_map(|x| (-tall..=tall).map(move |y| (spacing * x, spacing * y)))
        {
            atoms.extend((rng.u8(..100) < percent).then(|| Atom {
                x,
                y,
                direction: rng.u32(..4),
                energy: rng.u32(..),
            }));
        }
        rng.shuffle(&mut atoms);
        assert_eq!(meetings(&atoms), brute_force(&atoms), "{atoms:?}");
    }
}

#[test]
fn bad_atoms_are_refused() {
    let energy = |atoms: &[Atom]| dirty(1024, |scratch| atoms::released_energy(atoms, scratch));
    let twins = made([
        (5, 5, UP),
        (0, 0, UP),
        (7, 7, UP),
        (5, 5, LEFT),
        (0, 0, UP),
        (7, 7, UP),
        (5, 5, UP),
    ]);
    assert_eq!(energy(&twins), Err(Error::SamePoint { first: 0, second: 3 }));
    for atom in [(0, 0, 4), (MAX_COORDINATE as i32 + 1, 0, UP), (0, i32::MIN, UP)] {
        assert_invalid(energy(&made([atom])));
    }
    assert!(atoms::scratch_size(MAX_ATOMS).is_ok());
    assert_eq!(atoms::scratch_size(MAX_ATOMS + 1), Err(Error::TooLarge));
}
