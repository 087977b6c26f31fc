use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::stairs::{self, MAX_SIDE};

use crate::support::{At, Table, assert_invalid, at, distance, in_scratch};

/// The minute at which all of `people` are down one staircase, by the clock.
fn by_the_clock(map: &Table<u8>, staircase: At, people: &[At]) -> usize {
    let (mut walking, mut waiting, mut on) = (people.len(), 0, Vec::new());
    let mut minute = 0;
    while walking + waiting + on.len() > 0 {
        minute += 1;
        on.retain(|&down| down > minute);
        while waiting > 0 && on.len() < 3 {
            on.push(minute + usize::from(map[staircase]));
            waiting -= 1;
        }
        let arrivals =
            people.iter().filter(|&&person| distance(person, staircase) == minute).count();
        (walking, waiting) = (walking - arrivals, waiting + arrivals);
    }
    minute
}

/// The answer, once its witness has been replayed.
fn replayed(map: &Table<u8>) -> usize {
    let (size, mut trips) = (stairs::scratch_size(map.height, map.width).unwrap(), Vec::new());
    let least = in_scratch(size, |scratch| stairs::least_minutes(map.grid(), scratch));
    in_scratch(size, |scratch| stairs::witness(map.grid(), scratch, |trip| trips.push(trip)));
    for (index, trip) in trips.iter().enumerate() {
        assert_eq!(trip.arrives as usize, distance(at(trip.from), at(trip.stairs)));
        assert!(
            trip.starts > trip.arrives
                && trip.ends == trip.starts + u32::from(map[at(trip.stairs)])
        );
        let ahead = index.checked_sub(3).map(|index| trips[index]);
        assert!(ahead.is_none_or(|ahead| ahead.stairs != trip.stairs || ahead.ends <= trip.starts));
    }
    assert!(trips.is_sorted_by_key(|trip| (trip.stairs, trip.arrives, trip.starts)));
    assert_eq!(trips.iter().map(|trip| trip.ends).max().unwrap_or(0), least);
    trips.sort_unstable_by_key(|trip| trip.from);
    assert!(trips.iter().map(|trip| at(trip.from)).eq(map.find(|cell| cell == 1)));
    least as usize
}

#[test]
fn random_floors() {
    let mut rng = Rng::with_seed(1);
    for round in 0..2000 {
        let mut map = Table::new(rng.usize(1..13), rng.usize(2..13), |_, _| 0);
        let (longest, count) = (rng.u8(2..15), if round % 200 == 0 { 14 } else { rng.usize(..11) });
        let lengths = [rng.u8(2..=longest), rng.u8(2..=longest)];
        map.scatter(&mut rng, lengths.into_iter().chain(vec![1; count]));
        let (people, staircases) = (map.find(|cell| cell == 1), map.find(|cell| cell > 1));
        let time = |choices: usize, which: usize| {
            let takers = (0..people.len()).filter(|person| (choices >> person) & 1 == which);
            by_the_clock(
                &map,
                staircases[which],
                &takers.map(|person| people[person]).collect::<Vec<_>>(),
            )
        };
        let brute =
            (0..1 << people.len()).map(|choices| time(choices, 0).max(time(choices, 1))).min();
        assert_eq!(Some(replayed(&map)), brute, "{map:?}");
    }
}

#[test]
fn a_crowd_keeps_both_staircases_full() {
    // Three stand beside each and step on at minute 2. The 9998 then take 1667 rounds.
    let map = Table::new(100, 100, |row, column| if row == 50 && column % 99 == 0 { 9 } else { 1 });
    assert_eq!(replayed(&map), 2 + 1667 * 9);
}

#[test]
fn bad_floors_are_refused() {
    for width in [1, 3] {
        assert_invalid(stairs::least_minutes(Table::new(1, width, |_, _| 2).grid(), &mut [0; 256]));
    }
    assert_eq!(stairs::scratch_size(MAX_SIDE + 1, 1), Err(Error::TooLarge));
}
