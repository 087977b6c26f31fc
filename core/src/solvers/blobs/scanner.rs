//! Blobs in one pass, from the runs of two rows at a time.
//!
//! Runs of a row that are joined through the rows above form a set. Its *root* is its rightmost run,
//! which holds all that has been measured of it. Each new run takes over the sets that it touches, and is
//! then their *heir*. A set with no heir has ended, and is a blob.
//!
//! ```text
//! above   a a . b . a . . c     three sets, of which a has two runs
//! below   1 . . . 2 2 . . .     run 1 takes a over. Run 2 touches a too, so it takes run 1 over.
//!                               With four neighbours, b and c have ended.
//! ```

use super::blob::{Blob, Part};
use super::mask::{Format, MAX_SIDE};
use super::runs::{self, Connectivity, Edges};
use crate::checked::Checked;
use crate::cpu::dispatch;
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};

/// The scratch that [`find`](super::find) and a [`Scanner`] need: about 36 bytes a column.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
#[inline]
pub const fn scratch_size(width: usize) -> Result<usize, Error> {
    if width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    Plan::NEW.table::<Node>(2, runs::most(width)).table::<[u16; 2]>(2, runs::most(width)).bytes()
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
/// assert_eq!(scanner.finish().count(), 0);
/// # Ok::<(), puri_core::Error>(())
/// ```
pub struct Scanner<'a> {
    width: usize,
    format: Format,
    connectivity: Connectivity,
    min_area: u32,
    /// How many rows of this image have been fed.
    rows: usize,
    /// The last of them, and the one before.
    last: Row<'a>,
    above: Row<'a>,
}

/// The first `count` items of both lists are the runs of a row.
struct Row<'a> {
    count: usize,
    edges: &'a mut [[u16; 2]],
    nodes: &'a mut [Node],
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Node {
    /// Only that of a root means anything.
    part: Part,
    /// A run of the same set further right, or this one if it is the root.
    parent: u16,
    /// For a root, the last run of the next row that has touched its set, or [`NO_HEIR`].
    heir: u16,
}

const NO_HEIR: u16 = u16::MAX;

impl<'a> Scanner<'a> {
    /// For images of `width` columns. Blobs of fewer than `min_area` pixels are dropped.
    ///
    /// # Errors
    /// [`Error::Invalid`] for a width of 0, [`Error::TooLarge`] or [`Error::Scratch`].
    #[inline]
    pub fn new(
        width: usize,
        format: Format,
        connectivity: Connectivity,
        min_area: u32,
        scratch: &'a mut [u8],
    ) -> Result<Self, Error> {
        require(width > 0, "a row needs at least one pixel")?;
        let (mut arena, most) = (Arena::new(scratch, scratch_size(width)?)?, runs::most(width));
        let nodes = arena.take(2 * most)?.split_at_mut_checked(most).ok_or(Bug)?;
        let edges = arena.take(2 * most)?.split_at_mut_checked(most).ok_or(Bug)?;
        let last = Row { count: 0, edges: edges.0, nodes: nodes.0 };
        let above = Row { count: 0, edges: edges.1, nodes: nodes.1 };
        Ok(Self { width, format, connectivity, min_area, rows: 0, last, above })
    }

