//! `stress`: from the arguments to a test, and from its outcome to a report.

mod progress;
mod report;

use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;

use puri_core::judge::{Judge, Notice, Problem, Site};
use puri_stress::{Effort, Files, Outcome, OwnFile, Program, Rules};

use crate::args::Stress;
use crate::console::{self, BAD, GOOD, count};
use crate::error::Error;
use crate::generate::seed_or_pick;
use crate::input::as_utf8;
use crate::names;
use crate::size::Bytes;

pub(crate) fn run(catalogue: &[&Problem], arguments: &Stress) -> Result<(), Error> {
    let (problem, source) = problem_and_source(catalogue, arguments)?;
    let files = arguments.input.iter().map(|path| own_file(problem, path));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let program = program(problem.site(), problem.judge(), source, arguments)?;
    let seed = files.is_empty().then(|| seed_or_pick(arguments.seed));
    let files = match seed {
        Some(seed) => Files::Generated { problem, seed },
        None => Files::Own { problem, files },
    };
    let mut effort = Effort::default();
    (effort.runs, effort.time) = (arguments.runs, arguments.time);
    effort.jobs = arguments.jobs.or(source.and_then(|_| thread::available_parallelism().ok()));

    let mut bar = progress::Bar::new();
    let outcome = puri_stress::test(files, &program, effort, &mut |progress| bar.show(progress))?;
    drop(bar);
    let written = tell(problem, &outcome, &arguments.out, seed);
    match puri_stress::stop_signal() {
        Some(signal) => Err(Error::Interrupted(signal)),
        None => Error::after_verdict(written, outcome.finding.is_some()),
    }
}

/// The problem, and the source file unless there is a command.
fn problem_and_source<'a>(
    catalogue: &[&'a Problem],
    arguments: &'a Stress,
) -> Result<(&'a Problem, Option<&'a Path>), Error> {
    let first = Path::new(&arguments.problem);
    if arguments.source.is_some() || !arguments.command.is_empty() {
        return Ok((names::find(catalogue, &arguments.problem)?, arguments.source.as_deref()));
    }
    if !puri_stress::is_source(first) {
        let name = first.display();
        let hint = format!(
            "give a source file, as in `puri stress {name} Solution.java`, or `-- COMMAND`"
        );
        return Err(Error::with_hint("there is no program to test", hint));
    }
    let problem = names::of_source(catalogue, first)?;
    console::say(format_args!("problem: {}, {}, by the path", problem.id(), problem.title()));
    Ok((problem, Some(first)))
}

/// Reads one of the user's files, and says what is odd about it.
fn own_file(problem: &Problem, path: &Path) -> Result<OwnFile, Error> {
    let (bytes, name) = (std::fs::read(path).map_err(Error::file("open", path))?, path.display());
    let mut text = Vec::new();
    let is_utf16 = as_utf8(&bytes[..])
        .and_then(|(mut utf8, is_utf16)| utf8.read_to_end(&mut text).map(|_| is_utf16))
        .map_err(Error::file("read", path))?;
    let mut breaches = usize::from(is_utf16);
    let mut notify = |notice: Notice| match notice {
        Notice::Warning(warning) => console::warning(format_args!("{name}: {warning}")),
        Notice::Breach(_) => breaches += 1,
        _ => {}
    };
    let file = OwnFile::new(problem, name.to_string(), bytes, &text, &mut notify);
    let file = file.map_err(|failure| {
        console::error(format_args!("{name}: {failure}"));
        Error::Failed
    })?;
    if breaches > 0 {
        let breaches = count(breaches, "breach");
        console::warning(format_args!(
            "{name}: {breaches} of the judge's format and limits; see `puri check`"
        ));
    }
    Ok(file)
}

/// Builds the program, and says its limits and what else the user should know.
fn program(
    site: Site,
    judge: Judge,
    source: Option<&Path>,
    arguments: &Stress,
) -> Result<Program, Error> {
    let told = source.map_or_else(
        || puri_stress::language_of(&arguments.command),
        |path| puri_stress::language_of(&[path.into()]),
    );
    let language = arguments.lang.map_or(told, Into::into);
    let mut limits = judge.limits(language);
    limits.is_assumed &= arguments.time_limit.is_none();
    limits.time = arguments.time_limit.unwrap_or(limits.time);
    limits.memory = arguments.memory_limit.map_or(limits.memory, |limit| limit.0);

    let rules = Rules::new(site, language, limits);
    let mut program = match source {
        Some(path) => Program::from_source(path, rules)?,
        None => Program::from_command(arguments.command.clone(), rules)?,
    };
    if let Some(path) = &arguments.input_as {
        program = program.with_input_as(path.clone());
    }
    let (seconds, memory, language) =
        (limits.time.as_secs_f64(), Bytes(limits.memory), language.name());
    let stack =
        program.stack().map_or_else(String::new, |stack| format!(", {} of stack", Bytes(stack)));
    let assumed =
        if limits.is_assumed { "; the time is assumed from similar problems" } else { "" };
    console::say(format_args!(
        "limits: {seconds} s of CPU time, {memory} of memory{stack} ({language}){assumed}"
    ));
    if program.has_short_stack() {
        console::warning("the hard limit on the stack is below the judge's; see `ulimit -Hs`");
    }
    program.hints().into_iter().for_each(console::hint);
    Ok(program)
}

fn tell(problem: &Problem, outcome: &Outcome, folder: &Path, seed: Option<u64>) -> io::Result<()> {
    let (mut out, cases) = (anstream::stdout().lock(), count(outcome.cases, "case"));
    let shown = |text: &str| console::escaped(text.as_bytes());
    if let Some(finding) = &outcome.finding {
        let (fault, origin) = (finding.fault, shown(&finding.origin));
        let saved = report::save(folder, problem, finding);
        writeln!(out, "{BAD}{}{BAD:#}: {fault} (found in {origin})", fault.code())?;
        report::show(&mut out, problem, finding)?;
        writeln!(out)?;
        outcome.notes.iter().try_for_each(|note| writeln!(out, "Note: {}.", shown(note)))?;
        match saved {
            Ok([input, output]) => {
                writeln!(out, "Saved {} and {}.", input.display(), output.display())?
            }
            Err(error) => {
                console::error(format_args!("cannot save in {}: {error}", folder.display()))
            }
        }
    } else if puri_stress::stop_signal().is_some() {
        writeln!(out, "Interrupted, with no fault found in {cases}")?;
    } else {
        writeln!(out, "{GOOD}AC{GOOD:#}: accepted on {cases}")?;
    }
    let seed = seed.map_or_else(String::new, |seed| format!("Seed {seed}; "));
    let (runs, worst) = (count(outcome.runs, "run"), outcome.worst);
    let (time, memory) = (worst.time.as_secs_f64(), Bytes(worst.memory).rounded_up());
    writeln!(out, "{seed}{runs}; worst time {time:.3} s, worst memory {memory}.")
}
