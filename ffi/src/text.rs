//! Judge text in and out, and errors as text.

use core::ffi::{CStr, c_char, c_void};
use core::fmt::{self, Write as _};
use core::mem::MaybeUninit;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use puri_core::ScratchSize;
use puri_core::judge::{self, Failure, Notice, Problem, Session};

use crate::arguments::{bytes, give_sizes, required, slice, slice_mut};
use crate::status::*;

/// Puts up to `capacity` bytes of input in `buffer`, and their number in `*count`: 0 at the end.
pub type puri_read_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        buffer: *mut c_char,
        capacity: usize,
        count: *mut usize,
    ) -> i32,
>;

/// Takes all `length` bytes of `text`, which has no NUL at its end.
pub type puri_write_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, text: *const c_char, length: usize) -> i32>;

/// The bytes that hold the text of any error, with its NUL.
pub const PURI_ERROR_TEXT_SIZE: usize = 384;

/// The scratch with which puri_solve_text and puri_solve_stream take any input within the judge's
/// limits: the least that serves, and the size past which more buys little speed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_text_scratch_size(
    problem: *const c_char,
    least: Option<&mut MaybeUninit<usize>>,
    best: Option<&mut MaybeUninit<usize>>,
) -> puri_status {
    let with_buffer = |size: ScratchSize| ScratchSize {
        least: block_for(size.least),
        best: size.best + MOST_BUFFER,
    };
    // SAFETY: the caller vouches for the pointers.
    match unsafe { find(problem) } {
        Ok(problem) => give_sizes(least, best, problem.judge_scratch_size().map(with_buffer)),
        Err(fault) => fault.status,
    }
}

/// Solves the judge's input for `problem`, such as "boj-16946" or "16946", and writes the judge's
/// output, with no NUL at its end.
///
/// The scratch holds one case and the buffers. Text that is passed over, such as a title, is no
/// failure: `error` then has PURI_OK, and the place and the cause of the last such text. After any
/// failure but PURI_ERROR_OUTPUT, `error->detail` is the length of the answers that stand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_solve_text(
    problem: *const c_char,
    input: *const c_char,
    input_length: usize,
    scratch: *mut c_void,
    scratch_size: usize,
    output: *mut c_char,
    output_capacity: usize,
    output_length: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<puri_error>>,
) -> puri_status {
    report_text(error, |record| {
        // SAFETY: the caller vouches for the pointers.
        let (problem, mut input, block, room) = unsafe {
            (
                find(problem)?,
                slice(input.cast::<u8>(), input_length)?,
                bytes(scratch, scratch_size)?,
                slice_mut(output, output_capacity)?,
            )
        };
        let (output_length, mut output) = (required(output_length)?, Filling { room, length: 0 });
        let read = &mut |buffer: &mut [u8]| input.read(buffer).ok();
        solve(
            problem,
            block,
            read,
            &mut |text| {
                output.append(text);
                Some(())
            },
            record,
        );
        if record.status == PURI_OK {
            output_length.write(output.finish()?);
        } else {
            record.detail = output.length.min(output_capacity) as u64;
        }
        Ok(())
    })
}

/// As puri_solve_text, but the input comes from `read` and the output goes to `write`, in pieces,
/// so that memory follows the largest case and not the file. The answers before a bad case are
/// written, and nothing of that case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_solve_stream(
    problem: *const c_char,
    read: puri_read_fn,
    write: puri_write_fn,
    context: *mut c_void,
    scratch: *mut c_void,
    scratch_size: usize,
    error: Option<&mut MaybeUninit<puri_error>>,
) -> puri_status {
    report_text(error, |record| {
        // SAFETY: the caller vouches for the pointers.
        let (problem, block) = unsafe { (find(problem)?, bytes(scratch, scratch_size)?) };
        let (read, write) = (required(read)?, required(write)?);
        let read = &mut |buffer: &mut [u8]| {
            // A callback that gives no count has given one that cannot be.
            let mut count = usize::MAX;
            // SAFETY: the caller vouches for the callback, and the buffer has this length.
            let status =
                unsafe { read(context, buffer.as_mut_ptr().cast(), buffer.len(), &mut count) };
            (status == 0).then_some(count)
        };
        let write = &mut |text: &[u8]| {
            // SAFETY: the caller vouches for the callback, and the text has this length.
            (unsafe { write(context, text.as_ptr().cast(), text.len()) } == 0).then_some(())
        };
        solve(problem, block, read, write, record);
        Ok(())
    })
}

/// Writes an error as one line with a NUL at its end, such as "line 3, column 5, case 1: expected
/// a height, from 0 to 65535, found `1O`". PURI_ERROR_TEXT_SIZE bytes are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_error_text(
    error: Option<&puri_error>,
    text: *mut c_char,
    capacity: usize,
) -> puri_status {
    report(None, || {
        // SAFETY: the caller vouches for the pointers.
        let mut text = Filling { room: unsafe { slice_mut(text, capacity)? }, length: 0 };
        describe(required(error)?, &mut text).map_err(|_| Fault::INTERNAL)?;
        text.finish().map(drop)
    })
}

