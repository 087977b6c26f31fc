use fastrand::Rng;
use puri_core::solvers::wheels::{self, Command};

use crate::support::assert_invalid;

/// Notes the turn of a wheel, and passes it on to the neighbours that have none yet.
fn spread(teeth: &[[u8; 8]; 4], wheel: usize, direction: i8, turns: &mut [i8; 4]) {
    turns[wheel] = direction;
    if wheel > 0 && turns[wheel - 1] == 0 && teeth[wheel - 1][2] != teeth[wheel][6] {
        spread(teeth, wheel - 1, -direction, turns);
    }
    if wheel < 3 && turns[wheel + 1] == 0 && teeth[wheel][2] != teeth[wheel + 1][6] {
        spread(teeth, wheel + 1, -direction, turns);
    }
}

fn teeth_of(wheels: [u8; 4]) -> [[u8; 8]; 4] {
    wheels.map(|wheel| std::array::from_fn(|tooth| (wheel >> tooth) & 1))
}

#[test]
fn random_commands() {
    let mut rng = Rng::with_seed(1);
    for round in 0..3000 {
        let start = [0; 4].map(|_| rng.u8(..));
        let commands: Vec<_> = (0..if round % 100 == 0 { 500 } else { rng.usize(..21) })
            .map(|_| Command { wheel: rng.u8(1..=4), direction: if rng.bool() { 1 } else { -1 } })
            .collect();
        let (mut teeth, mut left) = (teeth_of(start), commands.iter());
        let end = wheels::witness(start, &commands, |turns, after| {
            let (command, mut expected) = (left.next().unwrap(), [0; 4]);
            spread(&teeth, usize::from(command.wheel) - 1, command.direction, &mut expected);
            for (teeth, turn) in teeth.iter_mut().zip(expected) {
                match turn {
                    1 => teeth.rotate_right(1),
                    -1 => teeth.rotate_left(1),
                    _ => {}
                }
            }
            assert_eq!((turns, teeth_of(after)), (expected, teeth));
        });
        assert_eq!((end.map(teeth_of), left.next()), (Ok(teeth), None));
        let score = teeth[0][0] + 2 * teeth[1][0] + 4 * teeth[2][0] + 8 * teeth[3][0];
        assert_eq!(wheels::score(start, &commands), Ok(score.into()));
    }
}

#[test]
fn bad_commands_are_refused() {
    for (wheel, direction) in [(0, 1), (5, 1), (1, 0), (1, 2), (1, i8::MIN)] {
        assert_invalid(wheels::score([0; 4], &[Command { wheel, direction }]));
    }
}
