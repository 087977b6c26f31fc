//! Calls a C function with too little scratch, the least, and plenty. All are on the heap, so that
//! the sanitizer sees their ends.

use std::ffi::c_void;
use std::fmt::Debug;
use std::mem::MaybeUninit;

use puri::status::*;

type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// The result, which must not depend on the scratch once that is enough.
pub fn agreed<T: Copy + Debug + Default + PartialEq>(
    mut call: impl FnMut(*mut c_void, usize, Out<T>, Out<puri_error>) -> puri_status,
) -> Option<T> {
    let mut with = |size: usize| {
        let (mut value, mut error) = (MaybeUninit::new(T::default()), MaybeUninit::uninit());
        let status = call(
            vec![size as u8; size + 1][1..].as_mut_ptr().cast(),
            size,
            Some(&mut value),
            Some(&mut error),
        );
        // SAFETY: the value began whole, and every call fills in the record.
        let (value, error) = unsafe { (value.assume_init(), error.assume_init()) };
        assert!(status == error.status && status != PURI_ERROR_INTERNAL);
        assert!(status == PURI_OK || value == T::default());
        (status, value, if status == PURI_ERROR_SCRATCH { error.needed as usize } else { 0 })
    };
    let mut least = 0;
    while let (.., needed @ 1..) = with(least) {
        if needed > 1 << 20 {
            return None;
        }
        assert!(needed > least && with(needed - 1).0 == PURI_ERROR_SCRATCH);
        least = needed;
    }
    let (status, value, _) = with(least);
    assert_eq!(with(4 * least + 4096), (status, value, 0));
    (status == PURI_OK).then_some(value)
}

pub extern "C" fn count_item<T>(count: *mut c_void, _: *const T) -> i32 {
    // SAFETY: `items` gives a counter as the context.
    unsafe { *count.cast::<u64>() += 1 };
    0
}

/// How many items a witness gives.
pub fn items(
    mut call: impl FnMut(*mut c_void, usize, *mut c_void, Out<puri_error>) -> puri_status,
) -> Option<u64> {
    agreed(|scratch, size, count, error| {
        let mut seen = 0_u64;
        let status = call(scratch, size, (&raw mut seen).cast(), error);
        if let (PURI_OK, Some(count)) = (status, count) {
            count.write(seen);
        }
        status
    })
}

/// A hash of what a function writes to an array.
pub fn hashed<T: Copy + Default + Into<i64>>(
    length: usize,
    mut call: impl FnMut(*mut c_void, usize, *mut T, Out<puri_error>) -> puri_status,
) -> Option<i64> {
    agreed(|scratch, size, hash, error| {
        let mut array = vec![T::default(); length];
        let status = call(scratch, size, array.as_mut_ptr(), error);
        let mix = |hash: i64, item: T| hash.wrapping_mul(1_000_003).wrapping_add(item.into());
        if let (PURI_OK, Some(hash)) = (status, hash) {
            hash.write(array.into_iter().fold(0, mix));
        }
        status
    })
}