fn describe(error: &puri_error, text: &mut Filling) -> fmt::Result {
    if error.line > 0 {
        write!(text, "line {}, column {}", error.line, error.column)?;
        if error.case_number > 0 {
            write!(text, ", case {}", error.case_number)?;
        }
        text.append(b": ");
    }
    error.cause.iter().take_while(|&&byte| byte != 0).for_each(|&byte| text.append(&[byte as u8]));
    if error.needed > 0 {
        write!(text, ": the least that serves is {}", error.needed)?;
    }
    text.write_str("\0")
}

/// A sixteenth of a block is the buffer for text, within these bounds.
const LEAST_BUFFER: usize = 512;
const MOST_BUFFER: usize = 128 << 10;

/// The least block that leaves `scratch` bytes beside its buffer.
fn block_for(scratch: usize) -> usize {
    scratch.saturating_add((scratch.saturating_sub(1) / 15).clamp(LEAST_BUFFER, MOST_BUFFER))
}

type Source<'a> = &'a mut dyn FnMut(&mut [u8]) -> Option<usize>;
type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Option<()>;

#[inline(never)]
fn solve(problem: &Problem, block: &mut [u8], read: Source, write: Sink, record: &mut puri_error) {
    // With no room even for a buffer, a tiny one still reads the header that tells the size.
    let mut spare = [0; Session::MIN_BUFFER];
    let parts = block.split_at_mut_checked((block.len() / 16).clamp(LEAST_BUFFER, MOST_BUFFER));
    let (buffer, mut scratch) = parts.unwrap_or((&mut spare, &mut []));
    let mut notify = |notice: Notice| {
        if let Notice::Warning(warning) = notice {
            record.place(warning);
        }
    };
    let result =
        Session::new(buffer, &mut scratch).map_err(|_| Failure::Internal).and_then(|session| {
            session.with_notices(&mut notify).solve(problem, Stream(read), Stream(write))
        });
    let (fault, place) = match &result {
        Ok(()) => return,
        Err(Failure::Input(at)) => (Fault::new(PURI_ERROR_INPUT, ""), Some(at)),
        Err(Failure::Scratch { needed, at, .. }) => {
            (Fault::SCRATCH.with(block_for(*needed)), Some(at))
        }
        Err(Failure::Read(_) | Failure::Write(_)) => (Fault::STOPPED, None),
        Err(Failure::Count) => {
            (Fault::new(PURI_ERROR_COUNT, "a callback gave an impossible count"), None)
        }
        Err(_) => (Fault::INTERNAL, None),
    };
    record.set(fault);
    place.into_iter().for_each(|at| record.place(at));
}

/// As [`report`], for a body that may fill in the record itself.
#[inline(always)]
fn report_text(
    error: Option<&mut MaybeUninit<puri_error>>,
    body: impl FnOnce(&mut puri_error) -> Result<(), Fault>,
) -> puri_status {
    let mut unwanted = MaybeUninit::uninit();
    let record = error.unwrap_or(&mut unwanted).write(puri_error::NONE);
    if let Err(fault) = body(record) {
        record.set(fault);
    }
    record.status
}

/// # Safety
/// `name` is NULL, or a string that ends with a NUL.
unsafe fn find(name: *const c_char) -> Result<&'static Problem, Fault> {
    // SAFETY: passed on to the caller.
    let name = required((!name.is_null()).then(|| unsafe { CStr::from_ptr(name) }))?;
    judge::find(name.to_bytes()).ok_or(Fault::new(PURI_ERROR_PROBLEM, "no problem has that name"))
}

/// A caller's buffer. What does not fit is still counted.
struct Filling<'a> {
    room: &'a mut [c_char],
    length: usize,
}

impl Filling<'_> {
    fn append(&mut self, text: &[u8]) {
        self.room
            .iter_mut()
            .skip(self.length)
            .zip(text)
            .for_each(|(to, &from)| *to = from as c_char);
        self.length = self.length.saturating_add(text.len());
    }

    fn finish(self) -> Result<usize, Fault> {
        if self.length > self.room.len() {
            Err(Fault::OUTPUT.with(self.length))
        } else {
            Ok(self.length)
        }
    }
}

impl fmt::Write for Filling<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.append(text.as_bytes());
        Ok(())
    }
}

struct Stream<F>(F);

impl<F> ErrorType for Stream<F> {
    type Error = ErrorKind;
}

impl Read for Stream<Source<'_>> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        self.0(buffer).ok_or(ErrorKind::Other)
    }
}

impl Write for Stream<Sink<'_>> {
    fn write(&mut self, text: &[u8]) -> Result<usize, ErrorKind> {
        self.0(text).map(|()| text.len()).ok_or(ErrorKind::Other)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}
