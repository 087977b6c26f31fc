//! Systems that are not Unix. Time is wall-clock time, memory is not measured, the stack is left
//! as it is, and only the process that was started is ended.

use std::fs;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::Usage;

pub(crate) const STOP_SIGNALS: &[i32] = signal_hook::consts::TERM_SIGNALS;

/// Symbolic links need a privilege here, so files are linked hard, or else copied.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    if !original.is_dir() {
        return fs::hard_link(original, link).or_else(|_| fs::copy(original, link).map(drop));
    }
    fs::create_dir(link)?;
    fs::read_dir(original)?.try_for_each(|entry| {
        let name = entry?.file_name();
        self::link(&original.join(&name), &link.join(&name))
    })
}

pub(crate) fn signal_name(_: ExitStatus) -> Option<&'static str> {
    None
}

/// A running program, which ends when this is dropped.
pub(crate) struct Process {
    child: Child,
    start: Instant,
}

impl Process {
    pub(crate) fn start(command: &mut Command, _stack: u64, _time: Duration) -> io::Result<Self> {
        Ok(Self { child: command.spawn()?, start: Instant::now() })
    }

    pub(crate) fn wait(&mut self, most: Duration) -> io::Result<Option<(ExitStatus, Usage)>> {
        let deadline = Instant::now() + most;
        while self.child.try_wait()?.is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(self.child.try_wait()?.map(|status| (status, self.usage())))
    }

    pub(crate) fn usage(&self) -> Usage {
        Usage { time: self.start.elapsed(), memory: 0 }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
