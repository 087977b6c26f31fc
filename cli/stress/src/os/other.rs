//! Systems that are not Unix. Time is wall-clock time, memory is not measured, the stack is left
//! as it is, and only the process that was started is ended.

use std::fs::File;
use std::io::{self, Seek};
use std::process::Child;
use std::time::{Duration, Instant};

use super::launch::{Launch, State, Usage};

/// Call this first in `main`. On this system it does nothing.
pub fn init() {}

pub(crate) fn stop_signals() -> impl Iterator<Item = i32> {
    signal_hook::consts::TERM_SIGNALS.iter().copied()
}

pub(crate) fn stack_limit(_wanted: u64) -> Option<u64> {
    None
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crash(pub(crate) i32);

impl Crash {
    pub(crate) fn code(self) -> Option<i32> {
        Some(self.0)
    }

    pub(crate) fn may_be_overflow(self) -> bool {
        false
    }

    pub(crate) fn is_from_a_limit(self) -> bool {
        false
    }
}

impl std::fmt::Display for Crash {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "exit status {}", self.0)
    }
}

pub(crate) struct Launcher;

impl Launcher {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub(crate) fn start(&mut self, launch: &Launch) -> io::Result<Process> {
        let (mut command, input) = launch.command()?;
        Ok(Process { child: command.spawn()?, input, start: Instant::now() })
    }
}

/// A running program, which ends when this is dropped.
pub(crate) struct Process {
    child: Child,
    input: File,
    start: Instant,
}

impl Process {
    pub(crate) fn wait(&mut self, most: Duration) -> io::Result<(State, Usage)> {
        let deadline = Instant::now() + most;
        while self.child.try_wait()?.is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        let has_read = self.input.stream_position()? > 0;
        let state = match self.child.try_wait()? {
            Some(status) => State::Ended { status: status.code().unwrap_or(1), has_read },
            None => State::Busy,
        };
        Ok((state, Usage { time: self.start.elapsed(), memory: 0 }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
