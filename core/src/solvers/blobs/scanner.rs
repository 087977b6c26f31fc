//! Blobs in one pass, from the runs of two rows at a time.
//!
//! Each open blob is measured in a slot of a [`Pool`], and each run of the last row knows its slot. A new
//! run joins the blob that it touches, merges them if there are several, and opens one if there is none.
//! If the rightmost run of a blob is passed, and no new run has joined that blob, it has ended.
//!
//! ```text
//! above   a a . b . c . . . .
//! below   . a a a . . . d d .     b is merged into a, c has ended, and d is opened
//! ```

use super::blob::{Band, Blob, Part};
use super::mask::{Format, MAX_SIDE};
use super::pool::{Pool, Slot};
use super::runs::{self, Connectivity, Edges};
use crate::checked::Checked;
use crate::cpu::{TUNED, dispatch};
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};

/// The scratch that [`find`](super::find) and a [`Scanner`] need: about 42 bytes a column.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
#[inline]
pub const fn scratch_size(width: usize) -> Result<usize, Error> {
    if width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    Pool::plan(Plan::NEW, width).table::<Run>(2, runs::most(width)).bytes()
}

/// Finds the blobs of an image that comes a row at a time, and gives each as soon as it has ended.
///
/// ```
/// use puri_core::solvers::blobs::{self, Connectivity, Format, Packing, Scanner};
///
/// let mut scratch = vec![0; blobs::scratch_size(3)?];
/// let bright = Format::with_foreground(Packing::Bytes, 200..=255)?;
/// let mut scanner = Scanner::new(3, bright, Connectivity::Eight, 1, &mut scratch)?;
/// assert_eq!(scanner.feed(&[250, 210, 9])?.count(), 0);
/// assert!(scanner.feed(&[30, 40, 9])?.map(|blob| blob.area).eq([2]));
/// assert_eq!(scanner.finish()?.count(), 0);
/// # Ok::<(), puri_core::Error>(())
/// ```
pub struct Scanner<'a> {
    width: u16,
    format: Format,
    connectivity: Connectivity,
    min_area: u32,
    /// How many rows of this image have been fed.
    rows: u32,
    /// Rows take turns in the two halves of this. Which half has the last row, and how many runs.
    runs: &'a mut [Run],
    is_odd: bool,
    count: usize,
    pool: Pool<'a>,
}

/// The edges are four bytes apart, and so are one run's end and the next one's start. [`read_runs`] can
/// then write edges one after another, without asking which kind each is.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Run {
    start: u16,
    slot: u16,
    end: u16,
    unused: u16,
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
        let (pool, runs) = (Pool::new(width, &mut arena)?, arena.take(2 * runs::most(width))?);
        Ok(Self {
            width: width as u16,
            format,
            connectivity,
            min_area,
            rows: 0,
            runs,
            is_odd: false,
            count: 0,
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
        let pixels = pixels.get(..self.format.packing().row_bytes(self.width.into()));
        let pixels = pixels.ok_or(Error::Invalid("the row is shorter than the width"))?;
        if self.rows as usize == MAX_SIDE {
            return Err(Error::TooLarge);
        }
        Ok(self.feed_band(pixels, 0)?)
    }

    /// Takes a row, and as many `repeats` of it at no cost.
    #[inline(always)]
    pub(super) fn feed_band(&mut self, pixels: &[u8], repeats: u32) -> Result<Ended<'_>, Bug> {
        let band = Band { top: self.rows, repeats };
        self.rows += band.height();
        // A microcontroller has no vectors with which to read the blank parts of a frame quickly.
        if !TUNED && self.count == 0 && self.format.is_plainly_blank(pixels) {
            return Ok(Ended { order: 0..0, ..self.ended(band) });
        }
        self.take_band(Some(pixels), band)?;
        Ok(self.ended(band))
    }

    /// Ends the image, and gives the blobs that reach its last row. The next row starts a new image.
    ///
    /// # Errors
    /// Only [`Error::Internal`].
    #[inline(always)]
    pub fn finish(&mut self) -> Result<Ended<'_>, Error> {
        let band = Band { top: core::mem::take(&mut self.rows), repeats: 0 };
        self.take_band(None, band)?;
        Ok(self.ended(band))
    }

    /// The blobs that have ended above a band.
    #[inline(always)]
    fn ended(&self, band: Band) -> Ended<'_> {
        Ended {
            scanner: self,
            order: 0..self.pool.retired(),
            bottom: band.top.wrapping_sub(1) as usize,
        }
    }

    /// With no pixels, it is all background.
    #[inline(never)]
    fn take_band(&mut self, pixels: Option<&[u8]>, band: Band) -> Result<(), Bug> {
        self.is_odd = !self.is_odd;
        let (even, odd) = self.runs.split_at_mut_checked(self.runs.len() / 2).ok_or(Bug)?;
        let (above, runs) = if self.is_odd { (even, odd) } else { (odd, even) };
        let count = pixels
            .map_or(Ok(0), |pixels| read_runs(self.format, pixels, self.width.into(), runs))?;
        let count_above = core::mem::replace(&mut self.count, count);
        self.pool.start_row()?;
        if count_above + count > 0 {
            let rows = (above.part(..count_above)?, runs.part_mut(..count)?);
            join_runs(&mut self.pool, rows, band, self.is_odd, self.connectivity)?;
        }
        Ok(())
    }
}

