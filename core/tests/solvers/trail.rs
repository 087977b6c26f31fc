use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::trail::{self, MAX_DEPTH, MAX_SIDE};

use crate::support::{At, Table, at, in_scratch};

/// Tries every trail that goes on from `path`, whose last cell stands at `level`.
fn walk(heights: &Table<u16>, path: &mut Vec<At>, level: i32, depth: u32) -> usize {
    let mut longest = path.len();
    for next in heights.neighbours(path[path.len() - 1]) {
        for cut in 0..=depth {
            let height = i32::from(heights[next]) - cut as i32;
            if height < level && !path.contains(&next) {
                path.push(next);
                longest = longest.max(walk(heights, path, height, if cut > 0 { 0 } else { depth }));
                path.pop();
            }
        }
    }
    longest
}

fn check(heights: &Table<u16>, depth: u32) {
    let top = heights.places().map(|cell| heights[cell]).max().unwrap();
    let peaks = || heights.places().filter(|&cell| heights[cell] == top);
    let brute_force = |depth| {
        peaks().map(|peak| walk(heights, &mut vec![peak], top.into(), depth)).max().unwrap()
    };
    let (expected, size) =
        (brute_force(depth), trail::scratch_size(heights.height, heights.width).unwrap());
    let longest = in_scratch(size, |scratch| trail::longest(heights.grid(), depth, scratch));
    assert_eq!(longest as usize, expected, "{depth} in {heights:?}");

    let mut path = Vec::new();
    let trail = in_scratch(size, |scratch| {
        trail::witness(heights.grid(), depth, scratch, |cell| path.push(at(cell)))
    });
    assert_eq!((trail.length as usize, path.len()), (expected, expected), "{depth} in {heights:?}");
    assert_eq!(heights[path[0]], top);
    assert_eq!(trail.cut.is_some(), expected > brute_force(0));
    let level = |cell: At| {
        trail.cut.filter(|cut| at(cut.at) == cell).map_or(heights[cell].into(), |cut| cut.to)
    };
    for (&from, &to) in path.iter().zip(&path[1..]) {
        assert!(
            heights.neighbours(from).any(|next| next == to) && level(to) < level(from),
            "{depth} in {heights:?}"
        );
        assert!((0..=depth as i32).contains(&(i32::from(heights[to]) - level(to))));
    }
}

#[test]
fn every_tiny_map() {
    for (height, width) in [(1, 1), (1, 5), (5, 1), (2, 3)] {
        Table::all(height, width, &[0, 1, 2, 3])
            .for_each(|heights| (0..4).for_each(|depth| check(&heights, depth)));
    }
}

#[test]
fn random_hills() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        let (height, width, top) = (rng.usize(1..12), rng.usize(1..12), rng.u16(1..25));
        let floor = rng.choice([0, 0, u16::MAX - top]).unwrap();
        check(&Table::new(height, width, |_, _| floor + rng.u16(..=top)), rng.u32(..8));
    }
}

/// On a slope the best descent often passes the very cell that it would cut.
#[test]
fn bumpy_slopes() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let (height, width, bumps) = (rng.usize(2..5), rng.usize(2..11), rng.usize(1..6));
        let is_winding = rng.bool();
        let slope = Table::new(height, width, |row, column| {
            let fall = if is_winding {
                height * column + if column % 2 == 0 { row } else { height - 1 - row }
            } else {
                row + column
            };
            (60 - fall + rng.usize(..bumps)) as u16
        });
        check(&slope, rng.u32(..if is_winding { 6 } else { 4 }));
    }
}

#[test]
fn the_limits() {
    let line = Table::new(
        1,
        MAX_SIDE,
        |_, column| if column == 500 { 1600 } else { (2000 - column) as u16 },
    );
    let scratch = &mut vec![0; trail::scratch_size(1, MAX_SIDE).unwrap()];
    assert_eq!(trail::longest(line.grid(), MAX_DEPTH, scratch), Ok(1000));
    assert_eq!(trail::longest(line.grid(), MAX_DEPTH - 1, scratch), Ok(500));
    assert_eq!(trail::longest(line.grid(), MAX_DEPTH + 1, scratch), Err(Error::TooLarge));
    assert!(trail::scratch_size(MAX_SIDE, MAX_SIDE).is_ok());
    assert_eq!(trail::scratch_size(MAX_SIDE + 1, 1), Err(Error::TooLarge));
    assert_eq!(trail::scratch_size(1, MAX_SIDE + 1), Err(Error::TooLarge));
}
