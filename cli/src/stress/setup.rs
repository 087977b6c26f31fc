//! Faults of set-up, told from bugs: a program that cannot start, or does not get its input.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use puri_core::judge::Size;

use super::bench::{Bench, Trial};
use super::program::End;
use super::recipe::{Case, Recipe};
use super::report::tail;
use super::verdict::{Difference, Fault};
use crate::error::Error;
use crate::generate::Dice;

const JAVA: &str = "compile with `javac -d out Solution.java`, and name the class with its package: \
                    `java -cp out pkg.Class`";
const NO_SHELL: &str = "COMMAND is run with no shell: give each argument as a word of its own";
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

/// The system would not start the command.
pub(super) fn cannot_start(command: &[OsString], error: &io::Error) -> Error {
    let program = Path::new(&command[0]);
    let name = program.display();
    let hint = match program.extension().and_then(|extension| extension.to_str()) {
        _ if name.to_string().contains(' ') && !program.exists() => NO_SHELL.to_owned(),
        Some("py") => format!("give the interpreter too: `python3 {name}`"),
        Some("js") => format!("give the interpreter too: `node {name}`"),
        Some("java" | "class") => JAVA.to_owned(),
        Some("c" | "cc" | "cpp" | "rs") => {
            "compile it, and name the result, such as `./a.out`".to_owned()
        }
        _ if error.kind() == io::ErrorKind::PermissionDenied => {
            format!("make it executable: `chmod +x {name}`")
        }
        _ if program.is_file() && program.components().count() == 1 => {
            format!("write it as `./{name}`")
        }
        _ if program.is_file() => {
            "check the interpreter on its `#!` line, and save it with LF line ends".to_owned()
        }
        _ => "give a command such as `./a.out`, `python3 sol.py` or `java -cp out pkg.Class`"
            .to_owned(),
    };
    Error::with_hint(format_args!("cannot start {name}: {error}"), hint)
}

/// Ends the test if the first run shows that the program never ran, or missed a file.
pub(super) fn examine(bench: &Bench, first: &Trial) -> Result<(), Error> {
    let (End::Exited(status), Some(_)) = (first.run.end, first.fault) else { return Ok(()) };
    let errors = String::from_utf8_lossy(&first.run.errors);
    // A traceback shows that the program ran, and met some other text that it could not parse.
    let ran = errors.contains("Traceback") && !errors.contains("No module named");
    let misses = |word: &OsString| errors.contains(&format!("{}: No such file", word.display()));
    let script = bench.program.command.iter().any(misses).then_some("check the path of the script");
    let known = NEVER_RAN
        .iter()
        .find(|(sign, _)| !ran && errors.contains(sign))
        .map(|&(_, hint)| hint)
        .or(script);
    let by_shell = matches!(status.code(), Some(126 | 127))
        .then_some("check the command that the script runs");
    let (what, hint) = match known.or(by_shell) {
        Some(hint) if !status.success() && first.run.output.is_empty() => ("cannot start", hint),
        _ if !FILE_NOT_FOUND.iter().any(|sign| errors.contains(sign)) => return Ok(()),
        _ => ("cannot find a file", input_hint(bench)),
    };
    Err(Error::with_hint(
        format_args!("the program {what}:\n{}", tail(&first.run.errors).trim_end()),
        hint,
    ))
}

/// What to do about a program that does not get its input.
pub(super) fn input_hint(bench: &Bench) -> &'static str {
    if bench.program.reads_file() {
        "give --input-as the very path that the program opens"
    } else {
        INPUT_AS
    }
}

/// Whether the program fails with the same output on files that should each give another.
pub(super) fn ignores_input(bench: &mut Bench, first: &Trial) -> Result<bool, Error> {
    const ENOUGH: usize = 6;
    let may_be = matches!(
        first.fault,
        Some(Fault::Wrong(Difference::Answers | Difference::ExtraLines) | Fault::Crashed(_))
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
