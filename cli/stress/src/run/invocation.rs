//! How one executable is run, be it the program under test, a compiler or a generator.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// The stack of a program that helps with a test.
pub(crate) const TOOL_STACK: u64 = 512 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Invocation {
    /// The program and its arguments, which are run with no shell.
    pub(crate) command: Vec<OsString>,
    pub(crate) environment: Vec<(String, String)>,
    pub(crate) folder: WorkingFolder,
    /// A relative path, with no `.` or `..` in it, at which the input is put too.
    pub(crate) input_as: Option<PathBuf>,
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) stack: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WorkingFolder {
    /// The user's own.
    Current,
    /// A temporary copy of the user's.
    Mirror,
    /// A temporary one that starts empty.
    Private,
    At(PathBuf),
}

impl Invocation {
    /// A program that helps with a test. Its limits are there only so that a broken one ends.
    pub(crate) fn of_tool(command: Vec<OsString>, folder: WorkingFolder, time: Duration) -> Self {
        // Java cannot name a Korean class, nor Python print Korean, in the C locale.
        let environment = [("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1")];
        Self {
            command,
            environment: environment.map(|(name, value)| (name.into(), value.into())).into(),
            folder,
            input_as: None,
            time,
            memory: 8 << 30,
            stack: TOOL_STACK,
        }
    }
}

/// The files of a run, in the folder above a temporary working folder. A source file's own paths
/// are replaced with these.
pub(crate) mod file {
    pub(crate) const INPUT: &str = "input";
    pub(crate) const OUTPUT: &str = "output";
    pub(crate) const ERRORS: &str = "errors";
    /// What the program writes to a file. That is its output if it prints nothing.
    pub(crate) const WRITTEN: &str = "written";
}
