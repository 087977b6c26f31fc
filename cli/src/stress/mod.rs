//! `stress`: from the arguments to a test, and from its outcome to a report.

mod failure;
mod progress;
mod report;
mod subject;

use std::path::Path;
use std::thread;

use puri_core::judge::{Judge, Problem, Site};
use puri_stress::{Effort, Files, Program, Rules};

use crate::args::Stress;
use crate::console;
use crate::error::Error;
use crate::generate::seed_or_pick;
use crate::size::Bytes;
use report::Report;
use subject::{Cases, Subject};

pub(crate) fn run(catalogue: &[&Problem], arguments: &Stress) -> Result<(), Error> {
    let (Subject { id, site, judge, mut cases, folder }, source) =
        subject::choose(catalogue, arguments)?;
    let program = program(site, judge, source, arguments)?;
    let mut report =
        Report { id, out: &arguments.out, problem: None, folder: folder.as_deref(), seed: None };
    let files = match &mut cases {
        &mut Cases::Problem(problem, ref mut files) => {
            (report.problem, report.seed) =
                (Some(problem), files.is_empty().then(|| seed_or_pick(arguments.seed)));
            match report.seed {
                Some(seed) => Files::Generated { problem, seed },
                None => Files::Own { problem, files: std::mem::take(files) },
            }
        }
        Cases::Folder(folder) => {
            report.seed = folder.has_generator().then(|| seed_or_pick(arguments.seed));
            Files::Folder { folder, seed: report.seed.unwrap_or(0) }
        }
    };
    let mut effort = Effort::default();
    (effort.runs, effort.time) = (arguments.runs, arguments.time);
    effort.jobs = arguments.jobs.or(source.and_then(|_| thread::available_parallelism().ok()));

    let mut bar = progress::Bar::new();
    let outcome = puri_stress::test(files, &program, effort, &mut |progress| bar.show(progress))?;
    drop(bar);
    let written = report.tell(&outcome);
    match puri_stress::stop_signal() {
        Some(signal) => Err(Error::Interrupted(signal)),
        None => Error::after_verdict(written, outcome.finding.is_some()),
    }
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
    let assumed = if limits.is_assumed { "; the time is assumed" } else { "" };
    let clock = if puri_stress::measures_cpu_time() { "of CPU time" } else { "on the wall clock" };
    console::say(format_args!(
        "limits: {seconds} s {clock}, {memory} of memory{stack} ({language}){assumed}"
    ));
    program.warnings().into_iter().for_each(console::warning);
    program.hints().into_iter().for_each(console::hint);
    Ok(program)
}
