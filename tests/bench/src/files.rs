//! Each problem on whole files of the judge's largest cases, beside the plain program in its test
//! folder. That program also checks the answers.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use puri_core::judge::{CATALOGUE, Problem, Session, Size};
use puri_stress::{generate, generate_extremes, lines};

const ROUNDS: usize = 5;

/// Arguments that are not flags choose the problems by name.
fn main() {
    let names: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("| Problem | Largest, ms | Plain, ms | Times faster | Slowest file, ms | Which is |");
    println!("|---|--:|--:|--:|--:|---|");
    for &problem in CATALOGUE {
        if names.is_empty() || names.iter().any(|name| problem.id().ends_with(name)) {
            report(problem);
        }
    }
}

fn report(problem: &Problem) {
    let largest = generate(problem, 1, Size::Max, problem.most_cases());
    let (time, answers) = solve(problem, &largest);
    let plain_time = run_plain(problem, &largest, &answers);
    let extremes = problem.extremes().iter().map(|&extreme| {
        let file = generate_extremes(problem, &vec![extreme; problem.most_cases()]);
        (solve(problem, &file).0, extreme.name())
    });
    let (slowest, name) = extremes.fold((time, "the largest"), Ord::max);
    let [time, plain_time, slowest] = [time, plain_time, slowest].map(|t| 1000.0 * t.as_secs_f64());
    let (id, ratio) = (problem.id(), plain_time / time);
    println!("| {id} | {time:.2} | {plain_time:.1} | {ratio:.0} | {slowest:.2} | {name} |");
}

/// The time from text to text, and the answers.
fn solve(problem: &Problem, file: &[u8]) -> (Duration, Vec<u8>) {
    let mut buffer = vec![0; 1 << 16];
    let mut scratch = &mut vec![0; problem.judge_scratch_size().unwrap().best][..];
    fastest(|| {
        let mut answers = Vec::new();
        let session = Session::new(&mut buffer, &mut scratch).unwrap();
        session.solve(problem, file, &mut answers).unwrap();
        answers
    })
}

/// What the plain program takes on a file, beyond what it takes to start and find no input.
fn run_plain(problem: &Problem, file: &[u8], answers: &[u8]) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let [program, input] = ["a.out", "input"].map(|name| folder.path().join(name));
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../problems");
    let source = tests.join(problem.id()).join("solution.c");
    let mut compiler = Command::new("cc");
    assert!(compiler.arg("-O2").arg(source).arg("-o").arg(&program).status().unwrap().success());
    let run = |text| {
        fs::write(&input, text).unwrap();
        fastest(|| Command::new(&program).stdin(File::open(&input).unwrap()).output().unwrap())
    };
    let (time, output) = run(file);
    assert!(lines(&output.stdout).eq(lines(answers)), "{}", problem.id());
    time.saturating_sub(run(b"").0)
}

fn fastest<T>(mut work: impl FnMut() -> T) -> (Duration, T) {
    let timed = |_| {
        let start = Instant::now();
        let result = work();
        (start.elapsed(), result)
    };
    (0..ROUNDS).map(timed).min_by_key(|&(time, _)| time).unwrap()
}
