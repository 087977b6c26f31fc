//! `stress`: runs a program against puri until it fails, and makes that failure small.

mod bench;
mod folder;
mod limits;
mod own_files;
mod plan;
mod program;
mod progress;
mod recipe;
mod report;
mod setup;
mod shrink;
mod verdict;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use puri_core::judge::Size;

pub(crate) use limits::Language;

use crate::args::Stress;
use crate::console::{self, BAD, GOOD, count};
use crate::error::Error;
use crate::generate::{Dice, seed_or_pick};
use bench::{Bench, Trial};
use limits::Limits;
use own_files::OwnFile;
use plan::Plan;
use program::Program;
use recipe::Case;
use shrink::Shrinker;
use verdict::Fault;

/// A failure, with all that is said of it.
struct Finding {
    trial: Trial,
    /// Which file it was found in.
    origin: String,
    notes: Vec<&'static str>,
}

pub(crate) fn run(arguments: &Stress) -> Result<(), Error> {
    let problem = arguments.name.problem;
    let own_files = arguments.input.iter().map(|path| OwnFile::read(problem, path));
    let own_files = own_files.collect::<Result<Vec<_>, _>>()?;
    let program =
        Program::new(&arguments.command, limits(arguments), arguments.input_as.as_deref())?;
    let seed = own_files.is_empty().then(|| seed_or_pick(arguments.seed));
    let plan = Plan::new(problem, arguments.runs);
    let mut bench = Bench::new(problem, program, seed.map_or(own_files.len(), |_| plan.files));

    let (mut dice, mut own_files) =
        (seed.map(Dice::new), own_files.into_iter().zip(&arguments.input));
    let (mut finding, mut tried) = (None, 0);
    for index in 0.. {
        let (trial, cases, origin) = match (&mut dice, own_files.next()) {
            (Some(dice), _) if index < plan.files => {
                let cases = plan.cases(index, dice);
                (bench.try_file(bench.file(&cases))?, cases, format!("file {}", index + 1))
            }
            (_, Some((file, path))) => (
                bench.try_against(file.bytes, file.expected)?,
                file.cases,
                path.display().to_string(),
            ),
            _ => break,
        };
        tried += cases.len();
        bench.progress.done += 1;
        if trial.fault.is_some() {
            let is_extreme = seed.is_some() && matches!(plan.size(index), Size::Max | Size::Edge);
            let mut found = investigate(
                &mut bench,
                Finding { trial, origin, notes: Vec::new() },
                cases,
                dice.as_mut(),
            )?;
            if is_extreme && found.trial.fault == Some(Fault::Slow) {
                found.notes.push("these are the slowest shapes within the limits; the judge's data may be milder");
            }
            finding = Some(found);
            break;
        }
    }
    bench.progress.wipe();
    Error::after_verdict(tell(arguments, &bench, finding.as_ref(), tried, seed), finding.is_some())
}

/// The limits that apply, which are also said.
fn limits(arguments: &Stress) -> Limits {
    let language = arguments.lang.unwrap_or_else(|| Language::of(&arguments.command));
    let mut limits = Limits::new(arguments.name.problem.site(), language);
    limits.time = arguments.time_limit.unwrap_or(limits.time);
    limits.memory = arguments.memory_limit.unwrap_or(limits.memory);
    console::say(format_args!("limits: {limits}"));
    let sets_stack =
        arguments.command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-Xss"));
    if language == Language::Java && !sets_stack {
        // Java refuses a stack of more than a gibibyte.
        let stack = limits.stack.min(crate::size::Bytes::mebibytes(1024));
        console::hint(format_args!(
            "Java sizes its own stack; for the judge's, run `java -Xss{stack} ...`"
        ));
    }
    limits
}

/// Rules out a fault of set-up, and then shrinks.
fn investigate(
    bench: &mut Bench,
    mut finding: Finding,
    cases: Vec<Case>,
    dice: Option<&mut Dice>,
) -> Result<Finding, Error> {
    if bench.runs == 1 {
        setup::examine(bench, &finding.trial)?;
    }
    if bench.runs <= 2 && setup::ignores_input(bench, &finding.trial)? {
        finding.notes = vec![
            "the output does not change with the input, so it is not shrunk",
            setup::input_hint(bench),
        ];
        return Ok(finding);
    }
    bench.progress.is_shrinking = true;
    let deadline = Instant::now() + patience(bench, &finding.trial);
    let mut shrinker = Shrinker::new(bench, finding.trial, cases, deadline);
    if !shrinker.run(dice)? {
        finding.notes.push("shrinking ran out of time, so a smaller input may fail too");
    }
    Ok(Finding { trial: shrinker.best, ..finding })
}

/// How long shrinking may take: a moment for a quick program, and more for a slow one.
fn patience(bench: &Bench, trial: &Trial) -> Duration {
    let limits = &bench.program.limits;
    match trial.fault {
        Some(Fault::Slow | Fault::Stalled) => {
            (6 * limits.time).clamp(Duration::from_secs(5), Duration::from_secs(45))
        }
        Some(Fault::Wrong(_) | Fault::Crashed(_)) if limits.language == Language::Compiled => {
            Duration::from_secs(3)
        }
        _ => Duration::from_secs(20),
    }
}

fn tell(
    arguments: &Stress,
    bench: &Bench,
    finding: Option<&Finding>,
    cases: usize,
    seed: Option<u64>,
) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    if let Some(Finding { trial: trial @ Trial { fault: Some(fault), .. }, origin, notes }) =
        finding
    {
        let saved = report::save(&arguments.out, bench.problem, trial);
        writeln!(out, "{BAD}{}{BAD:#}: {fault} (found in {origin})", fault.code())?;
        report::show(&mut out, bench.problem, trial)?;
        writeln!(out)?;
        notes.iter().try_for_each(|note| writeln!(out, "Note: {note}."))?;
        match saved {
            Ok([input, output]) => {
                writeln!(out, "Saved {} and {}.", input.display(), output.display())?
            }
            Err(error) => {
                console::error(format_args!("cannot save in {}: {error}", arguments.out.display()))
            }
        }
    } else {
        writeln!(out, "{GOOD}AC{GOOD:#}: accepted on {}", count(cases, "case"))?;
    }
    let seed = seed.map_or_else(String::new, |seed| format!("Seed {seed}; "));
    let (time, memory) = (bench.worst.time.as_secs_f64(), bench.worst.memory.rounded_up());
    writeln!(
        out,
        "{seed}{}; worst time {time:.3} s, worst memory {memory}.",
        count(bench.runs, "run")
    )
}
