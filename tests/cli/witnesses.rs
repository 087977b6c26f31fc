//! `explain --json`: the keys and the values of each witness.

use serde_json::{Value, json};

use crate::support::{Folder, problems};

#[test]
fn each_problem_has_its_witness() {
    let examples = [
        ("boj-14852", "4", json!(71), json!({"terms": [2, 7, 22, 71]})),
        (
            "boj-16946",
            "2 3 010 011",
            json!(["040", "032"]),
            json!({"rooms": [
                {"at": [0, 0], "size": 2, "box": [0, 0, 1, 0]},
                {"at": [0, 2], "size": 1, "box": [0, 2, 0, 2]},
            ]}),
        ),
        ("swea-1213", "1\naa\n xaaaaa", json!(2), json!({"offsets": [1, 3]})),
        (
            "swea-1215",
            "3 ABA BBC AAC",
            json!(2),
            json!({"windows": [
                {"at": [0, 0], "direction": "across"},
                {"at": [0, 0], "direction": "down"},
            ]}),
        ),
        ("swea-1216", "1 AB CB", json!(2), json!({"at": [0, 1], "direction": "down"})),
        ("swea-1217", "1 3 5", json!(243), json!({"squares": [3, 81]})),
        (
            "swea-1949",
            "1 2 1 1 0 0 0",
            json!(3),
            json!({"path": [[0, 0], [0, 1], [1, 1]], "cut": {"at": [1, 1], "to": -1}}),
        ),
        (
            "swea-1952",
            "1 10 40 70 500 2 0 9 1 5 0 0 0 0 0 0 0",
            json!(90),
            json!({"passes": [
                {"kind": "day", "month": 1, "cost": 20},
                {"kind": "quarter", "month": 3, "cost": 70},
            ]}),
        ),
        (
            "swea-1953",
            "1 2 3 0 0 3 3 6 3 0 4 3",
            json!(3),
            json!({"hours": [[1, 2, 0], [0, 3, 0]]}),
        ),
        (
            "swea-2105",
            "1 3 9 1 9 2 9 3 9 4 9",
            json!(4),
            json!({"path": [[0, 1], [1, 2], [2, 1], [1, 0]]}),
        ),
        ("swea-4012", "1 4 0 1 2 3 1 0 4 9 2 4 0 6 3 9 6 0", json!(2), json!({"half": [0, 3]})),
        ("swea-4014", "1 2 1 1 2 4 2", json!(2), json!({"rows": [0], "columns": [1]})),
        ("swea-4311", "1 1 1 20 7 3 49", json!(4), json!({"keys": "7*7="})),
        (
            "swea-5648",
            "1 2 -1 0 3 5 0 0 2 3",
            json!(8),
            json!({"collisions": [{"time": 0.5, "x": -0.5, "y": 0, "atoms": [0, 1]}]}),
        ),
        (
            "swea-5658",
            "1 8 2 0A0A0B0A",
            json!(160),
            json!({"offset": 1, "values": ["B0", "A0", "0B", "0A"]}),
        ),
    ];
    assert!(problems().eq(examples.iter().map(|example| example.0)));
    let none = [
        ("swea-1949", "1 1 0 5", json!(1), json!({"path": [[0, 0]], "cut": null})),
        ("swea-2105", "1 1 5", json!(-1), json!({"path": []})),
        ("swea-4311", "1 1 0 20 7 1", json!(-1), json!({"keys": null})),
    ];
    for (problem, text, answer, witness) in examples.into_iter().chain(none) {
        let line = Folder::new().puri(&format!("explain {problem} --json"), text).says(0, &[]).out;
        assert_eq!(
            serde_json::from_str::<Value>(&line).unwrap(),
            json!({"case": 1, "answer": answer, "witness": witness})
        );
    }
}

#[test]
fn the_picture_of_a_map_gives_each_room_its_letter() {
    let picture = ["  0  a 6 b b\n", "  1  6 b b 5\n", "Room b starts at (0, 2) and has size 4."];
    Folder::new().puri("explain 16946", "2 4 0100 1001").says(0, &picture);
}
