//! The exit codes with which Windows ends a program.

use std::fmt;

use windows_sys::Win32::Foundation::*;

const EXCEPTIONS: [(NTSTATUS, &str); 7] = [
    (STATUS_ACCESS_VIOLATION, "access violation"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"),
    (STATUS_INTEGER_OVERFLOW, "overflow in a division"),
    (STATUS_ILLEGAL_INSTRUCTION, "illegal instruction"),
    (STATUS_HEAP_CORRUPTION, "heap corruption"),
    (STATUS_STACK_BUFFER_OVERRUN, "abort or buffer overrun"),
    (STATUS_NO_MEMORY, "out of memory"),
];

/// A status other than success.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crash(pub(crate) i32);

impl Crash {
    /// What it gave to `exit`, unless an exception ended it. A program may well return −1.
    pub(crate) fn code(self) -> Option<i32> {
        Some(self.0).filter(|&code| code >= i16::MIN.into())
    }

    /// Whether the system itself says that the stack has overflowed.
    pub(crate) fn is_overflow(self) -> bool {
        self.0 == STATUS_STACK_OVERFLOW
    }

    /// Whether the system itself says that a shared library is missing.
    pub(crate) fn lacks_a_library(self) -> bool {
        matches!(self.0, STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND)
    }

    /// Whether it was only a launcher, which found no Python to run: `py`, or the Store's `python`.
    pub(crate) fn lacks_python(self) -> bool {
        matches!(self.0, 103 | 9009)
    }

    /// Whether a stack overflow looks like this, without being named.
    pub(crate) fn may_be_overflow(self) -> bool {
        false
    }

    /// Whether it met a limit of the user's shell. Windows has none.
    pub(crate) fn is_from_a_limit(self) -> bool {
        false
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.code(), EXCEPTIONS.iter().find(|&&(code, _)| code == self.0)) {
            (Some(code), _) => write!(f, "exit status {code}"),
            (None, Some((code, name))) => write!(f, "{name} (exception {code:#X})"),
            (None, None) => write!(f, "exception {:#X}", self.0),
        }
    }
}
