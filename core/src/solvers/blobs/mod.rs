//! Connected components of an image: each blob's area, bounding box and centre, or a label image.
//!
//! - [`find`] gives the blobs of a whole [`Mask`].
//! - [`Scanner`] gives the same for an image that comes a row at a time, as from a camera.
//! - [`label`] writes a label image.
//!
//! # Method
//! A *run* is an unbroken line of foreground pixels in one row. Runs are read from words of one bit a
//! pixel, and union-find joins those that touch from one row to the next.
//!
//! # Cost
//! Near linear in the pixels. [`find`] and [`Scanner`] take about 42 bytes of scratch a column, whatever
//! the height, and [`label`] takes 2 bytes a pixel, of which it touches 4 bytes a run.
//!
//! ```
//! use core::ops::ControlFlow;
//! use puri_core::solvers::blobs::{self, Connectivity, Format, Mask, Packing};
//!
//! let pixels = [9, 0, 0, 9,
//!               0, 9, 0, 9];
//! let mask = Mask::new(&pixels, 2, 4, 4, Format::new(Packing::Bytes))?;
//! let (mut scratch, mut areas) = (vec![0; blobs::scratch_size(4)?], Vec::new());
//! let _: ControlFlow<()> = blobs::find(mask, Connectivity::Four, 1, &mut scratch, |blob| {
//!     areas.push(blob.area);
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(areas, [1, 1, 2]);
//!
//! let (mut scratch, mut labels) = (vec![0; blobs::label_scratch_size(2, 4)?], [0_u16; 8]);
//! assert_eq!(blobs::label(mask, Connectivity::Eight, &mut scratch, &mut labels)?, 2);
//! assert_eq!(labels, [1, 0, 0, 2,
//!                     0, 1, 0, 2]);
//! # Ok::<(), puri_core::Error>(())
//! ```

mod blob;
pub(crate) mod forest;
mod join;
mod labels;
mod mask;
mod pool;
mod row;
pub(crate) mod runs;
mod scanner;

use core::ops::ControlFlow;

pub use blob::Blob;
pub use labels::{Label, label, label_scratch_size};
pub use mask::{Format, MAX_SIDE, Mask, Packing};
pub use runs::Connectivity;
pub use scanner::{Ended, Scanner, scratch_size};

use crate::error::Error;

/// Gives `each` every blob of at least `min_area` pixels, until it breaks. The blobs come in the order
/// of their bottom rows, and within a row in that of their last pixels.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`], or [`Error::Scratch`] for less than [`scratch_size`].
#[inline]
pub fn find<B>(
    mask: Mask,
    connectivity: Connectivity,
    min_area: u32,
    scratch: &mut [u8],
    each: impl FnMut(Blob) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    if mask.height() > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    scan(Scanner::new(mask.width(), mask.format(), connectivity, min_area, scratch)?, mask, each)
}

// Kept out of its caller, the loop gets more of the registers.
#[inline(never)]
fn scan<B>(
    mut scanner: Scanner,
    mask: Mask,
    mut each: impl FnMut(Blob) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    for row in 0..mask.height() {
        if let ControlFlow::Break(value) = scanner.take_row(mask.row(row)?)?.try_for_each(&mut each)
        {
            return Ok(ControlFlow::Break(value));
        }
    }
    Ok(scanner.finish()?.try_for_each(each))
}
