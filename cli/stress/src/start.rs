//! Why the system would not start a command, and the way out.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use crate::error::Error;

pub(crate) const JAVA: &str = "compile with `javac -d out Solution.java`, and name the class with its package: \
                    `java -cp out pkg.Class`";
const NO_SHELL: &str = "COMMAND is run with no shell: give each argument as a word of its own";

pub(crate) fn refused(command: &[OsString], error: &io::Error) -> Error {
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
    Error::with_hint(format_args!("cannot start {name}: {error}"), b"", hint)
}