    /// Takes the next row, and gives the blobs that have ended in the one before. `pixels` may be
    /// longer than a row.
    ///
    /// # Errors
    /// [`Error::Invalid`] if it is shorter, or [`Error::TooLarge`] past [`MAX_SIDE`] rows. The row is
    /// then not taken.
    #[inline(always)]
    pub fn feed(&mut self, pixels: &[u8]) -> Result<Ended<'_>, Error> {
        let pixels = pixels.get(..self.format.packing().row_bytes(self.width));
        let pixels = pixels.ok_or(Error::Invalid("the row is shorter than the width"))?;
        if self.rows == MAX_SIDE {
            return Err(Error::TooLarge);
        }
        core::mem::swap(&mut self.above, &mut self.last);
        self.read_runs(pixels)?;
        if self.last.count > 0 {
            self.join_runs()?;
        }
        self.rows += 1;
        Ok(self.above.ended(self.rows.wrapping_sub(2), self.min_area))
    }

    /// Ends the image, and gives the blobs that reach its last row. The next row starts a new image.
    #[inline(always)]
    pub fn finish(&mut self) -> Ended<'_> {
        core::mem::swap(&mut self.above, &mut self.last);
        self.last.count = 0;
        self.above.ended(core::mem::take(&mut self.rows).wrapping_sub(1), self.min_area)
    }

    fn read_runs(&mut self, pixels: &[u8]) -> Result<(), Bug> {
        let (format, width, Row { count, edges: all, .. }) =
            (self.format, self.width, &mut self.last);
        *count = dispatch(
            #[inline(always)]
            || {
                let (all, mut edges, mut found) = (all.as_flattened_mut(), Edges::default(), 0);
                format.for_each_word(
                    pixels,
                    width,
                    #[inline(always)]
                    |word| {
                        edges.next_word(
                            word,
                            #[inline(always)]
                            |edge| {
                                *all.at_mut(found)? = edge as u16;
                                found += 1;
                                Ok(())
                            },
                        )
                    },
                )?;
                Ok::<_, Bug>(found / 2)
            },
        )?;
        Ok(())
    }

    /// Walks along both rows, and has each new run take over what it touches.
    fn join_runs(&mut self) -> Result<(), Bug> {
        let (row, reach) = (self.rows as u32, u32::from(self.connectivity == Connectivity::Eight));
        let (above_edges, above) = self.above.runs()?;
        let (edges, nodes) = self.last.runs()?;
        let mut upper = 0;
        for (run, &[start, end]) in edges.iter().enumerate() {
            let mut part = Part::of_run(row, [start, end]);
            while let Some(&[upper_start, upper_end]) = above_edges.get(upper)
                && u32::from(upper_start) < u32::from(end) + reach
            {
                if u32::from(start) < u32::from(upper_end) + reach {
                    let root = above.at_mut(above.at(upper)?.parent.into())?;
                    match core::mem::replace(&mut root.heir, run as u16) {
                        NO_HEIR => part.absorb(&root.part),
                        heir => take_over(nodes, heir, run as u16, &mut part)?,
                    }
                }
                // A run that reaches further may touch the next one too.
                if upper_end > end {
                    break;
                }
                upper += 1;
            }
            *nodes.at_mut(run)? = Node { part, parent: run as u16, heir: NO_HEIR };
        }
        // From the right, each parent already points at its root.
        for run in (0..nodes.len()).rev() {
            nodes.at_mut(run)?.parent = nodes.at(nodes.at(run)?.parent.into())?.parent;
        }
        Ok(())
    }
}

/// Makes `run`, whose measures are `part`, the root of the set that holds `other`.
#[inline(always)]
fn take_over(nodes: &mut [Node], mut other: u16, run: u16, part: &mut Part) -> Result<(), Bug> {
    while other != run {
        let node = nodes.at_mut(other.into())?;
        let parent = core::mem::replace(&mut node.parent, run);
        if parent == other {
            part.absorb(&node.part);
            break;
        }
        other = parent;
    }
    Ok(())
}

impl Row<'_> {
    #[inline(always)]
    fn runs(&mut self) -> Result<(&[[u16; 2]], &mut [Node]), Bug> {
        Ok((self.edges.part(..self.count)?, self.nodes.part_mut(..self.count)?))
    }

    #[inline(always)]
    fn ended(&self, bottom: usize, min_area: u32) -> Ended<'_> {
        let nodes = self.nodes.get(..self.count).unwrap_or_default();
        Ended { nodes: nodes.iter().enumerate(), bottom, min_area }
    }
}

/// The blobs that have ended in one row, in the order of their last pixels. Those that are not taken
/// are dropped.
#[must_use]
pub struct Ended<'a> {
    nodes: core::iter::Enumerate<core::slice::Iter<'a, Node>>,
    bottom: usize,
    min_area: u32,
}

impl Iterator for Ended<'_> {
    type Item = Blob;

    #[inline(always)]
    fn next(&mut self) -> Option<Blob> {
        let has_ended = |&(run, node): &(usize, &Node)| {
            (node.parent, node.heir) == (run as u16, NO_HEIR) && node.part.area >= self.min_area
        };
        self.nodes.find(has_ended).map(|(_, node)| node.part.ended(self.bottom))
    }
}
