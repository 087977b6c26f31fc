//! Faults of set-up, told from bugs: a program that never ran, does not get its input, or is not
//! given what the judge gives.

use std::ffi::OsString;
use std::time::Duration;

use bstr::ByteSlice;
use puri_core::judge::Language;

use crate::bench::Bench;
use crate::error::Error;
use crate::os;
use crate::program::Program;
use crate::run::{End, Invocation, JAVA, Run};
use crate::trial::{Failure, Test};
use crate::verdict::{Fault, Kind};

/// What runtimes say when a command's program never ran, and the way out.
const NEVER_RAN: [(&str, &str); 7] = [
    ("Could not find or load main class", JAVA),
    ("Main method not found", JAVA),
    ("Unable to access jarfile", JAVA),
    ("error: compilation failed", "mend what the compiler names"),
    ("can't open file", "check the path of the script"),
    ("SyntaxError", "mend the syntax error"),
    ("IndentationError", "mend the indentation"),
];
/// The same, of what this machine lacks. A source file can meet these too.
const LACKING: [(&str, &str); 6] = [
    (
        "UnsupportedClassVersionError",
        "this `java` is older than the `javac`; put the JDK first on PATH",
    ),
    ("Cannot find module", "check the path of the script, and the modules that it names"),
    ("No module named", "install the module, or check its name"),
    ("error while loading shared libraries", "install the library, or link statically"),
    ("Error occurred during initialization of VM", JAVA_FLAGS),
    ("Could not create the Java Virtual Machine", JAVA_FLAGS),
];
const JAVA_FLAGS: &str =
    if cfg!(unix) { "check Java's flags, and `ulimit -v`" } else { "check Java's flags" };
const FILE_NOT_FOUND: [&str; 4] = ["FileNotFound", "NoSuchFile", "No such file", "ENOENT"];
/// How runtimes name, in an error, a path that puri has put into a source.
const SERVED_PATH: [&str; 6] =
    ["'../input", "'../written", "../input (", "../written (", r"..\input (", r"..\written ("];
const STANDARD_STREAMS: &str = "read standard input and write standard output, as the judge asks";

/// Ends the test if a failure is the fault of the set-up, and not of the program.
pub(crate) fn examine(
    program: &Program,
    failure: &Failure,
    bench: &mut Bench,
) -> Result<(), Error> {
    let run = &failure.run;
    let refuse = |what: &str, hint: &str| {
        Err(Error::quoting(format_args!("the program {what}"), &program.with_own_name(&run.errors))
            .with_hint(hint))
    };
    if let End::Crashed(crash) = run.end
        && crash.is_from_a_limit()
    {
        return refuse(
            &format!("was {crash}, by a limit that is not the judge's"),
            "see `ulimit -a`",
        );
    }
    if matches!(run.end, End::Crashed(crash) if crash.lacks_a_library()) {
        let hint = "put the compiler's `bin` folder on PATH, or link with `-static`";
        return refuse("cannot start, since a DLL is missing", hint);
    }
    if program.built.is_some() && SERVED_PATH.iter().any(|sign| run.errors.contains_str(sign)) {
        return refuse("uses a file in a way that puri cannot serve", STANDARD_STREAMS);
    }
    if run.end == End::Success && run.output.is_empty() && program.built.is_none() {
        if program.script_writes_a_file() {
            return refuse(
                "writes its answers to a file",
                "give its source file in place of `-- COMMAND`",
            );
        }
        bench.note("it printed nothing; if it writes to a file, give its source file in place of `-- COMMAND`");
    }
    if !run.has_read_nothing {
        return Ok(());
    }
    if let Some(hint) = never_ran(program, run) {
        return refuse("cannot start", hint);
    }
    if FILE_NOT_FOUND.iter().any(|sign| run.errors.contains_str(sign)) {
        return refuse("cannot find a file", input_hint(program));
    }
    // A crash is put down to the input's way only on the word of the source itself.
    let sample = program.pasted_sample();
    let is_suspect = match failure.fault.0 {
        Kind::Wrong(_) => sample.is_some() || program.may_read_a_file(),
        Kind::Crashed(_) => program.how.input_as.is_none() && program.script_opens_files(),
        _ => false,
    };
    if is_suspect && ignores_input(run, bench)? {
        let hint = match sample {
            Some(place) => format!(
                "a sample seems to be pasted into the source, at {place}; read standard input in its place"
            ),
            None => input_hint(program).to_owned(),
        };
        return refuse(
            "does not read its input, and its output does not change with the input",
            &hint,
        );
    }
    Ok(())
}

