//! The course of a test: try files until one fails, rule out a fault of set-up, and shrink.

use std::time::{Duration, Instant};

use puri_core::judge::{Language, Problem, Size};

use crate::bench::{Bench, Trial};
use crate::dice::Dice;
use crate::error::Error;
use crate::outcome::{Finding, Outcome, Progress};
use crate::own_file::OwnFile;
use crate::plan::Plan;
use crate::program::Program;
use crate::recipe::Case;
use crate::setup;
use crate::shrink::Shrinker;
use crate::verdict::{Fault, Kind};

/// The files that a test tries.
pub struct Files(Source);

enum Source {
    Generated { seed: u64, count: Option<u32> },
    Own(Vec<OwnFile>),
}

impl Files {
    /// Generated files: `count` of them, or else enough for thousands of cases.
    pub fn generated(seed: u64, count: Option<u32>) -> Self {
        Self(Source::Generated { seed, count })
    }

    /// The user's own. A failure is narrowed to the fewest cases, which stay as they are.
    pub fn own(files: Vec<OwnFile>) -> Self {
        Self(Source::Own(files))
    }
}

/// Runs `program` on `files` until it fails. `watch` is told of each run.
///
/// From here on, this process catches the signals that ask it to stop, so that it can end the
/// program first.
///
/// # Errors
/// If the program cannot be run as it is set up, or on such a signal.
pub fn test(
    problem: &Problem,
    program: &Program,
    files: Files,
    watch: &mut dyn FnMut(Progress),
) -> Result<Outcome, Error> {
    let mut bench = Bench::new(problem, program, watch)?;
    let finding = match files.0 {
        Source::Generated { seed, count } => {
            try_generated(&mut bench, &Plan::new(problem, count), &mut Dice::new(seed))?
        }
        Source::Own(files) => try_own(&mut bench, files)?,
    };
    Ok(Outcome { finding, cases: bench.cases, runs: bench.progress.runs, worst: bench.worst })
}

fn try_generated(
    bench: &mut Bench,
    plan: &Plan,
    dice: &mut Dice,
) -> Result<Option<Finding>, Error> {
    bench.progress.files = plan.files;
    for index in 0..plan.files {
        let cases = plan.cases(index, dice);
        let trial = bench.try_file(bench.file(&cases))?;
        bench.count_file(&cases);
        if let Some(fault) = trial.fault {
            let origin = format!("file {}", index + 1);
            let mut finding = investigate(bench, fault, trial, cases, origin, Some(dice))?;
            if fault.0 == Kind::Slow && matches!(plan.size(index), Size::Max | Size::Edge) {
                let note = "these are the slowest shapes within the limits; the judge's data may be milder";
                finding.notes.push(note.to_owned());
            }
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

fn try_own(bench: &mut Bench, files: Vec<OwnFile>) -> Result<Option<Finding>, Error> {
    bench.progress.files = files.len();
    for OwnFile { name, bytes, expected, cases } in files {
        let trial = bench.try_against(bytes, expected)?;
        bench.count_file(&cases);
        if let Some(fault) = trial.fault {
            return investigate(bench, fault, trial, cases, name, None).map(Some);
        }
    }
    Ok(None)
}

/// Rules out a fault of set-up, and then shrinks.
fn investigate(
    bench: &mut Bench,
    fault: Fault,
    mut trial: Trial,
    cases: Vec<Case>,
    origin: String,
    dice: Option<&mut Dice>,
) -> Result<Finding, Error> {
    let (program, mut notes) = (bench.program(), Vec::new());
    if bench.progress.runs == 1 {
        setup::examine(program, &trial.run)?;
    }
    if bench.progress.runs <= 2 && setup::ignores_input(bench, &trial)? {
        notes.push("the output does not change with the input, so it is not shrunk".to_owned());
        notes.push(setup::input_hint(program).to_owned());
    } else {
        bench.progress.is_shrinking = true;
        let deadline = Instant::now() + patience(program, fault);
        let mut shrinker = Shrinker::new(bench, trial, cases, deadline);
        if !shrinker.run(dice)? {
            notes.push("shrinking ran out of time, so a smaller input may fail too".to_owned());
        }
        trial = shrinker.best;
    }
    let Trial { input, expected, run, .. } = trial;
    Ok(Finding { fault, origin, input, expected, actual: run.output, errors: run.errors, notes })
}

/// How long shrinking may take: a moment for a quick program, and more for a slow one.
fn patience(program: &Program, fault: Fault) -> Duration {
    match fault.0 {
        Kind::Slow | Kind::Stalled => {
            (6 * program.limits.time).clamp(Duration::from_secs(5), Duration::from_secs(45))
        }
        Kind::Wrong(_) | Kind::Crashed(_) if program.language == Language::Compiled => {
            Duration::from_secs(3)
        }
        _ => Duration::from_secs(20),
    }
}
