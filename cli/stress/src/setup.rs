//! Faults of set-up, told from bugs: a program that never ran, or does not get its input.

use std::ffi::OsString;

use puri_core::judge::Size;

use crate::bench::{Bench, Trial};
use crate::dice::Dice;
use crate::error::Error;
use crate::program::Program;
use crate::recipe::{Case, Recipe};
use crate::runner::{End, Run};
use crate::start::JAVA;
use crate::verdict::{Difference, Kind};

const INPUT_AS: &str = "if the program reads a file, name it with --input-as PATH, \
                                   such as --input-as input.txt";

/// What runtimes say on standard error when the program itself never ran, and the way out.
const NEVER_RAN: [(&str, &str); 11] = [
    ("Could not find or load main class", JAVA),
    ("Main method not found", JAVA),
    ("Unable to access jarfile", JAVA),
    ("UnsupportedClassVersionError", JAVA),
    ("error: compilation failed", "mend what the compiler names"),
    ("can't open file", "check the path of the script"),
    ("Cannot find module", "check the path of the script"),
    ("No module named", "install the module, or check its name"),
    ("SyntaxError", "mend the syntax error"),
    ("IndentationError", "mend the indentation"),
    ("error while loading shared libraries", "install the library, or link statically"),
];
const FILE_NOT_FOUND: [&str; 4] = ["FileNotFound", "NoSuchFile", "No such file", "ENOENT"];

/// Ends the test if the first run shows that the program never ran, or missed a file.
pub(crate) fn examine(program: &Program, first: &Run) -> Result<(), Error> {
    let End::Exited(status) = first.end else { return Ok(()) };
    let errors = String::from_utf8_lossy(&first.errors);
    // A traceback shows that the program ran, and met some other text that it could not parse.
    let ran = errors.contains("Traceback") && !errors.contains("No module named");
    let misses = |word: &OsString| errors.contains(&format!("{}: No such file", word.display()));
    let script = program.command.iter().any(misses).then_some("check the path of the script");
    let known = NEVER_RAN
        .iter()
        .find(|(sign, _)| !ran && errors.contains(sign))
        .map(|&(_, hint)| hint)
        .or(script);
    let by_shell = matches!(status.code(), Some(126 | 127))
        .then_some("check the command that the script runs");
    let (what, hint) = match known.or(by_shell) {
        Some(hint) if !status.success() && first.output.is_empty() => ("cannot start", hint),
        _ if !FILE_NOT_FOUND.iter().any(|sign| errors.contains(sign)) => return Ok(()),
        _ => ("cannot find a file", input_hint(program)),
    };
    Err(Error::with_hint(format_args!("the program {what}"), &first.errors, hint))
}

/// What to do about a program that does not get its input.
pub(crate) fn input_hint(program: &Program) -> &'static str {
    if program.input_as.is_some() {
        "give --input-as the very path that the program opens"
    } else {
        INPUT_AS
    }
}

/// Whether the program fails with the same output on files that should each give another.
pub(crate) fn ignores_input(bench: &mut Bench, first: &Trial) -> Result<bool, Error> {
    const ENOUGH: usize = 6;
    let may_be = matches!(
        first.fault.map(|fault| fault.0),
        Some(Kind::Wrong(Difference::Answers | Difference::ExtraLines) | Kind::Crashed(_))
    );
    if !may_be {
        return Ok(false);
    }
    let (mut dice, mut cases) = (Dice::new(0), Vec::new());
    for _ in 0..ENOUGH {
        let other = bench.try_file(bench.file(&cases))?;
        if (other.run.end, &other.run.output) != (first.run.end, &first.run.output) {
            return Ok(false);
        }
        cases.push(Case::rolled(bench.problem, &mut dice, Size::Small, &Recipe::default()));
        cases.reverse();
        cases.truncate(bench.problem.most_cases());
    }
    Ok(true)
}
