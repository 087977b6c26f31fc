//! What differs between operating systems. Both modules have the same items.

use std::time::Duration;

use crate::size::Bytes;

#[cfg(not(unix))]
#[path = "other.rs"]
mod native;
#[cfg(unix)]
#[path = "unix.rs"]
mod native;

pub(crate) use native::{Process, STOP_SIGNALS, link, signal_name, standard_input};

/// What a program has used, with all the processes that it started.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory: Bytes,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
