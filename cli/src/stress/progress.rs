//! A progress bar on standard error, if that is a terminal.
//!
//! `indicatif` would draw it too, but makes every start of puri load the mathematics library.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 30;
const PAUSE: Duration = Duration::from_millis(100);

/// It is wiped when this is dropped.
pub(super) struct Progress {
    /// When to draw next, unless there is no terminal.
    due: Option<Instant>,
    drawn: usize,
    pub(super) done: usize,
    total: usize,
    pub(super) is_shrinking: bool,
}

impl Progress {
    pub(super) fn new(total: usize) -> Self {
        Self {
            due: io::stderr().is_terminal().then(Instant::now),
            drawn: 0,
            done: 0,
            total,
            is_shrinking: false,
        }
    }

    pub(super) fn tick(&mut self, runs: usize) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + PAUSE);
            let (done, total) = (self.done, self.total);
            self.draw(&match self.is_shrinking {
                true => format!("shrinking: run {runs}"),
                false => {
                    format!("testing [{:WIDTH$}] {done}/{total}", "#".repeat(WIDTH * done / total))
                }
            });
        }
    }

    pub(super) fn wipe(&mut self) {
        if self.drawn > 0 {
            self.draw("");
        }
    }

    fn draw(&mut self, line: &str) {
        let last = std::mem::replace(&mut self.drawn, line.len());
        let _ = io::stderr().write_all(format!("\r{line:last$}\r").as_bytes());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
