//! The time and memory that each judge allows.

use std::time::Duration;

use puri_core::judge::{Judge, Language::*};

use crate::support::problem;

#[test]
fn boj_allows_slower_languages_more() {
    let judge = Judge::boj(Duration::from_millis(1500), 128);
    let limits = [Compiled, Java, Python, Pypy, Node].map(|language| judge.limits(language));
    assert_eq!(limits.map(|limits| limits.time.as_millis()), [1500, 4000, 6500, 6500, 6500]);
    assert_eq!(limits.map(|limits| limits.memory >> 20), [128, 272, 288, 384, 256]);
    assert!(limits.iter().all(|limits| limits.stack == limits.memory));
}

#[test]
fn swea_states_a_time_for_each_problem_and_language() {
    for (id, seconds, is_assumed) in [
        ("1213", [10, 20, 30], true),
        ("1216", [10, 20, 30], false),
        ("1949", [3, 3, 15], false),
        ("4012", [5, 5, 10], false),
        ("4014", [5, 5, 30], false),
        ("4311", [3, 3, 15], true),
    ] {
        let limits = [Compiled, Java, Python].map(|language| problem(id).judge().limits(language));
        assert_eq!(limits.map(|limits| limits.time.as_secs()), seconds, "{id}");
        for limits in limits {
            assert_eq!(
                (limits.memory, limits.stack, limits.is_assumed),
                (256 << 20, 1 << 20, is_assumed)
            );
        }
    }
}
