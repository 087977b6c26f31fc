//! Why the system would not start a command, and the way out.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::error::Error;
use crate::os::{PYTHON, SOME_PROGRAM};

pub(crate) const JAVA: &str = "give the source file, as in `puri stress PROBLEM Solution.java`; or \
    compile it, and name the class with its package: `java -cp out pkg.Class`";
const NO_SHELL: &str = "COMMAND is run with no shell: give each argument as a word of its own";

/// Refuses a text with no `#!`, which the C library would hand to a shell.
pub(crate) fn refuse_shell_script(command: &[OsString]) -> Result<(), Error> {
    let mut start = Vec::new();
    let file = which::which(&command[0]).ok().and_then(|path| File::open(path).ok());
    let is_read = file.is_some_and(|file| file.take(128).read_to_end(&mut start).is_ok());
    match cfg!(unix) && is_read && !start.starts_with(b"#!") && !start.contains(&0) {
        true => Err(refused(command, &io::Error::other("it is text, with no `#!` line"))),
        false => Ok(()),
    }
}

pub(super) fn refused(command: &[OsString], error: &io::Error) -> Error {
    let program = Path::new(&command[0]);
    let (name, python) = (program.display(), PYTHON[0]);
    let as_source =
        format!("give it as the source file, with no `--`: `puri stress PROBLEM {name}`");
    let hint = match program.extension().and_then(|extension| extension.to_str()) {
        _ if name.to_string().contains(' ') && !program.exists() => NO_SHELL.to_owned(),
        Some("py") => format!("give the interpreter too, as in `{python} {name}`; or {as_source}"),
        Some("js") => format!("give the interpreter too, as in `node {name}`; or {as_source}"),
        Some("java" | "class") => JAVA.to_owned(),
        Some("c" | "cc" | "cpp" | "rs") => as_source,
        _ if cfg!(windows) && program.is_file() => {
            "give an .exe file, or give its interpreter too".to_owned()
        }
        _ if cfg!(unix) && error.kind() == io::ErrorKind::PermissionDenied => {
            format!("make it executable: `chmod +x {name}`")
        }
        _ if error.kind() == io::ErrorKind::Other => {
            format!("add a `#!` line, or give the interpreter too, as in `sh {name}`")
        }
        _ if program.is_file() && program.components().count() == 1 => {
            format!("write it as `./{name}`")
        }
        _ if program.is_file() => {
            "check the interpreter on its `#!` line, and save it with LF line ends".to_owned()
        }
        _ => format!(
            "give a command such as `{SOME_PROGRAM}`, `{python} sol.py` or `java -cp out pkg.Class`"
        ),
    };
    Error::setup(format_args!("cannot start {name}: {error}")).with_hint(hint)
}