/// Writes the edges of a row's runs, and gives their count.
#[inline(always)]
fn read_runs(format: Format, pixels: &[u8], width: usize, runs: &mut [Run]) -> Result<usize, Bug> {
    let halves: &mut [[u16; 2]] = bytemuck::try_cast_slice_mut(runs).map_err(|_| Bug)?;
    dispatch(
        #[inline(always)]
        move || {
            let (mut edges, mut found) = (Edges::default(), 0);
            format.for_each_word(
                pixels,
                width,
                #[inline(always)]
                |word| {
                    edges.next_word(
                        word,
                        #[inline(always)]
                        |edge| {
                            halves.at_mut(found)?[0] = edge as u16;
                            found += 1;
                            Ok(())
                        },
                    )
                },
            )?;
            Ok(found / 2)
        },
    )
}

/// Walks along two rows, adds each new run to its blob, and retires the blobs that have ended.
#[inline(always)]
fn join_runs(
    pool: &mut Pool,
    (above, runs): (&[Run], &mut [Run]),
    band: Band,
    is_odd: bool,
    connectivity: Connectivity,
) -> Result<(), Bug> {
    let reach = u32::from(connectivity == Connectivity::Eight);
    // The first run above that is not passed, and the column from which it touches no new run, if it has
    // touched one. Whether such a run also touches the next is hard to predict, so that takes no branch.
    let (mut upper, mut out_of_reach) = (0, u32::MAX);
    // Whether a slot that a new run has been given has since been merged.
    let mut is_stale = false;
    for run in &mut *runs {
        let (start, end) = (u32::from(run.start), u32::from(run.end) + reach);
        upper += usize::from(out_of_reach <= start);
        out_of_reach = u32::MAX;
        while let Some(passed) =
            above.get(upper).filter(|next| u32::from(next.end) + reach <= start)
        {
            pass(pool, passed, !is_odd)?;
            upper += 1;
        }
        let touched = |upper: usize| above.get(upper).filter(|next| u32::from(next.start) < end);
        let Some(mut last) = touched(upper) else {
            run.slot = pool.open(Part::of_run(band, run.start, run.end), mark(run, is_odd))?;
            continue;
        };
        run.slot = pool.root(last.slot)?;
        while let Some(next) = touched(upper + 1) {
            is_stale |=
                pool.merge(next.slot, run.slot)?.is_some_and(|mark| is_of_odd_row(mark) == is_odd);
            (upper, last) = (upper + 1, next);
        }
        out_of_reach = u32::from(last.end) + reach;
        let Slot { part, last_run, .. } = pool.slots.at_mut(run.slot.into())?;
        part.absorb(&Part::of_run(band, run.start, run.end));
        *last_run = mark(run, is_odd);
    }
    for passed in above.part(upper..)? {
        pass(pool, passed, !is_odd)?;
    }
    if is_stale {
        for run in runs {
            run.slot = pool.root(run.slot)?;
        }
    }
    Ok(())
}

/// Tells a run from the others of its row and the next. Two of one row start at least two columns
/// apart, which leaves the lowest bit for the row.
#[inline(always)]
const fn mark(run: &Run, is_odd: bool) -> u16 {
    (run.start & !1) | is_odd as u16
}

#[inline(always)]
const fn is_of_odd_row(mark: u16) -> bool {
    mark % 2 == 1
}

/// Passes a run of the row above. If it is still the last that its blob has got, the blob has ended.
#[inline(always)]
fn pass(pool: &mut Pool, upper: &Run, is_odd: bool) -> Result<(), Bug> {
    let Slot { parent, last_run, .. } = pool.slots.at(upper.slot.into())?;
    if last_run == mark(upper, is_odd) && parent == upper.slot {
        pool.retire(upper.slot)
    } else {
        Ok(())
    }
}

/// The blobs that have ended in one row, in the order of their last pixels. Those that are not taken
/// are dropped.
#[must_use]
pub struct Ended<'a> {
    scanner: &'a Scanner<'a>,
    /// Which of the retired slots are left to look at.
    order: core::ops::Range<usize>,
    bottom: usize,
}

impl Iterator for Ended<'_> {
    type Item = Blob;

    #[inline(always)]
    fn next(&mut self) -> Option<Blob> {
        let Scanner { pool, min_area, .. } = self.scanner;
        let part =
            self.order.find_map(|order| pool.ended(order).filter(|part| part.area >= *min_area))?;
        Some(part.ended(self.bottom))
    }
}
