//! One run of a program, within its limits.
//!
//! Its three streams are temporary files and not pipes, so it can never wait on puri, whatever it
//! reads and writes and in whatever order.

mod invocation;
mod mirror;
mod start;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub(crate) use invocation::{Invocation, TOOL_STACK, WorkingFolder, file};
pub(crate) use start::{JAVA, refuse_shell_script};

use crate::error::Error;
use crate::os::{Crash, Launch, Launcher, State, Usage};
use crate::stop;
use mirror::Mirror;

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(20);
/// How much longer than its time limit a program may wait, doing nothing.
const GRACE: Duration = Duration::from_secs(1);
/// How much a program may write to standard error. That is no fault, but a disk is not endless.
const MOST_ERRORS: u64 = 64 << 20;
/// How much is kept of standard error, at each of its ends.
const KEPT: u64 = 16 << 10;

/// Runs one program at a time, in a temporary folder of its own.
pub(crate) struct Runner {
    launcher: Launcher,
    room: TempDir,
    mirror: Option<Mirror>,
    /// Once this is set, a run ends at once, as [`Error::Interrupted`].
    pub(crate) is_abandoned: Arc<AtomicBool>,
    /// The same holds from this time on.
    pub(crate) deadline: Option<Instant>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Success,
    Crashed(Crash),
    OutOfTime,
    /// It had CPU time left, but did nothing for longer than its limit.
    Stalled,
    OutOfMemory,
    OutOfOutput,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) usage: Usage,
    pub(crate) output: Vec<u8>,
    /// Standard error, without its middle if it is long.
    pub(crate) errors: Vec<u8>,
    /// It ended by itself, and took nothing from standard input.
    pub(crate) has_read_nothing: bool,
}

impl Runner {
    pub(crate) fn new() -> Result<Self, Error> {
        stop::catch_signals();
        let room = TempDir::with_prefix("puri-").map_err(Error::temporary_files)?;
        let launcher = Launcher::new().map_err(|error| {
            Error::setup(format_args!("cannot start a helper process: {error}"))
        })?;
        Ok(Self { launcher, room, mirror: None, is_abandoned: Arc::default(), deadline: None })
    }

    /// Runs a program on `input`. It may print `most_output` bytes.
    pub(crate) fn run(
        &mut self,
        how: &Invocation,
        input: &[u8],
        most_output: u64,
    ) -> Result<Run, Error> {
        let launch = self.prepare(how, input).map_err(Error::temporary_files)?;
        let (end, usage, has_read_nothing) = self
            .watch(&launch, how, most_output)
            .map_err(|error| start::refused(&how.command, &error))?
            .ok_or(Error::Interrupted)?;
        let served = self.room.path().join(file::INPUT).metadata();
        if served.is_ok_and(|file| file.len() != input.len() as u64) {
            let error = Error::setup("the program has written to the file that holds its input");
            return Err(error.with_hint("write to standard output, as the judge asks"));
        }
        let shown = if end == End::OutOfOutput { KEPT } else { most_output };
        let (output, errors) = self.collect(shown).map_err(Error::temporary_files)?;
        Ok(Run { end, usage, output, errors, has_read_nothing })
    }

    /// Makes a file for the next run, and gives its path.
    pub(crate) fn put(&self, name: impl AsRef<Path>, text: &[u8]) -> io::Result<PathBuf> {
        // Whatever the last run left there, it is not written through.
        let path = self.room.path().join(name);
        let _ = fs::remove_file(&path);
        File::create_new(&path)?.write_all(text)?;
        Ok(path)
    }

    fn prepare(&mut self, how: &Invocation, input: &[u8]) -> io::Result<Launch> {
        let work = self.room.path().join("work");
        let mut command = how.command.clone();
        if how.folder == WorkingFolder::Mirror {
            let mirror = match &self.mirror {
                Some(mirror) => mirror,
                None => self.mirror.insert(Mirror::new(&work, how)?),
            };
            command = mirror.command.clone();
        }
        let folder = match &how.folder {
            WorkingFolder::Current => None,
            WorkingFolder::At(folder) => Some(folder.clone()),
            WorkingFolder::Mirror | WorkingFolder::Private => {
                let input_as = how.input_as.as_ref().map(|path| work.join(path));
                fs::create_dir_all(input_as.as_deref().and_then(Path::parent).unwrap_or(&work))?;
                input_as.map(|path| self.put(path, input)).transpose()?;
                Some(work)
            }
        };
        let [output, errors, written] =
            [file::OUTPUT, file::ERRORS, file::WRITTEN].map(|name| self.room.path().join(name));
        for path in [&output, &errors, &written] {
            let _ = fs::remove_file(path);
        }
        Ok(Launch {
            command,
            folder: folder.map(Into::into),
            environment: how.environment.clone(),
            streams: [self.put(file::INPUT, input)?, output, errors].map(Into::into),
            stack: how.stack,
        })
    }

    /// Waits until the program ends or passes a limit. `None` if the run is given up.
    fn watch(
        &mut self,
        launch: &Launch,
        how: &Invocation,
        most_output: u64,
    ) -> io::Result<Option<(End, Usage, bool)>> {
        let path = |name| self.room.path().join(name);
        let length = |name| path(name).metadata().map_or(0, |file| file.len());
        let mut process = self.launcher.start(launch)?;
        // Idle time is counted in ticks and not by the clock, since puri itself may be suspended.
        let (mut usage, mut idle) = (Usage::default(), Duration::ZERO);
        while stop::stop_signal().is_none()
            && !self.is_abandoned.load(Ordering::Relaxed)
            && self.deadline.is_none_or(|end| Instant::now() < end)
        {
            let (state, used) = process.wait(TICK)?;
            usage = usage.max(used);
            let end = match state {
                _ if length(file::OUTPUT).max(length(file::WRITTEN)) > most_output => {
                    End::OutOfOutput
                }
                _ if usage.memory > how.memory => End::OutOfMemory,
                _ if usage.time > how.time => End::OutOfTime,
                State::Ended { status: 0, .. } => End::Success,
                State::Ended { status, .. } => End::Crashed(Crash(status)),
                State::Idle if idle > how.time + GRACE => End::Stalled,
                State::Idle | State::Busy => {
                    idle += TICK * u32::from(matches!(state, State::Idle));
                    if length(file::ERRORS) > MOST_ERRORS {
                        File::create(path(file::ERRORS))?;
                    }
                    continue;
                }
            };
            return Ok(Some((end, usage, matches!(state, State::Ended { has_read: false, .. }))));
        }
        Ok(None)
    }

    /// The output, and standard error.
    fn collect(&self, most_output: u64) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let open = |name| File::open(self.room.path().join(name));
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        open(file::OUTPUT)?.take(most_output).read_to_end(&mut output)?;
        if let (true, Ok(written)) = (output.is_empty(), open(file::WRITTEN)) {
            written.take(most_output).read_to_end(&mut output)?;
        }
        let mut file = open(file::ERRORS)?;
        if (&file).take(KEPT).read_to_end(&mut errors)? as u64 == KEPT {
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT).max(KEPT)))?;
            file.take(KEPT).read_to_end(&mut errors)?;
        }
        Ok((output, errors))
    }
}
