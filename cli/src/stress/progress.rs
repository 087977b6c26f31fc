//! A progress bar on standard error, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use puri_stress::Progress;

const WIDTH: usize = 30;
const PAUSE: Duration = Duration::from_millis(100);

/// It is wiped when this is dropped.
pub(super) struct Bar {
    /// When to draw next, unless there is no terminal.
    due: Option<Instant>,
    drawn: usize,
}

impl Bar {
    pub(super) fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(Instant::now), drawn: 0 }
    }

    pub(super) fn show(&mut self, Progress { runs, share, is_shrinking, .. }: Progress) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + PAUSE);
            self.draw(&match is_shrinking {
                true => format!("shrinking: run {runs}"),
                false => {
                    format!(
                        "testing [{:WIDTH$}] run {runs}",
                        "#".repeat((WIDTH as f64 * share) as usize)
                    )
                }
            });
        }
    }

    fn draw(&mut self, line: &str) {
        let last = std::mem::replace(&mut self.drawn, line.len());
        let _ = io::stderr().write_all(format!("\r{line:last$}\r").as_bytes());
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.drawn > 0 {
            self.draw("");
        }
    }
}
