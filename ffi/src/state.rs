//! A value that lives between calls in a block of the caller's.

use core::ffi::c_void;

use crate::arguments::required;
use crate::status::Fault;

/// The bytes at the start of a block that hold its value, at any alignment and on any machine.
pub(crate) const HEAD: usize = 128;

/// What may be kept in a block.
pub(crate) trait Kept {
    /// Tells this kind of state from the others.
    const KIND: [u8; 4];
    /// The cause of the error for a block that holds none.
    const MISSING: &str;
}

#[repr(C)]
struct Sealed<T> {
    /// Tells a state that was made in this place from one that was moved here, or from none.
    seal: usize,
    value: T,
}

/// Makes a value in a block. It may borrow the `rest` bytes that follow the head.
#[inline(always)]
pub(crate) fn make<'a, T: Kept>(
    block: &'a mut [u8],
    rest: usize,
    value: impl FnOnce(&'a mut [u8]) -> Result<T, Fault>,
) -> Result<(), Fault> {
    const { assert!(size_of::<Sealed<T>>() + align_of::<Sealed<T>>() <= HEAD) };
    let parts = block.get_mut(..HEAD + rest).and_then(|block| block.split_at_mut_checked(HEAD));
    let (head, rest) = parts.ok_or(Fault::SCRATCH.with(HEAD + rest))?;
    let place = place::<T>(head.as_mut_ptr().cast());
    // SAFETY: the head has room at its first aligned place. If `value` fails, it may have spoilt what
    // an earlier one borrows, so that one's seal is broken first.
    unsafe {
        (*place).seal = 0;
        place.write(Sealed { seal: seal(place), value: value(rest)? });
    }
    Ok(())
}

/// # Safety
/// `block` is NULL, or good for `size` bytes, of which only this module has written a seal.
#[inline(always)]
pub(crate) unsafe fn find<T: Kept>(block: *mut c_void, size: usize) -> Result<*mut T, Fault> {
    let place = place::<T>(required(core::ptr::NonNull::new(block))?.as_ptr());
    // SAFETY: a block this long has a whole state's bytes at `place`, and any are a `usize`.
    if size < HEAD || unsafe { (*place).seal } != seal(place) {
        return Err(Fault::invalid(T::MISSING));
    }
    // SAFETY: the seal shows that a value was written here.
    Ok(unsafe { &raw mut (*place).value })
}

fn place<T>(block: *mut c_void) -> *mut Sealed<T> {
    block.wrapping_byte_add(block.addr().wrapping_neg() % align_of::<Sealed<T>>()).cast()
}

fn seal<T: Kept>(place: *mut Sealed<T>) -> usize {
    place.addr() ^ u32::from_le_bytes(T::KIND) as usize
}