fn never_ran(program: &Program, run: &Run) -> Option<&'static str> {
    let End::Crashed(crash) = run.end else { return None };
    let says = |sign: &str| run.errors.contains_str(sign) || run.output.contains_str(sign);
    let hint_among = |signs: &[(&str, &'static str)]| {
        signs.iter().find(|(sign, _)| says(sign)).map(|&(_, hint)| hint)
    };
    // A traceback shows that the program ran, and met some other text that it could not parse.
    if program.built.is_some() || says("Traceback") || !run.output.is_empty() {
        return hint_among(&LACKING);
    }
    let misses = |word: &OsString| says(&format!("{}: No such file", word.display()));
    hint_among(&LACKING)
        .or(hint_among(&NEVER_RAN))
        .or(program.how.command.iter().any(misses).then_some("check the path of the script"))
        .or(matches!(crash.code(), Some(126 | 127))
            .then_some("check the command that the script runs"))
}

/// What to do about a program that does not get its input.
fn input_hint(program: &Program) -> &'static str {
    match (&program.how.input_as, &program.built) {
        (Some(_), None) => {
            "give --input-as the very path that the program opens, or give its source file in place of `-- COMMAND`"
        }
        (None, None) => {
            "if the program reads a file, give its source file in place of `-- COMMAND`, or name the file with --input-as PATH, such as --input-as input.txt"
        }
        (Some(_), Some(_)) => STANDARD_STREAMS,
        (None, Some(_)) => {
            "puri did not find where the source opens it; name the file with --input-as PATH, or read standard input"
        }
    }
}

/// Whether the program does just the same with no input at all.
fn ignores_input(first: &Run, bench: &mut Bench) -> Result<bool, Error> {
    // One that does read may not end without it.
    let time = bench.how.time.min(4 * first.usage.time + Duration::from_millis(500));
    let test = Test { expected: first.output.clone(), ..Test::default() };
    let run =
        bench.runner.run(&Invocation { time, ..bench.how.clone() }, b"", test.most_output())?;
    Ok((run.end, &run.output) == (first.end, &first.output))
}

/// Names a crash that is a stack overflow. A native program cannot say so itself, but with more stack
/// it ends in another way, or uses more of it.
pub(crate) fn name_overflow(
    program: &Program,
    failure: &mut Failure,
    bench: &mut Bench,
) -> Result<(), Error> {
    if let Kind::Crashed(crash) = failure.fault.0
        && crash.may_be_overflow()
    {
        let Failure { test, run: first, .. } = &failure;
        let stack = program.stack().unwrap_or(bench.how.stack);
        let roomy =
            Invocation { stack: stack + (256 << 20), memory: u64::MAX, ..bench.how.clone() };
        let run = bench.runner.run(&roomy, &test.input, test.most_output())?;
        // Under a hard limit there is no more to give, and only a full stack shows.
        let is_full = program.has_short_stack() && first.usage.memory >= stack;
        if run.end != first.end || run.usage.memory > first.usage.memory + (128 << 20) || is_full {
            failure.fault = Fault(Kind::Overflowed(crash));
        }
    }
    // Python stops at a depth of its own, whatever the stack. Node.js stops where the stack ends.
    let is_node = program.rules.language == Language::Node;
    if matches!(failure.fault.0, Kind::Overflowed(crash) if crash.code().is_none() || is_node)
        && program.has_short_stack()
    {
        let error = Error::setup(
            "the program's stack overflowed, but it is smaller here than on the judge",
        );
        return Err(error.with_hint(os::MORE_STACK));
    }
    Ok(())
}
