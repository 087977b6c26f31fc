//! Status numbers, and the record that says more.

use core::ffi::{CStr, c_char};
use core::mem::MaybeUninit;

use puri_core::Error;
use puri_core::judge::Diagnostic;

/// How a call ended. The numbers never change, and more may be added.
pub type puri_status = i32;

/// All is well.
pub const PURI_OK: puri_status = 0;
/// A pointer that is needed is NULL.
pub const PURI_ERROR_NULL: puri_status = 1;
/// An argument breaks a rule, or is no known constant.
pub const PURI_ERROR_INVALID: puri_status = 2;
/// A size is past the hard limit, or past what this machine can address.
pub const PURI_ERROR_TOO_LARGE: puri_status = 3;
/// The scratch is too short.
pub const PURI_ERROR_SCRATCH: puri_status = 4;
/// An output is too short.
pub const PURI_ERROR_OUTPUT: puri_status = 5;
/// The answer does not fit in 64 bits.
pub const PURI_ERROR_OVERFLOW: puri_status = 6;
/// No problem has that name.
pub const PURI_ERROR_PROBLEM: puri_status = 7;
/// Judge text is bad.
pub const PURI_ERROR_INPUT: puri_status = 8;
/// A callback has returned something other than 0.
pub const PURI_ERROR_STOPPED: puri_status = 9;
/// A callback has claimed a count that cannot be.
pub const PURI_ERROR_COUNT: puri_status = 10;
/// This is a bug in puri.
pub const PURI_ERROR_INTERNAL: puri_status = 11;

/// The bytes of a cause, with its NUL.
pub const PURI_CAUSE_SIZE: usize = 228;

/// What a call has to say.
#[repr(C)]
pub struct puri_error {
    /// The line in judge text, from 1; or 0 if there is no place.
    pub line: u64,
    /// The column there, from 1.
    pub column: u64,
    /// The number of the case there, as in its "#i"; or 0 outside any case.
    pub case_number: u64,
    /// After PURI_ERROR_SCRATCH or PURI_ERROR_OUTPUT, the least size that serves.
    pub needed: u64,
    /// A number whose meaning the function states, or 0.
    pub detail: u64,
    /// What the call returned.
    pub status: puri_status,
    /// A sentence in ASCII that ends with a NUL. Empty if there is nothing to say.
    pub cause: [c_char; PURI_CAUSE_SIZE],
}

/// What a status means, in a few words that last for ever. Never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn puri_status_text(status: puri_status) -> *const c_char {
    meaning(status).as_ptr()
}

#[inline(never)]
const fn meaning(status: puri_status) -> &'static CStr {
    match status {
        PURI_OK => c"no error",
        PURI_ERROR_NULL => c"a pointer is NULL",
        PURI_ERROR_INVALID => c"an argument is invalid",
        PURI_ERROR_TOO_LARGE => c"a size is past the hard limit",
        PURI_ERROR_SCRATCH => c"the scratch is too short",
        PURI_ERROR_OUTPUT => c"the output is too short",
        PURI_ERROR_OVERFLOW => c"the answer does not fit in 64 bits",
        PURI_ERROR_PROBLEM => c"no problem has that name",
        PURI_ERROR_INPUT => c"the input is bad",
        PURI_ERROR_STOPPED => c"a callback has failed",
        PURI_ERROR_COUNT => c"a callback gave an impossible count",
        PURI_ERROR_INTERNAL => c"this is a bug in puri",
        _ => c"unknown status",
    }
}

/// A [`puri_error`] with no place, and small enough to return.
#[derive(Clone, Copy)]
pub(crate) struct Fault {
    pub(crate) status: puri_status,
    /// Empty where the status says it all.
    cause: &'static str,
    /// The size that is needed, or else the detail.
    number: usize,
}

impl Fault {
    pub(crate) const fn new(status: puri_status) -> Self {
        Self::with_number(status, 0)
    }

    pub(crate) const fn with_number(status: puri_status, number: usize) -> Self {
        Self { status, cause: "", number }
    }

    pub(crate) const fn invalid(cause: &'static str) -> Self {
        Self { status: PURI_ERROR_INVALID, cause, number: 0 }
    }
}

impl From<Error> for Fault {
    #[inline(never)]
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(cause) => Self::invalid(cause),
            Error::TooLarge => Self::new(PURI_ERROR_TOO_LARGE),
            Error::Scratch { needed } => Self::with_number(PURI_ERROR_SCRATCH, needed),
            Error::Overflow => Self::new(PURI_ERROR_OVERFLOW),
            Error::Rank { distinct } => {
                Self { number: distinct, ..Self::invalid("no number has that rank") }
            }
            Error::SamePoint { second, .. } => {
                Self { number: second, ..Self::invalid("two atoms start on one point") }
            }
            _ => Self::new(PURI_ERROR_INTERNAL),
        }
    }
}

impl puri_error {
    pub(crate) fn new(fault: Fault) -> Self {
        let is_size = matches!(fault.status, PURI_ERROR_SCRATCH | PURI_ERROR_OUTPUT);
        let (needed, detail) =
            if is_size { (fault.number as u64, 0) } else { (0, fault.number as u64) };
        let mut error = Self {
            line: 0,
            column: 0,
            case_number: 0,
            needed,
            detail,
            status: fault.status,
            cause: [0; PURI_CAUSE_SIZE],
        };
        if fault.status != PURI_OK {
            error.set_cause(if fault.cause.is_empty() {
                meaning(fault.status).to_bytes()
            } else {
                fault.cause.as_bytes()
            });
        }
        error
    }

    pub(crate) fn at(mut self, place: &Diagnostic) -> Self {
        (self.line, self.column, self.case_number) =
            (place.line(), place.column(), place.case().unwrap_or(0));
        // The text of a scratch error counts only the solver's part of the block.
        if self.status != PURI_ERROR_SCRATCH {
            self.set_cause(place.cause().as_bytes());
        }
        self
    }

    fn set_cause(&mut self, cause: &[u8]) {
        let [text @ .., _] = &mut self.cause;
        text.fill(0);
        text.iter_mut().zip(cause).for_each(|(to, &from)| *to = from as c_char);
    }
}

/// Runs the body of an export, and tells the caller how it went.
#[inline(always)]
pub(crate) fn report(
    error: Option<&mut MaybeUninit<puri_error>>,
    body: impl FnOnce() -> Result<(), Fault>,
) -> puri_status {
    #[inline(never)]
    fn record(error: Option<&mut MaybeUninit<puri_error>>, fault: Fault) -> puri_status {
        if let Some(error) = error {
            error.write(puri_error::new(fault));
        }
        fault.status
    }
    record(error, body().err().unwrap_or(Fault::new(PURI_OK)))
}
