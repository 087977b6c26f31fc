//! One of a folder's programs, built. Whatever goes wrong in it is the folder's fault.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bstr::ByteSlice;
use puri_core::judge::{Judge, Language, Site};

use super::cache::{Entry, Role};
use super::layout::Metadata;
use crate::error::Error;
use crate::run::{End, Invocation, Run, Runner, WorkingFolder};
use crate::source::{self, Source};

/// The most that one may print.
const MOST_OUTPUT: u64 = 64 << 20;
/// The CPU time that one has, unless it is the reference of a problem that allows more.
const PATIENCE: Duration = Duration::from_secs(10);
/// A script that dies of an exception ends with status 1, as if it had said no. These show that it did.
const UNCAUGHT: [&str; 3] = ["Traceback (most recent", "Exception in thread", "\nNode.js v"];
/// A validator may well die of a text that it cannot parse, but not of these.
const OWN_BUG: [&str; 4] = ["ImportError", "ModuleNotFoundError", "NameError", "ReferenceError"];

pub(super) struct Tool {
    source: Source,
    folder: PathBuf,
    how: Invocation,
}

impl Tool {
    /// Builds the first of `paths` that builds. If none does, the error is that of the first.
    pub(super) fn build(paths: &[PathBuf], role: Role, metadata: &Metadata) -> Result<Self, Error> {
        let mut entries: Vec<_> =
            paths.iter().map(|path| Entry::new(path, role, metadata)).collect();
        entries.sort_by_key(|entry| entry.as_ref().map_or(2, |entry| u8::from(entry.has_failed())));
        let mut first_error = None;
        for entry in entries {
            match entry.and_then(|entry| entry.build().map(|()| entry)) {
                Ok(entry) => return Self::new(entry, role, metadata),
                Err(error) => first_error.get_or_insert(error),
            };
        }
        Err(first_error.unwrap_or_else(|| Error::setup("there is no right program, to give the answers")
            .with_hint("put one in the folder, with a name that starts with `correct`, or give --reference FILE")))
    }

    fn new(
        Entry { source, folder, .. }: Entry,
        role: Role,
        metadata: &Metadata,
    ) -> Result<Self, Error> {
        let stated = Duration::from_millis(metadata.milliseconds.unwrap_or(0).into());
        let limits = Judge::boj(stated, 512).limits(source.language());
        let time = if role == Role::Reference { PATIENCE.max(3 * limits.time) } else { PATIENCE };
        let command = source
            .command(&folder, &source::runtime_flags(source.language(), limits, Site::Boj))?;
        let mut how = Invocation::of_tool(command, WorkingFolder::Private, time);
        // Python may import from the folder, but not write there.
        let home = std::path::absolute(&source.path)
            .map_err(Error::file(&source.path))?
            .with_file_name("");
        how.environment.push(("PYTHONDONTWRITEBYTECODE".into(), "1".into()));
        how.environment.push(("PYTHONPATH".into(), home.to_string_lossy().into_owned()));
        Ok(Self { source, folder, how })
    }

    pub(super) fn path(&self) -> &Path {
        &self.source.path
    }

    pub(super) fn language(&self) -> Language {
        self.source.language()
    }

    /// Runs it, and gives the run if it succeeds, or if its status and standard error `say_no`.
    pub(super) fn run(
        &self,
        runner: &mut Runner,
        arguments: &[impl AsRef<std::ffi::OsStr>],
        input: &[u8],
        say_no: fn(i32, &[u8]) -> bool,
    ) -> Result<Run, Error> {
        let mut how = self.how.clone();
        how.command.extend(arguments.iter().map(|argument| argument.as_ref().to_owned()));
        let mut run = runner.run(&how, input, MOST_OUTPUT)?;
        run.errors = self.source.with_own_name(&run.errors, &self.folder);
        let fault = match run.end {
            End::Success => return Ok(run),
            End::Crashed(crash) if crash.code().is_some_and(|code| say_no(code, &run.errors)) => {
                return Ok(run);
            }
            End::Crashed(crash) => format!("has failed, {crash}"),
            End::OutOfTime | End::Stalled => format!("has not ended in {} s", how.time.as_secs()),
            End::OutOfMemory => format!("takes more than {}G of memory", how.memory >> 30),
            End::OutOfOutput => format!("prints more than {}M", MOST_OUTPUT >> 20),
        };
        Err(Error::quoting(format_args!("{} {fault}", self.path().display()), &run.errors))
    }

    /// What it prints, if it succeeds, with the judge's line ends.
    pub(super) fn output(
        &self,
        runner: &mut Runner,
        arguments: &[String],
        input: &[u8],
    ) -> Result<Vec<u8>, Error> {
        Ok(self.run(runner, arguments, input, |_, _| false)?.output.replace("\r\n", "\n"))
    }

    /// As a validator: why it refuses `input`, if it does.
    pub(super) fn refusal(
        &self,
        runner: &mut Runner,
        input: &[u8],
    ) -> Result<Option<Vec<u8>>, Error> {
        let run = self.run(runner, &[""; 0], input, |_, errors| !says(errors, &OWN_BUG))?;
        Ok((run.end != End::Success).then(|| [run.output, run.errors].concat()))
    }

    /// As a checker: why it rejects `output`, if it does.
    pub(super) fn rejection(
        &self,
        runner: &mut Runner,
        [input, output, answer]: [&[u8]; 3],
    ) -> Result<Option<Vec<u8>>, Error> {
        let files = [("given", input), ("printed", output), ("right", answer)];
        let paths =
            files.iter().map(|(name, text)| runner.put(name, text)).collect::<Result<Vec<_>, _>>();
        let run =
            self.run(runner, &paths.map_err(Error::temporary_files)?, b"", |code, errors| {
                matches!(code, 1 | 2)
                    && (!says(errors, &UNCAUGHT) || says(errors, &["AssertionError"]))
            })?;
        Ok((run.end != End::Success).then(|| [run.output, run.errors].concat()))
    }
}

fn says(errors: &[u8], signs: &[&str]) -> bool {
    signs.iter().any(|sign| errors.contains_str(sign))
}
