//! The fast paths and the careful one agree on damaged files, as do least and best scratch.

use fastrand::Rng;
use puri_core::judge::{CATALOGUE, Session, Size};

use crate::support::{Dice, PLENTY, Setting, check, generated, run, solve};

const SCRAPS: [&[u8]; 20] = [
    b"",
    b" ",
    b"  ",
    b"\n",
    b"\r",
    b"\r\n",
    b"\t",
    b"/",
    b" //",
    b"#",
    b"0",
    b"8",
    b"-",
    b"+",
    b"A",
    b":",
    b"00000000",
    b"\xc2\xa0",
    b"\xe2\x80",
    b"\x80",
];

#[test]
fn damaged_files_read_alike_on_every_path() {
    let mut rng = Rng::with_seed(1);
    for &problem in CATALOGUE {
        let dice = &mut Dice(Rng::with_seed(2));
        for round in 0..if problem.id() == "swea-1216" { 20 } else { 250 } {
            let mut text =
                generated(problem, dice, if round % 2 == 0 { Size::Small } else { Size::Medium })
                    .into_bytes();
            for _ in 0..rng.usize(..4) {
                let at = rng.usize(..text.len());
                text.splice(at..at + rng.usize(..2), rng.choice(SCRAPS).unwrap().iter().copied());
            }
            let (fast, context) =
                (solve(problem, &text), format!("{problem:?}: {}", text.escape_ascii()));
            for setting in [
                Setting { piece: 1, ..PLENTY },
                Setting { piece: rng.usize(2..400), is_frugal: true, ..PLENTY },
                Setting { buffer: rng.usize(Session::MIN_BUFFER..400), ..PLENTY },
            ] {
                assert_eq!(run(problem, &text, setting), fast, "{context}");
            }
            let careful = check(problem, &text);
            assert!(careful.agrees_with(&fast), "{context}: {careful:?}, but {fast:?}");
        }
    }
}
