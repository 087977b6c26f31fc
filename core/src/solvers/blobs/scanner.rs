//! Blobs in one pass, from the runs of two rows at a time.

use core::ops::ControlFlow;

use super::blob::Blob;
use super::edges::EdgeWord;
use super::join::join;
use super::mask::{Format, MAX_SIDE, Mask};
use super::pool::{Pool, Retired};
use super::row::{self, Run};
use super::runs::{self, Connectivity};
use crate::cpu::TUNED;
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};

/// The scratch of a scanner, which [`super::scratch_size`] gives as its `least`.
#[inline]
pub(crate) const fn scratch_size(width: usize) -> Result<usize, Error> {
    if width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let runs = row::capacity(width);
    let plan = Pool::plan(Plan::NEW, width).list::<Run>(runs).list::<Run>(runs);
    // An `EdgeWord` is counted as two `u64`, so that the size is the same on every machine.
    plan.table::<u64>(2, width / 64 + 1).bytes()
}

/// As [`super::find`], for a height of up to [`MAX_SIDE`].
#[inline]
pub(crate) fn find<B>(
    mask: Mask,
    connectivity: Connectivity,
    min_area: u32,
    scratch: &mut [u8],
    each: impl FnMut(Blob) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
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

/// Finds the blobs of an image that comes a row at a time, and gives each as soon as it has ended.
///
/// ```
/// use puri_core::solvers::blobs::{self, Connectivity, Format, Packing, Scanner};
///
/// let mut scratch = vec![0; blobs::scratch_size(3)?.least];
/// let bright = Format::with_foreground(Packing::Bytes, 200..=255)?;
/// let mut scanner = Scanner::new(3, bright, Connectivity::Eight, 1, &mut scratch)?;
/// assert_eq!(scanner.feed(&[250, 210, 9])?.count(), 0);
/// assert!(scanner.feed(&[30, 40, 9])?.map(|blob| blob.area).eq([2]));
/// assert_eq!(scanner.finish()?.count(), 0);
/// # Ok::<(), puri_core::Error>(())
/// ```
pub struct Scanner<'a> {
    width: u16,
    /// Follows from the width and the format. It is kept to spare a microcontroller that work in every row.
    row_bytes: u16,
    format: Format,
    connectivity: Connectivity,
    min_area: u32,
    /// How many rows of this image have been fed.
    rows: u16,
    /// The first `count` are the runs of the last row.
    runs: &'a mut [Run],
    count: usize,
    /// Room for the runs of the next.
    spare: &'a mut [Run],
    /// Room for reading a row on the tuned path.
    words: &'a mut [EdgeWord],
    pool: Pool<'a>,
}

impl<'a> Scanner<'a> {
    /// For images of `width` columns. Blobs of fewer than `min_area` pixels are dropped.
    ///
    /// # Errors
    /// [`Error::Invalid`] for a width of 0, [`Error::TooLarge`] or [`Error::Scratch`].
    #[inline(always)]
    pub fn new(
        width: usize,
        format: Format,
        connectivity: Connectivity,
        min_area: u32,
        scratch: &'a mut [u8],
    ) -> Result<Self, Error> {
        require(width > 0, "a row needs at least one pixel")?;
        let mut arena = Arena::new(scratch, scratch_size(width)?)?;
        let pool = Pool::new(width, &mut arena)?;
        let (runs, spare) = (arena.take(row::capacity(width))?, arena.take(row::capacity(width))?);
        let words = if TUNED { arena.take(runs::words(width))? } else { &mut [] };
        Ok(Self {
            width: width as u16,
            row_bytes: format.packing().row_bytes(width) as u16,
            format,
            connectivity,
            min_area,
            rows: 0,
            runs,
            count: 0,
            spare,
            words,
            pool,
        })
    }

    /// Takes the next row, and gives the blobs that have ended in the one before. `pixels` may be
    /// longer than a row.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it is shorter, or [`Error::TooLarge`] past [`MAX_SIDE`] rows. The row is
    /// then not taken.
    #[inline(always)]
    pub fn feed(&mut self, pixels: &[u8]) -> Result<Ended<'_>, Error> {
        let pixels = pixels.get(..self.row_bytes.into());
        let pixels = pixels.ok_or(Error::Invalid("the row is shorter than the width"))?;
        if self.rows as usize == MAX_SIDE {
            return Err(Error::TooLarge);
        }
        Ok(self.take_row(pixels)?)
    }

    /// The same, for a row that is known to fit.
    #[inline(always)]
    fn take_row(&mut self, pixels: &[u8]) -> Result<Ended<'_>, Bug> {
        let row = self.rows.into();
        self.rows += 1;
        // A microcontroller has no vectors with which to read the blank parts of a frame quickly.
        if !TUNED && self.count == 0 && self.format.is_plainly_blank(pixels) {
            self.pool.start_row()?;
        } else {
            self.take(row, Some(pixels))?;
        }
        Ok(self.ended_above(row))
    }

    /// Ends the image, and gives the blobs that reach its last row. The next row starts a new image.
    ///
    /// # Errors
    /// Only [`Error::Internal`].
    #[inline(always)]
    pub fn finish(&mut self) -> Result<Ended<'_>, Error> {
        let row = core::mem::take(&mut self.rows).into();
        self.take(row, None)?;
        Ok(self.ended_above(row))
    }

    #[inline(always)]
    fn ended_above(&self, row: u32) -> Ended<'_> {
        Ended {
            parts: self.pool.ended(),
            min_area: self.min_area,
            bottom: row.wrapping_sub(1) as usize,
        }
    }

    /// With no pixels, the row is all background.
    #[inline(always)]
    fn take(&mut self, row: u32, pixels: Option<&[u8]>) -> Result<(), Bug> {
        core::mem::swap(&mut self.runs, &mut self.spare);
        let (above, runs) = (&*self.spare, &mut *self.runs);
        let count = match pixels {
            Some(pixels) => row::read(self.format, pixels, self.width.into(), self.words, runs)?,
            None => 0,
        };
        let count_above = core::mem::replace(&mut self.count, count);
        // On a Cortex-M, these compile to less code than `Checked::part` does.
        let (above, _) = above.split_at_checked(count_above).ok_or(Bug)?;
        let (runs, _) = runs.split_at_mut_checked(count).ok_or(Bug)?;
        join(&mut self.pool, above, runs, row, self.connectivity)
    }
}

/// The blobs that have ended in one row, in the order of their last pixels. Those that are not taken
/// are dropped.
#[must_use]
pub struct Ended<'a> {
    parts: Retired<'a>,
    min_area: u32,
    bottom: usize,
}

impl Iterator for Ended<'_> {
    type Item = Blob;

    #[inline(always)]
    fn next(&mut self) -> Option<Blob> {
        Some(self.parts.find(|part| part.area >= self.min_area)?.ended(self.bottom))
    }
}
