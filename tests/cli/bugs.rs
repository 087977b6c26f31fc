//! With default flags, `stress` catches each wrong program and shrinks it, and passes each right one.

use crate::support::{Folder, problems, root};

/// A problem, a bug, and how the shrunken input starts: the fewest cases, at the smallest sizes.
const BUGS: [(&str, &str, &str); 33] = [
    ("boj-14852", "narrow", "19\n"),
    ("boj-14852", "negative-remainder", "52\n"),
    ("boj-14852", "last-length", "1000000\n"),
    ("boj-16946", "room-twice", "2 2\n"),
    ("boj-16946", "last-column", "1 1000\n"),
    ("swea-1213", "not-reset", "1\na\na\n2\na\na\n"),
    ("swea-1213", "last-start", "1\na\na\n2\na\na\n"),
    ("swea-1215", "inner-pair", "2\nABCABCAB\n"),
    ("swea-1215", "last-column", "1\nABCABCAB\n"),
    ("swea-1216", "rows-only", "1\n"),
    ("swea-1216", "whole-line", "1\n"),
    ("swea-1217", "narrow", "1\n32768 1\n2\n1 1\n"),
    ("swea-1217", "not-reset", "1\n2 1\n2\n1 1\n"),
    ("swea-1949", "cut-not-undone", "1\n3 "),
    ("swea-1949", "crosses-itself", "1\n3 "),
    ("swea-1949", "not-reset", "2\n3 "),
    ("swea-1952", "no-year", "1\n10 "),
    ("swea-1952", "no-quarter-in-december", "1\n10 "),
    ("swea-1953", "one-way", "1\n5 5 "),
    ("swea-1953", "not-reset", "2\n5 5 "),
    ("swea-2105", "last-row", "1\n4\n"),
    ("swea-2105", "narrow", "1\n4\n"),
    ("swea-4012", "symmetric", "1\n4\n"),
    ("swea-4012", "any-sizes", "1\n4\n"),
    ("swea-4014", "ramps-overlap", "1\n6 "),
    ("swea-4014", "first-cell", "1\n6 "),
    ("swea-4311", "no-zero", "1\n1 1 4\n"),
    ("swea-4311", "at-the-limit", "1\n1 1 4\n"),
    ("swea-5648", "whole-seconds", "1\n2\n"),
    ("swea-5648", "only-pairs", "1\n3\n"),
    ("swea-5648", "stops-early", "1\n2\n"),
    ("swea-5658", "no-wrap", "1\n8 1\n"),
    ("swea-5658", "narrow", "1\n28 1\n"),
];

#[test]
fn each_bug_is_caught_and_shrunk() {
    for (problem, bug, start) in BUGS {
        let folder = Folder::new();
        folder.compile(problem, bug);
        let parts = [
            "WA: wrong answer",
            "Input\n",
            "Expected\n",
            "Actual\n",
            "that differs",
            "Case ",
            "Seed 1;",
        ];
        folder.puri(&format!("stress {problem} --seed 1 -- ./a.out"), "").says(1, &parts);
        let [input, output] =
            ["in", "out"].map(|end| folder.read(&format!("test/{problem}-1.{end}")));
        assert!(input.starts_with(start), "{problem}, {bug}:\n{input}");
        folder.puri(&format!("check {problem}"), &input).says(0, &[]);
        assert_eq!(folder.puri(&format!("solve {problem}"), &input).out, output);
        assert_ne!(folder.shell("./a.out <test/$(ls test | head -1)").out, output);
    }
    assert!(problems().all(|problem| BUGS.iter().filter(|bug| bug.0 == problem).count() >= 2));
}

#[test]
fn a_program_that_is_slow_only_at_full_size_is_caught() {
    let folder = Folder::new();
    folder.compile("boj-16946", "flood-each-wall");
    folder
        .puri("stress 16946 --seed 1 -- ./a.out", "")
        .says(1, &["TLE", "the judge's data may be milder"]);
    assert!(folder.read("test/boj-16946-1.in").len() < 500_000);
}

#[test]
fn each_right_program_passes() {
    for problem in problems() {
        let folder = Folder::new();
        folder.compile(problem, "");
        folder
            .puri(&format!("stress {problem} --seed 2 --runs 60 -- ./a.out"), "")
            .says(0, &["AC", "60 runs"]);
        assert!(!folder.path("test").exists());
    }
}

#[test]
#[ignore = "needs python3"]
fn a_right_program_in_python_that_reads_a_file() {
    let folder = Folder::new();
    std::fs::copy(root().join("tests/programs/swea-1952.py"), folder.path("sol.py")).unwrap();
    folder.puri("stress 1952 -- python3 sol.py", "").says(2, &["cannot find a file", "--input-as"]);
    folder
        .puri("stress 1952 -- python3 other.py", "")
        .says(2, &["cannot start", "path of the script"]);
    folder.write("input.txt", "mine");
    folder
        .puri("stress 1952 --runs 20 --input-as input.txt -- python3 sol.py", "")
        .says(0, &["AC", "15 s"]);
    assert_eq!(folder.read("input.txt"), "mine");
}

#[test]
#[ignore = "needs a JDK"]
fn a_right_program_in_java() {
    let folder = Folder::new();
    std::fs::copy(root().join("tests/programs/Solution.java"), folder.path("Solution.java"))
        .unwrap();
    folder.shell("javac -Xlint:all -Werror -d out Solution.java").says(0, &[]);
    folder
        .puri("stress 5658 -- java Solution", "")
        .says(2, &["cannot start", "java -cp out pkg.Class"]);
    folder
        .puri("stress 5658 --runs 10 --input-as in -- java -cp out Solution", "")
        .says(0, &["AC", "-Xss1M"]);
}
