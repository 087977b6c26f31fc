use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::runways::{self, Line, MAX_SIDE, Survey};

use crate::support::{Table, assert_invalid, in_scratch};

/// Lays each ramp cell by cell.
fn can_level(line: &[u16], ramp: u32) -> bool {
    let mut is_covered = vec![false; line.len()];
    (1..line.len()).filter(|&i| line[i - 1] != line[i]).all(|i| {
        let low = line[i - 1].min(line[i]);
        line[i - 1].abs_diff(line[i]) == 1
            && (0..ramp as usize).all(|step| {
                let cell = if line[i] == low { Some(i + step) } else { (i - 1).checked_sub(step) };
                cell.is_some_and(|cell| {
                    line.get(cell) == Some(&low) && !std::mem::replace(&mut is_covered[cell], true)
                })
            })
    })
}

fn check(heights: &Table<u16>, ramp: u32) {
    let names = (0..heights.height).map(Line::Row).chain((0..heights.width).map(Line::Column));
    let expected: Vec<_> = names
        .zip(heights.lines())
        .filter(|(_, line)| can_level(line, ramp))
        .map(|(name, _)| name)
        .collect();
    let (size, mut found) = (runways::scratch_size(heights.width).unwrap(), Vec::new());
    in_scratch(size, |scratch| {
        runways::witness(heights.grid(), ramp, scratch, |line| found.push(line))
    });
    assert_eq!(found, expected, "{ramp} in {heights:?}");
    assert_eq!(
        in_scratch(size, |scratch| runways::count(heights.grid(), ramp, scratch)) as usize,
        expected.len()
    );
}

#[test]
fn every_short_line() {
    for (height, width) in [(1, 1), (1, 8), (8, 1)] {
        Table::all(height, width, &[0, 1, 2])
            .for_each(|heights| (1..5).for_each(|ramp| check(&heights, ramp)));
    }
}

#[test]
fn random_terraces() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let (height, width, floor) =
            (rng.usize(1..40), rng.usize(1..40), rng.choice([0, u16::MAX - 3]).unwrap());
        let (tall, wide, offset) = (rng.usize(1..9), rng.usize(1..9), rng.usize(..9));
        let terraces =
            Table::new(50, 50, |_, _| floor + rng.choice([0, 1, 1, 1, 1, 1, 2, 3]).unwrap());
        let heights = Table::new(height, width, |row, column| {
            terraces[((row + offset) / tall, (column + offset) / wide)]
        });
        check(&heights, rng.choice([1, 2, 3, 4, u32::MAX]).unwrap());
    }
}

#[test]
fn the_limits() {
    for ramp in [MAX_SIDE as u32 - 1, MAX_SIDE as u32, u32::MAX] {
        check(
            &Table::new(MAX_SIDE, 3, |row, column| {
                [u16::from(row == 0), u16::from(row + 1 == MAX_SIDE), 9 * u16::from(row == 0)]
                    [column]
            }),
            ramp,
        );
    }
    let scratch = &mut [0; 64];
    assert_eq!(
        runways::count(Table::new(MAX_SIDE + 1, 1, |_, _| 0).grid(), 1, scratch),
        Err(Error::TooLarge)
    );
    assert!(runways::scratch_size(MAX_SIDE).is_ok());
    assert_eq!(runways::scratch_size(MAX_SIDE + 1), Err(Error::TooLarge));
    assert_invalid(Survey::new(1, 0, scratch));
    assert_invalid(Survey::new(0, 1, scratch));
    let mut survey = Survey::new(1, 1, scratch).unwrap();
    assert_invalid(survey.add_row(&[1, 1]));
    assert_eq!(
        (0..).find_map(|rows| Some((rows, survey.add_row(&[1]).err()?))),
        Some((MAX_SIDE, Error::TooLarge))
    );
}
