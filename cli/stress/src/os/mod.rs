//! What differs between operating systems. Both modules have the same items.

mod launch;
#[cfg(not(unix))]
#[path = "other.rs"]
mod native;
#[cfg(unix)]
#[path = "unix/mod.rs"]
mod native;

pub use launch::Usage;
pub(crate) use launch::{Launch, State};
pub use native::init;
pub(crate) use native::{Crash, Launcher, stack_limit, stop_signals};
