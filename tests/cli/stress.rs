//! Verdicts, limits, set-up and processes in `stress`.

use std::process::{Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{Folder, PURI, Ran};

fn unruly() -> Folder {
    let folder = Folder::new();
    folder.compile_file("programs/unruly.c", "");
    folder
}

fn stress(folder: &Folder, flags: &str, behaviour: &str) -> Ran {
    folder.puri(&format!("stress 14852 --seed 1 --runs 5 {flags} -- ./a.out {behaviour}"), "")
}

#[test]
fn each_verdict_is_told() {
    let folder = unruly();
    stress(&folder, "", "behaves")
        .says(0, &["AC", "2 s of CPU time, 512M of memory", "worst time"]);
    stress(&folder, "", "chatters").says(0, &["AC"]);
    stress(&folder, "", "says-too-much").says(1, &["WA", "extra lines"]);
    stress(&folder, "", "crashes").says(1, &["RE", "SIGABRT", "last words"]);
    stress(&folder, "--time-limit 0.1", "spins").says(1, &["TLE"]);
    stress(&folder, "--memory-limit 64M", "hoards").says(1, &["MLE"]);
    let flood = stress(&folder, "", "floods").says(1, &["OLE", "\\x1b[2J"]);
    assert!(!flood.out.contains('\x1b') && flood.out.len() < 10_000);
    assert_eq!(folder.read("test/boj-14852-5.in"), "1\n");
}

#[test]
fn the_stack_is_the_judges() {
    let folder = unruly();
    folder
        .puri("stress 1217 -- ./a.out tells-its-stack", "")
        .says(1, &[": 1048576\n", "10 s of CPU time", "assumed"]);
    folder
        .puri("stress 14852 --lang pypy --runs 1 -- ./a.out behaves", "")
        .says(0, &["8 s", "1152M"]);
}

#[test]
fn a_program_that_cannot_start_is_no_bug() {
    let folder = unruly();
    folder.write("sol.py", "");
    folder
        .puri("stress 14852 -- ./nothing", "")
        .says(2, &["cannot start ./nothing", "java -cp out pkg.Class"]);
    folder.puri("stress 14852 -- ./sol.py", "").says(2, &["python3 ./sol.py"]);
    folder.puri("stress 14852 -- a.out", "").says(2, &["`./a.out`"]);
    folder.shell("puri stress 14852 -- './a.out behaves'").says(2, &["no shell"]);
    folder
        .puri("stress 14852 -- sh nothing.sh", "")
        .says(2, &["cannot start", "path of the script"]);
    folder
        .shell("printf '#!/bin/sh\\r\\n' >crlf; chmod +x crlf; puri stress 14852 -- ./crlf")
        .says(2, &["LF"]);
    folder
        .shell("echo 'echo 2' >bare; chmod +x bare; puri stress 14852 -- ./bare")
        .says(2, &["no `#!` line"]);
    folder.puri("stress 14852", "").says(2, &["COMMAND"]);
    assert!(!folder.path("test").exists());
}

#[test]
fn a_program_that_reads_a_file_gets_one_of_its_own() {
    let folder = unruly();
    stress(&folder, "", "reads-a-file").says(2, &["does not change with the input", "--input-as"]);
    folder.write("in/put.txt", "777");
    stress(&folder, "--input-as ./in/put.txt", "reads-a-file").says(0, &["AC"]);
    folder
        .shell("cd in && puri stress 14852 --runs 2 --input-as in/put.txt -- ../a.out reads-a-file")
        .says(0, &["AC"]);
    stress(&folder, "--input-as other.txt", "reads-a-file").says(2, &["the very path"]);
    assert!(!folder.path("test").exists());
    for outside in ["../put.txt", "/put.txt", "."] {
        stress(&folder, &format!("--input-as {outside}"), "reads-a-file")
            .says(2, &["relative path"]);
    }
    assert_eq!(folder.read("in/put.txt"), "777");
}

#[test]
fn a_command_that_reads_a_file_writes_nothing_of_the_users() {
    let folder = Folder::new();
    let own = ["log", "res/output.txt", "large"];
    own.iter().for_each(|name| folder.write(name, "mine"));
    folder.shell("ln -s \"$PWD/res\" link; truncate -s 3M large; for i in $(seq 99); do truncate -s 2M res/$i; done").says(0, &[]);
    let script = "echo | tee log res/output.txt link/output.txt large; test $(cat res/* | wc -c) -lt 40000000 && puri solve 14852 in";
    folder
        .shell(&format!("puri stress 14852 --runs 2 --input-as in -- sh -c '({script}) | tail -1'"))
        .says(0, &["AC"]);
    assert!(own.iter().all(|name| folder.read(name).starts_with("mine")));
}

#[test]
fn a_crash_is_shrunk_and_an_overflow_is_named() {
    let folder = unruly();
    let ran = folder
        .puri("stress 1217 -- ./a.out faults", "")
        .says(1, &["RE", "SIGSEGV", "Input\n  1\n  1 1\n"]);
    assert!(!ran.out.contains("overflow") && !ran.out.contains("--input-as"), "{ran:?}");
    folder.puri("stress 1217 -- ./a.out recurses", "").says(1, &["RE", "stack overflow"]);
}

#[test]
fn only_limits_that_hold_are_said_and_none_of_the_shells_is_a_verdict() {
    let folder = unruly();
    let under = |limit: &str, behaviour: &str| {
        folder.shell(&format!("ulimit {limit}; puri stress 14852 --runs 2 -- ./a.out {behaviour}"))
    };
    under("-s 2048", "behaves").says(0, &["2M of stack", "smaller than the judge's 512M"]);
    under("-s 2048", "recurses").says(2, &["smaller here than on the judge"]);
    under("-S -t 1", "spins").says(2, &["SIGXCPU", "ulimit"]);
    assert!(!folder.path("test").exists());
}

#[test]
fn puris_own_memory_is_not_the_programs() {
    let folder = unruly();
    folder.write("long", format!("3{}", "\n".repeat(30 << 20)));
    stress(&folder, "--input long --memory-limit 8M", "behaves").says(0, &["AC"]);
}

#[test]
fn a_limit_that_is_passed_only_once_is_no_verdict() {
    let folder = unruly();
    for (flags, behaviour) in [("--time-limit 0.1", "spins"), ("--memory-limit 64M", "hoards")] {
        let script = format!("mkdir {behaviour} && exec ./a.out {behaviour}; exec ./a.out behaves");
        folder
            .shell(&format!("puri stress 14852 --runs 9 {flags} -- sh -c '{script}'"))
            .says(0, &["AC"]);
    }
}

#[test]
fn an_endless_loop_is_narrowed_to_its_case() {
    let script = "tee in | grep -q ^9. && while :; do :; done; puri solve 1952 in";
    Folder::new()
        .shell(&format!("puri stress 1952 --seed 1 --time-limit 2 -- sh -c '{script}'"))
        .says(1, &["TLE", "Input\n  1\n"]);
}

#[test]
fn the_answers_are_tested_whatever_is_around_them() {
    let folder = Folder::new();
    folder.compile("swea-1952", "no-quarter-in-december");
    for (filter, form) in [("s/^/7\\n/", "extra lines"), ("s/#//", "prefix")] {
        let stress = |program: &str| {
            folder.shell(&format!(
                "puri stress 1952 --seed 1 --runs 30 -- sh -c '{program} | sed \"{filter}\"'"
            ))
        };
        let ran = stress("puri solve 1952").says(1, &["WA", form, "themselves were right in all"]);
        assert_eq!(ran.out.matches(form).count(), 1);
        stress("./a.out").says(1, &["WA: wrong answer", "Input\n  1\n", "differs is #1"]);
    }
}

#[test]
fn some_lines_end_with_a_blank_just_where_the_judges_do() {
    let folder = Folder::new();
    let stress = |problem| {
        let script = format!("tee in | grep -q \" $\" || puri solve {problem} in");
        folder.shell(&format!("puri stress {problem} --seed 1 --runs 20 -- sh -c '{script}'"))
    };
    stress(4014).says(1, &["only if lines end with a blank"]);
    assert!(folder.read("test/swea-4014-1.in").starts_with("1\n6 2\n1 1 1 1 1 1 \n"));
    stress(1949).says(0, &["AC"]);
}

#[test]
fn a_seed_gives_the_same_failure_whatever_the_jobs() {
    let folder = Folder::new();
    folder.compile("swea-5648", "only-pairs");
    let [one, many] = [1, 4].map(|jobs| {
        let ran =
            folder.puri(&format!("stress 5648 --seed 5 --jobs {jobs} --out {jobs} -- ./a.out"), "");
        ran.says(1, &[]).out.split("Saved").next().unwrap().to_owned()
    });
    assert_eq!(one, many);
}

#[test]
fn a_search_that_has_no_time_still_tries_every_extreme_case() {
    let folder = Folder::new();
    folder.compile("boj-16946", "narrow-names");
    folder.puri("stress 16946 --seed 1 --for 0.001 -- ./a.out", "").says(1, &["an extreme case"]);
}

#[test]
fn signals_that_are_ignored_stay_so() {
    let folder = unruly();
    let script = "kill -HUP $0; exec ./a.out behaves";
    folder
        .shell(&format!("trap '' HUP; exec puri stress 14852 --runs 3 -- sh -c '{script}' $$"))
        .says(0, &["AC"]);
    folder
        .shell(&format!("./a.out ignores-children {PURI} stress 14852 --runs 3 -- ./a.out behaves"))
        .says(0, &["AC"]);
}

#[test]
fn an_interrupt_reports_and_saves_what_is_known() {
    let folder = Folder::new();
    let script = "cat >/dev/null; mkdir first || { kill -TERM $0; sleep 60; }";
    let ran = folder.shell(&format!("exec puri stress 1952 -- sh -c '{script}' $$"));
    assert!(
        ran.status.is_none() && ran.out.contains("WA") && ran.out.contains("was interrupted"),
        "{ran:?}"
    );
    folder.puri("check 1952 test/swea-1952-1.in", "").says(0, &[]);
}

#[test]
fn megabytes_pass_both_ways_whether_or_not_they_are_read() {
    let folder = Folder::new();
    folder.shell("puri gen 16946 --seed 1 --size max >big").says(0, &[]);
    folder.shell("puri stress 16946 --input big -- puri solve 16946").says(0, &["AC"]);
    folder.puri("stress 16946 --input big -- cat", "").says(1, &["WA", "lines more"]);
    folder.puri("stress 16946 --input big -- true", "").says(1, &["(nothing)"]);
}

#[test]
fn the_users_files_are_narrowed_to_the_fewest_cases() {
    let folder = Folder::new();
    let case = |top: u8| format!("3 1\n{top} 1 1\n1 1 1\n1 1 1\n");
    folder.write("good", format!("1\n{}", case(2)));
    folder.write("bad", format!("5\n{}", [2, 3, 9, 4, 9].map(case).concat()));
    folder.write("saved/swea-1949-1.out", "mine");
    folder.compile("swea-1949", "not-reset");
    folder
        .puri("stress 1949 --input good --input bad --out saved -- ./a.out", "")
        .says(1, &["found in bad", "#2"]);
    assert_eq!(folder.read("saved/swea-1949-2.in"), format!("2\n{}{}", case(9), case(4)));
    assert_eq!(folder.read("saved/swea-1949-1.out"), "mine");

    folder.write("broken", "1\n3 x");
    folder.puri("stress 1949 --input broken -- ./a.out", "").says(1, &["broken: line 2, column 3"]);
    folder.write("remarks", "1 // first\nab\nab\n2 // second\nab\nabab\n");
    folder
        .shell("puri stress 1213 --input remarks -- sh -c 'puri solve 1213 | sed s/2$/3/'")
        .says(1, &["Input\n  1\n  ab\n  abab\n"]);
    folder.write("overlap", "1\naa\naaa\n");
    folder
        .shell("puri stress 1213 --input overlap -- puri solve 1213")
        .says(0, &["overlap", "breach"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_a_time_out_or_an_interrupt() {
    let folder = unruly();
    let orphan = || folder.read("orphan").trim().parse().map(Pid::from_raw);
    folder.write("one", "1\n");
    stress(&folder, "--time-limit 0.05 --input one", "leaves-an-orphan")
        .says(1, &["TLE", "wall clock"]);
    assert!(kill(orphan().unwrap(), None).is_err());

    folder.write("orphan", "");
    // Where the tests run as a background job, SIGINT comes ignored.
    let mut puri = Command::new("env");
    puri.args(["--default-signal=INT", PURI]);
    puri.args("stress 14852 --time-limit 60 -- ./a.out leaves-an-orphan".split(' '));
    let mut puri = puri
        .current_dir(folder.path("."))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while orphan().is_err() && puri.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(puri.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(
        std::os::unix::process::ExitStatusExt::signal(&puri.wait().unwrap()),
        Some(Signal::SIGINT as i32)
    );
    assert!(kill(orphan().unwrap(), None).is_err());
}

#[test]
fn a_process_that_puri_inherits_is_left_alone() {
    let line = "mkfifo pipe; cat pipe & exec puri stress 14852 --runs 2 -- puri solve 14852 >pipe";
    Folder::new().shell(line).says(0, &["AC"]);
}
