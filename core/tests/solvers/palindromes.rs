use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::palindromes::{self, Direction, MAX_SIDE};

use crate::support::{At, Table, assert_invalid, at, in_scratch};

fn brute_force(board: &Table<u8>, length: usize) -> Vec<(At, Direction)> {
    let mut windows = Vec::new();
    for (index, line) in board.lines().into_iter().enumerate() {
        for (start, window) in line.windows(length).enumerate() {
            if window.iter().eq(window.iter().rev()) {
                windows.push(match index.checked_sub(board.height) {
                    None => ((index, start), Direction::Across),
                    Some(column) => ((start, column), Direction::Down),
                });
            }
        }
    }
    windows
}

fn check(board: &Table<u8>) {
    let size = palindromes::scratch_size(board.height, board.width).unwrap();
    let longest = in_scratch(size, |scratch| palindromes::longest(board.grid(), scratch));
    for length in 1..board.height.max(board.width) + 2 {
        let (expected, mut found) = (brute_force(board, length), Vec::new());
        let count = in_scratch(size, |scratch| palindromes::count(board.grid(), length, scratch));
        assert_eq!(count, expected.len() as u64, "{length} in {board:?}");
        in_scratch(size, |scratch| {
            palindromes::witness(board.grid(), length, scratch, |window| {
                assert_eq!(window.length, length);
                found.push((at(window.at), window.direction));
            })
        });
        assert_eq!(found, expected, "{length} in {board:?}");
        assert!(length <= longest.length || expected.is_empty(), "{board:?}");
    }
    assert!(
        brute_force(board, longest.length).contains(&(at(longest.at), longest.direction)),
        "{board:?}"
    );
}

#[test]
fn every_tiny_board() {
    for (height, width) in [(1, 1), (1, 10), (10, 1), (3, 3), (2, 4)] {
        Table::all(height, width, b"AB").for_each(|board| check(&board));
    }
}

#[test]
fn random_boards_of_few_letters() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1200 {
        let most = if round % 10 == 0 { 70 } else { 10 };
        let (height, width, rare) = (rng.usize(1..most), rng.usize(1..most), rng.u8(..=60));
        let (height, width) = if round % 7 == 1 { (8, 8) } else { (height, width) };
        check(&Table::new(height, width, |_, _| {
            if rng.u8(..100) < rare { rng.u8(1..3) * 0x7F } else { 0 }
        }));
    }
}

#[test]
fn the_longest_line_and_its_limits() {
    let line = Table::new(1, MAX_SIDE, |_, _| b'A');
    let scratch = &mut vec![0; palindromes::scratch_size(1, MAX_SIDE).unwrap()];
    assert_eq!(palindromes::count(line.grid(), MAX_SIDE / 2, scratch), Ok(MAX_SIDE as u64 / 2 + 1));
    assert_eq!(palindromes::count(line.grid(), usize::MAX, scratch), Ok(0));
    assert_eq!(palindromes::longest(line.grid(), scratch).unwrap().length, MAX_SIDE);
    assert_invalid(palindromes::count(Table::new(2, 2, |_, _| 0).grid(), 0, scratch));
    assert!(palindromes::scratch_size(MAX_SIDE, MAX_SIDE).is_ok());
    assert_eq!(palindromes::scratch_size(MAX_SIDE + 1, 1), Err(Error::TooLarge));
    assert_eq!(palindromes::scratch_size(1, MAX_SIDE + 1), Err(Error::TooLarge));
}
