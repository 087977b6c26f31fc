//! With default flags, `stress` catches each wrong program and shrinks it, and passes each right one.

use crate::support::{Folder, matter, problems, root};

#[test]
fn each_bug_is_caught_and_shrunk() {
    for problem in problems() {
        let bugs = matter(problem, "bugs.txt");
        assert!(bugs.lines().count() >= 2, "{problem} needs two planted bugs");
        for (bug, start) in bugs.lines().map(|line| line.split_once(": ").unwrap()) {
            is_caught_and_shrunk(problem, bug, start);
        }
    }
}

/// The shrunken input opens with the words of `start`, in which `/` ends a line.
fn is_caught_and_shrunk(problem: &str, bug: &str, start: &str) {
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
    let [input, output] = ["in", "out"].map(|end| folder.read(&format!("test/{problem}-1.{end}")));
    assert!(
        input.replace('\n', " / ").starts_with(&format!("{start} ")),
        "{problem}, {bug}:\n{input}"
    );
    folder.puri(&format!("check {problem}"), &input).says(0, &[]);
    assert_eq!(folder.puri(&format!("solve {problem}"), &input).out, output);
    let wrong = folder.shell(&format!("./a.out <test/{problem}-1.in")).says(0, &[]).out;
    assert!(wrong.lines().count() <= output.lines().count());
    assert_ne!(wrong, output);
}

#[test]
#[ignore = "waits for many time limits"]
fn a_program_that_is_slow_only_at_full_size_is_caught() {
    let folder = Folder::new();
    folder.compile("boj-16946", "flood-each-wall");
    folder
        .puri("stress 16946 --seed 1 -- ./a.out", "")
        .says(1, &["TLE", "the largest file that passed", "the judge's data may be milder"]);
}

#[test]
#[ignore = "waits for many time limits"]
fn a_search_with_no_cut_is_caught() {
    for (problem, bug) in [("swea-2112", "no-cut"), ("swea-4008", "cards-as-distinct")] {
        let folder = Folder::new();
        folder.compile(problem, bug);
        let stress = format!("stress {problem} --seed 1 --time-limit 0.5 -- ./a.out");
        folder.puri(&stress, "").says(1, &["TLE", "the largest file that passed"]);
    }
}

#[test]
fn a_crash_is_caught_and_shrunk() {
    for (problem, bug, start) in
        [("swea-2477", "empty-list", "1\n3 1 2 "), ("swea-5650", "recursive", "1\n")]
    {
        let folder = Folder::new();
        folder.compile(problem, bug);
        folder
            .puri(&format!("stress {problem} --seed 1 -- ./a.out"), "")
            .says(1, &["RE", "SIGSEGV"]);
        let input = folder.read(&format!("test/{problem}-1.in"));
        assert!(input.starts_with(start), "{input}");
    }
}

#[test]
#[ignore = "waits for plain programs on the slowest cases"]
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
        .says(0, &["AC", "-Xss1M", "-Xmx200M"]);
}
