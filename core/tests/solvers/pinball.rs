use fastrand::Rng;
use puri_core::solvers::pinball::{self, Ball, MAX_SIDE};
use puri_core::{Direction, Error, Position};

use crate::support::{At, Offset, Table, WAYS, assert_invalid, at, in_scratch};

/// The score of one game, and the cells that the ball comes to.
fn game(board: &Table<i8>, start: At, mut way: Offset) -> (u32, Vec<At>) {
    const UP: Offset = (-1, 0);
    const DOWN: Offset = (1, 0);
    const LEFT: Offset = (0, -1);
    const RIGHT: Offset = (0, 1);
    let (mut ball, mut score, mut path) = (start, 0, Vec::new());
    while path.is_empty() || (ball != start && board[ball] != -1) {
        match board.step(ball, way) {
            Some(next) => ball = next,
            None => (way, score) = ((-way.0, -way.1), score + 1),
        }
        score += u32::from((1..=5).contains(&board[ball]));
        match (board[ball], way) {
            (1, DOWN) | (2, UP) => way = RIGHT,
            (3, UP) | (4, DOWN) => way = LEFT,
            (1, LEFT) | (4, RIGHT) => way = UP,
            (2, LEFT) | (3, RIGHT) => way = DOWN,
            (1..=5, _) => way = (-way.0, -way.1),
            (number @ 6.., _) => {
                ball = board.places().find(|&at| board[at] == number && at != ball).unwrap()
            }
            _ => {}
        }
        path.push(ball);
    }
    (score, path)
}

/// The answer, once its witness has been replayed.
fn replayed(board: &Table<i8>) -> u32 {
    let size = pinball::scratch_size(board.height, board.width).unwrap();
    let best = in_scratch(size, |scratch| pinball::best_score(board.grid(), scratch));
    let Some((score, launch)) = in_scratch(size, |scratch| pinball::witness(board.grid(), scratch))
    else {
        assert!(board.find(|cell| cell == 0).is_empty());
        return best;
    };
    let (mut hits, mut path) = (0, Vec::new());
    let played = pinball::play(board.grid(), launch, |step| {
        hits += u32::from(step.hits_wall) + u32::from(step.hits_block);
        path.push(at(step.to.at));
    });
    assert_eq!((played, score, hits), (Ok(()), best, best), "{board:?}");
    assert!(
        game(board, at(launch.at), WAYS[launch.direction as usize]) == (best, path),
        "{board:?}"
    );
    best
}

#[test]
fn random_boards() {
    let mut rng = Rng::with_seed(1);
    for round in 0..4000 {
        let (height, width) =
            if round % 1000 == 0 { (110, 105) } else { (rng.usize(1..10), rng.usize(1..10)) };
        let blocks = rng.u8(..=10);
        let mut board =
            Table::new(height, width, |_, _| if rng.u8(..10) < blocks { rng.i8(1..=5) } else { 0 });
        let (pairs, holes) =
            (rng.usize(..=5).min(height * width / 2), rng.choice([0, 0, 1, 7]).unwrap());
        board.scatter(
            &mut rng,
            (6..=10).take(pairs).flat_map(|number| [number; 2]).chain(vec![-1; holes]),
        );
        let games = board
            .find(|cell| cell == 0)
            .into_iter()
            .flat_map(|start| WAYS.map(|way| game(&board, start, way).0));
        assert_eq!(replayed(&board), games.max().unwrap_or(0), "{board:?}");
    }
}

#[test]
fn one_way_through_the_largest_board() {
    let board = Table::new(MAX_SIDE, MAX_SIDE, |row, column| match column {
        0 if row > 0 => [1, 2][row % 2],
        999 => [3, 4][row % 2],
        _ => 0,
    });
    // From the first corner: 999 turns of two hits, then the last block and the wall, and back.
    assert_eq!(replayed(&board), 2 * (2 * 999 + 1) + 1);
}

#[test]
fn bad_boards_are_refused() {
    for (width, cell) in [(1, 6), (3, 10), (2, 11), (2, -2)] {
        assert_invalid(pinball::best_score(
            Table::new(1, width, |_, _| cell).grid(),
            &mut [0; 256],
        ));
    }
    for column in [0, 1] {
        let launch = Ball { at: Position { row: 0, column }, direction: Direction::Up };
        assert_invalid(pinball::play(Table::new(1, 1, |_, _| 5).grid(), launch, |_| {}));
    }
    assert_eq!(pinball::scratch_size(MAX_SIDE + 1, 1), Err(Error::TooLarge));
}
