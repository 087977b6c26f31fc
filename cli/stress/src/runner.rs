//! One run of the program under test, within its limits.
//!
//! Its three streams are temporary files and not pipes, so it can never wait on puri, whatever it
//! reads and writes and in whatever order.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::error::Error;
use crate::folder::Folder;
use crate::os::{self, Process, Usage};
use crate::program::Program;
use crate::start;

/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(20);
/// How much more than the right output a program may print.
const EXTRA_OUTPUT: u64 = 16 << 20;
/// How much a program may write to standard error. That is no fault, but a disk is not endless.
const MOST_ERRORS: u64 = 64 << 20;
/// How much of the end of standard error is kept.
const ERROR_TAIL: u64 = 16 << 10;

pub(crate) struct Runner<'a> {
    pub(crate) program: &'a Program,
    folder: Option<Folder>,
    /// The signal that has asked puri to stop, or 0.
    stop: Arc<AtomicUsize>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// It had CPU time left, but the clock ran out.
    Stalled,
    OutOfMemory,
    OutOfOutput,
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) usage: Usage,
    pub(crate) output: Vec<u8>,
    /// The end of standard error.
    pub(crate) errors: Vec<u8>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(program: &'a Program) -> Result<Self, Error> {
        let stop = Arc::new(AtomicUsize::new(0));
        for &signal in os::STOP_SIGNALS {
            signal_hook::flag::register_usize(signal, Arc::clone(&stop), signal as usize)
                .map_err(Error::temporary_files)?;
        }
        let folder = program.input_as.as_deref().map(Folder::new);
        Ok(Self { program, folder: folder.transpose().map_err(Error::temporary_files)?, stop })
    }

    /// Runs the program on `input`, whose right output has `expected` bytes.
    pub(crate) fn run(&self, input: &[u8], expected: usize) -> Result<Run, Error> {
        let (mut command, output, errors) = self.prepare(input).map_err(Error::temporary_files)?;
        let process =
            Process::start(&mut command, self.program.limits.stack, self.program.limits.time);
        let process = process.map_err(|error| start::refused(&self.program.command, &error))?;
        let most_output = expected as u64 + EXTRA_OUTPUT;
        let watched =
            self.watch(process, (&output, most_output), &errors).map_err(Error::temporary_files)?;
        let Some((end, usage)) = watched else {
            return Err(Error::Interrupted(self.stop.load(Ordering::Relaxed) as i32));
        };
        let shown = if end == End::OutOfOutput { ERROR_TAIL } else { most_output };
        let start_of_tail =
            length(&errors).map_err(Error::temporary_files)?.saturating_sub(ERROR_TAIL);
        let output = read(&output, 0, shown).map_err(Error::temporary_files)?;
        Ok(Run {
            end,
            usage,
            output,
            errors: read(&errors, start_of_tail, ERROR_TAIL).map_err(Error::temporary_files)?,
        })
    }

    /// The command, and the files that take its standard output and error.
    fn prepare(&self, input: &[u8]) -> io::Result<(Command, File, File)> {
        let mut words = self.program.command.iter().map(|word| match &self.folder {
            Some(folder) => folder.adjusted(word),
            None => word.clone(),
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        if let Some(folder) = &self.folder {
            folder.put(input)?;
            command.current_dir(folder.path());
        }
        let (mut source, output, errors) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        source.write_all(input)?;
        source.rewind()?;
        command.stdin(source).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        Ok((command, output, errors))
    }

    /// Waits until the program ends or passes a limit. `None` if puri is asked to stop.
    fn watch(
        &self,
        mut process: Process,
        (output, most_output): (&File, u64),
        mut errors: &File,
    ) -> io::Result<Option<(End, Usage)>> {
        let (start, mut usage) = (Instant::now(), Usage::default());
        while self.stop.load(Ordering::Relaxed) == 0 {
            let exit = process.wait(TICK)?;
            usage = usage.max(exit.map_or_else(|| process.usage(), |(_, usage)| usage));
            let end = match exit {
                _ if length(output)? > most_output => End::OutOfOutput,
                _ if usage.memory > self.program.limits.memory => End::OutOfMemory,
                _ if usage.time > self.program.limits.time => End::OutOfTime,
                Some((status, _)) => End::Exited(status),
                None if start.elapsed() > self.program.wall_clock() => End::Stalled,
                None => {
                    if length(errors)? > MOST_ERRORS {
                        errors.rewind()?;
                        errors.set_len(0)?;
                    }
                    continue;
                }
            };
            return Ok(Some((end, usage)));
        }
        Ok(None)
    }
}

fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

fn read(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
