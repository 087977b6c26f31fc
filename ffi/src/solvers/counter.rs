//! swea-1213, on a text that comes in pieces.

use puri_core::solvers::matches::{self, Counter};

use super::*;

/// The state of a counter for a pattern of 10 bytes.
pub const PURI_COUNTER_JUDGE_SIZE: usize = 169;
const _: () = assert!(matches!(size_for(10), Ok(PURI_COUNTER_JUDGE_SIZE)));

/// The size of a counter's state, for a pattern of up to 4096 bytes.
#[unsafe(no_mangle)]
pub extern "C" fn puri_counter_size(
    pattern_length: usize,
    size: Option<&mut MaybeUninit<usize>>,
) -> puri_status {
    give_size(size, size_for(pattern_length))
}

/// Starts to count, as puri_matches_count does, in a text that comes in pieces.
///
/// The state may have any alignment, and holds a copy of the pattern. It must stay where it is, and
/// only the puri_counter_ functions may write to it, one at a time. It needs no clean-up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_counter_init(
    pattern: *const c_void,
    pattern_length: usize,
    overlap: u32,
    state: *mut c_void,
    state_size: usize,
    error: Option<&mut MaybeUninit<puri_error>>,
) -> puri_status {
    report(error, || {
        // SAFETY: the caller vouches for the pointers.
        let (pattern, block) =
            unsafe { (slice(pattern.cast(), pattern_length)?, bytes(state, state_size)?) };
        let needed = size_for(pattern.len())?;
        let short = Error::Scratch { needed };
        let (head, rest) = block
            .get_mut(..needed)
            .and_then(|block| block.split_at_mut_checked(HEAD))
            .ok_or(short)?;
        let (copy, scratch) = rest.split_at_mut_checked(pattern.len()).ok_or(short)?;
        head.fill(0);
        copy.iter_mut().zip(pattern).for_each(|(to, from)| *to = *from);
        let counter = Counter::new(copy, super::matches::rule(overlap)?, scratch)?;
        let place = State::place(head.as_mut_ptr().cast());
        // SAFETY: the head has room for a state at its first aligned place.
        unsafe { place.write(State { seal: State::seal(place), counter }) };
        Ok(())
    })
}

/// Takes the next piece of the text. A match may span any number of pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_counter_feed(
    state: *mut c_void,
    state_size: usize,
    piece: *const c_void,
    piece_length: usize,
    error: Option<&mut MaybeUninit<puri_error>>,
) -> puri_status {
    report(error, || {
        // SAFETY: the caller vouches for the pointers.
        let (counter, piece) =
            unsafe { (&mut *State::find(state, state_size)?, slice(piece.cast(), piece_length)?) };
        Ok(counter.feed(piece)?)
    })
}

/// The matches so far. More may be fed afterward.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_counter_result(
    state: *const c_void,
    state_size: usize,
    count: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut MaybeUninit<puri_error>>,
) -> puri_status {
    report(error, || {
        // SAFETY: the caller vouches for the pointers.
        let counter = unsafe { &*State::find(state.cast_mut(), state_size)? };
        give(count, || Ok(counter.count()))
    })
}

/// Forgets the text, and keeps the pattern.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puri_counter_reset(
    state: *mut c_void,
    state_size: usize,
    error: Option<&mut MaybeUninit<puri_error>>,
) -> puri_status {
    report(error, || {
        // SAFETY: the caller vouches for the pointers.
        let counter = unsafe { &mut *State::find(state, state_size)? };
        counter.reset();
        Ok(())
    })
}

/// What stands at the start of the caller's block. The pattern and the scratch follow.
struct State {
    /// Tells a state that was made in this place from one that was moved here, or from none.
    seal: usize,
    counter: Counter<'static>,
}

/// The room for a [`State`] at any alignment, on any machine.
const HEAD: usize = 128;
const _: () = assert!(size_of::<State>() + align_of::<State>() <= HEAD);

const fn size_for(pattern_length: usize) -> Result<usize, Error> {
    match matches::scratch_size(pattern_length) {
        Ok(scratch) => Ok(HEAD + pattern_length + scratch),
        Err(error) => Err(error),
    }
}

impl State {
    fn place(block: *mut c_void) -> *mut Self {
        block.wrapping_byte_add(block.addr().wrapping_neg() % align_of::<Self>()).cast()
    }

    fn seal(place: *mut Self) -> usize {
        place.addr() ^ u32::from_le_bytes(*b"puri") as usize
    }

    /// # Safety
    /// `block` is NULL, or good for `size` bytes, of which only this module has written a seal.
    unsafe fn find(block: *mut c_void, size: usize) -> Result<*mut Counter<'static>, Fault> {
        let place = Self::place(required(core::ptr::NonNull::new(block))?.as_ptr());
        // SAFETY: a block this long has a whole state's bytes at `place`, and any are a `usize`.
        if size < HEAD || unsafe { (*place).seal } != Self::seal(place) {
            return Err(Fault::invalid("the state was not made here by puri_counter_init"));
        }
        // SAFETY: the seal shows that a state was written here.
        Ok(unsafe { &raw mut (*place).counter })
    }
}
