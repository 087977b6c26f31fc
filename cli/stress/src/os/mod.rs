//! What differs between operating systems. Both modules have the same items.

use std::time::Duration;

#[cfg(not(unix))]
#[path = "other.rs"]
mod native;
#[cfg(unix)]
#[path = "unix.rs"]
mod native;

pub(crate) use native::{Process, STOP_SIGNALS, link, signal_name};

/// What a program has used, with all the processes that it started.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident size, in bytes.
    pub memory: u64,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
