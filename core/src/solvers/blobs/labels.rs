//! A label image, in two passes: join every run to those above it, then number the sets and paint.
//!
//! The first pass keeps each row as a line of bits, so the pixels are read only once.

use core::hint::select_unpredictable;

use super::forest::{Forest, Row};
use super::mask::{MAX_SIDE, Mask};
use super::runs::{self, Connectivity};
use crate::checked::Checked;
use crate::cpu::{Word, dispatch_with};
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};

/// The type of a label: `u16` or `u32`.
pub trait Label: sealed::Label {}

impl Label for u16 {}
impl Label for u32 {}

mod sealed {
    pub trait Label: Copy {
        const MOST: u32;
        fn of(number: u32) -> Self;
    }

    impl Label for u16 {
        const MOST: u32 = Self::MAX as u32;
        #[inline(always)]
        fn of(number: u32) -> Self {
            number as Self
        }
    }

    impl Label for u32 {
        const MOST: u32 = Self::MAX;
        #[inline(always)]
        fn of(number: u32) -> Self {
            number
        }
    }
}

/// The scratch that [`label`] needs: about 17 bits a pixel, and up to 10 bytes a row.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or the address space.
pub const fn label_scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    runs::plan_lines(Plan::NEW, height, width).list::<u32>(entries(height, width)).bytes()
}

const fn entries(height: usize, width: usize) -> usize {
    height * runs::most(width) + runs::OVERREAD
}

/// Writes a label for each pixel, row by row with no gaps, and gives the count of blobs. The background
/// is 0, and the blobs are 1, 2, … in the reading order of their first pixels.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`]; [`Error::Invalid`] if `labels` is shorter than the image;
/// [`Error::TooManyBlobs`] if `u16` is too small. The labels are then untouched.
pub fn label<T: Label>(
    mask: Mask,
    connectivity: Connectivity,
    scratch: &mut [u8],
    labels: &mut [T],
) -> Result<u32, Error> {
    let (height, width) = (mask.height(), mask.width());
    let mut arena = Arena::new(scratch, label_scratch_size(height, width)?)?;
    require(labels.len() >= height * width, "there are fewer labels than pixels")?;
    let lines = arena.take(height * runs::words(width))?;
    let entries = arena.take(entries(height, width))?;

    let blobs = number_runs(&mask, connectivity, lines, entries)?;
    if blobs > T::MOST {
        return Err(Error::TooManyBlobs { blobs: blobs as usize });
    }
    dispatch_with(
        #[inline(always)]
        |vectors| {
            let (mut numbers, mut labels) = (&*entries, labels);
            for line in lines.chunks_exact(runs::words(width)) {
                let pixels = labels.split_off_mut(..width).ok_or(Bug)?;
                numbers = runs::paint(vectors, line, numbers, pixels, T::of)?;
            }
            Ok::<_, Bug>(())
        },
    )?;
    Ok(blobs)
}

/// Loads every line, and sets the entry of each run, in reading order, to the number of its blob. Gives the
/// count of blobs.
fn number_runs(
    mask: &Mask,
    connectivity: Connectivity,
    lines: &mut [Word],
    entries: &mut [u32],
) -> Result<u32, Bug> {
    dispatch_with(
        #[inline(always)]
        |vectors| {
            let (mut forest, mut first) = (Forest(entries), 0);
            // Nothing touches the first row from above.
            let mut above = Row { line: &[], first };
            for (row, line) in lines.chunks_exact_mut(runs::words(mask.width())).enumerate() {
                mask.load(vectors, row, line)?;
                let here = Row { line, first };
                first += forest.add_without_areas(here)?;
                forest.join(above, here, connectivity)?;
                above = here;
            }
            // A root is the first run of its blob. Any other run has a parent, which has its number by then.
            let (entries, mut blobs) = (forest.0.part_mut(..first)?, 0);
            for run in 0..first {
                let parent = entries.at(run)? as usize;
                blobs += u32::from(parent == run);
                *entries.at_mut(run)? =
                    select_unpredictable(parent == run, blobs, entries.at(parent)?);
            }
            Ok(blobs)
        },
    )
}
