//! The signals that ask puri to stop. They are caught, so that it can first end the programs that
//! it has started, and say what it knows.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use crate::os;

static CAUGHT: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

pub(crate) fn catch_signals() {
    CAUGHT.get_or_init(|| {
        let caught = Arc::default();
        for signal in os::stop_signals() {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)
                .expect("these signals can be caught");
        }
        caught
    });
}

/// The signal that has asked this process to stop, if one has. Such signals are caught from the
/// first time that anything is built or run.
pub fn stop_signal() -> Option<i32> {
    Some(CAUGHT.get()?.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}
