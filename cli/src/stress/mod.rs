//! `stress`: from the arguments to a test, and from its outcome to a report.

mod progress;
mod report;

use std::io::{self, Read, Write};
use std::path::Path;

use puri_core::judge::{Language, Limits, Notice, Problem};
use puri_stress::{Files, Outcome, OwnFile, Program};

use crate::args::Stress;
use crate::console::{self, BAD, GOOD, count};
use crate::error::Error;
use crate::generate::seed_or_pick;
use crate::input::as_utf8;
use crate::size::Bytes;

pub(crate) fn run(problem: &Problem, arguments: &Stress) -> Result<(), Error> {
    let own_files = arguments.input.iter().map(|path| own_file(problem, path));
    let own_files = own_files.collect::<Result<Vec<_>, _>>()?;
    let program = program(problem, arguments);
    let seed = own_files.is_empty().then(|| seed_or_pick(arguments.seed));
    let files = match seed {
        Some(seed) => Files::generated(seed, arguments.runs),
        None => Files::own(own_files),
    };
    let mut bar = progress::Bar::new();
    let outcome = puri_stress::test(problem, &program, files, &mut |progress| bar.show(progress))?;
    drop(bar);
    Error::after_verdict(tell(problem, &outcome, &arguments.out, seed), outcome.finding.is_some())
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

/// The program with the limits that apply, which are also said.
fn program(problem: &Problem, arguments: &Stress) -> Program {
    let language =
        arguments.lang.map_or_else(|| puri_stress::language_of(&arguments.command), Into::into);
    let mut limits = problem.judge().limits(language);
    limits.is_assumed &= arguments.time_limit.is_none();
    limits.time = arguments.time_limit.unwrap_or(limits.time);
    limits.memory = arguments.memory_limit.map_or(limits.memory, |limit| limit.0);
    say_limits(limits, language);

    let sets_stack =
        arguments.command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-Xss"));
    if language == Language::Java && !sets_stack {
        // Java refuses a stack of more than a gibibyte.
        let stack = Bytes(limits.stack).min(Bytes::mebibytes(1024));
        console::hint(format_args!(
            "Java sizes its own stack; for the judge's, run `java -Xss{stack} ...`"
        ));
    }
    let mut program = Program::new(&arguments.command, language, limits);
    program.input_as = arguments.input_as.clone();
    program
}

fn say_limits(limits: Limits, language: Language) {
    let (seconds, language) = (limits.time.as_secs_f64(), language.name());
    let [memory, stack] = [limits.memory, limits.stack].map(Bytes);
    let assumed =
        if limits.is_assumed { "; the time is assumed from similar problems" } else { "" };
    console::say(format_args!(
        "limits: {seconds} s of CPU time, {memory} of memory, {stack} of stack ({language}){assumed}"
    ));
}

fn tell(problem: &Problem, outcome: &Outcome, folder: &Path, seed: Option<u64>) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    if let Some(finding) = &outcome.finding {
        let (fault, origin) = (finding.fault, &finding.origin);
        let saved = report::save(folder, problem, finding);
        writeln!(out, "{BAD}{}{BAD:#}: {fault} (found in {origin})", fault.code())?;
        report::show(&mut out, problem, finding)?;
        writeln!(out)?;
        finding.notes.iter().try_for_each(|note| writeln!(out, "Note: {note}."))?;
        match saved {
            Ok([input, output]) => {
                writeln!(out, "Saved {} and {}.", input.display(), output.display())?
            }
            Err(error) => {
                console::error(format_args!("cannot save in {}: {error}", folder.display()))
            }
        }
    } else {
        writeln!(out, "{GOOD}AC{GOOD:#}: accepted on {}", count(outcome.cases, "case"))?;
    }
    let seed = seed.map_or_else(String::new, |seed| format!("Seed {seed}; "));
    let (runs, worst) = (count(outcome.runs, "run"), outcome.worst);
    let (time, memory) = (worst.time.as_secs_f64(), Bytes(worst.memory).rounded_up());
    writeln!(out, "{seed}{runs}; worst time {time:.3} s, worst memory {memory}.")
}
