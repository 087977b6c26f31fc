//! `puri_blobs_find` with its best scratch, on an image that is tall enough for several bands.

use std::ffi::c_void;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::MaybeUninit;

use puri::solvers::blobs::*;
use puri::status::*;

/// The image repeats `bytes`. It must give the same blobs, in the same order, as with the least scratch.
pub fn exercise(bytes: &[u8], height: usize, width: usize, format: puri_format, connectivity: u32) {
    let pixels: Vec<u8> = bytes.iter().chain([&0]).cycle().take(height * width).copied().collect();
    let mask = puri_mask { data: pixels.as_ptr(), height, width, stride: width, format };
    let (mut least, mut best) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    assert_eq!(puri_blobs_scratch_size(width, Some(&mut least), Some(&mut best)), PURI_OK);
    // SAFETY: both sizes have been written, each array has its length, and the context is a hasher.
    let [by_rows, by_bands] = [least, best].map(|size| unsafe {
        let (size, mut hasher) = (size.assume_init(), DefaultHasher::new());
        let status = puri_blobs_find(
            Some(&mask),
            connectivity,
            1,
            vec![size as u8; size + 1][1..].as_mut_ptr().cast(),
            size,
            Some(hash),
            (&raw mut hasher).cast(),
            None,
        );
        (status, hasher.finish())
    });
    assert_eq!(by_rows, by_bands);
}

unsafe extern "C" fn hash(hasher: *mut c_void, blob: *const puri_blob) -> i32 {
    // SAFETY: `exercise` gives a hasher as the context, and puri gives a blob.
    let (hasher, blob) = unsafe { (&mut *hasher.cast::<DefaultHasher>(), &*blob) };
    let places = [&blob.first, &blob.top_left, &blob.bottom_right].map(|at| (at.row, at.column));
    (blob.area, blob.row_sum, blob.column_sum, places).hash(hasher);
    0
}
