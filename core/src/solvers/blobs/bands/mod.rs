//! The blobs of a whole image, from a *band* of rows at a time.
//!
//! A [`Scanner`](super::Scanner) branches on whether each run starts, joins or ends a blob, and a
//! processor often mispredicts that. Here each step is one loop over all the runs of a band, with hardly
//! a branch: [`band`] reads the runs, [`link`] labels them, and [`tally`] measures their blobs.
//!
//! A band's last row is not measured, since it is read again as the first of the next. The blobs that
//! reach it are carried over, and every other has ended. The last band ends in a row of background, below
//! the image.
//!
//! ```text
//! band 1         # . # . # .
//! band 1         # # # . . .     the blob on the right has ended
//! bands 1 and 2  # . # . . #     two blobs are carried, of which the left has two runs here
//! band 2         . . # # # #
//! ```

mod band;
mod link;
mod tally;

use core::ops::ControlFlow;

use super::blob::Blob;
use super::mask::Mask;
use super::runs::Connectivity;
use crate::checked::Checked;
use crate::cpu::dispatch;
use crate::error::Error;
use crate::scratch::{Arena, Plan};
use band::Reader;
use tally::{Carry, Tally};

/// The scratch for bands, or [`Error::TooLarge`] if the image is too wide for them.
#[inline]
pub(super) const fn scratch_size(width: usize) -> Result<usize, Error> {
    if width > band::MAX_WIDTH {
        return Err(Error::TooLarge);
    }
    let (plan, runs) = (Carry::plan(Reader::plan(Plan::NEW, width), width), band::capacity(width));
    plan.list::<u16>(runs).list::<Tally>(runs).bytes()
}

/// As [`super::find`].
pub(super) fn find<B>(
    mask: Mask,
    connectivity: Connectivity,
    min_area: u32,
    scratch: &mut [u8],
    mut each: impl FnMut(Blob) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    let (width, runs) = (mask.width(), band::capacity(mask.width()));
    let mut arena = Arena::new(scratch, scratch_size(width)?)?;
    let (mut reader, mut carry) = (Reader::new(mask, &mut arena)?, Carry::new(width, &mut arena)?);
    // `list` holds the forks, and then the roots.
    let (list, tallies) = (arena.take(runs)?, arena.take(runs)?);
    while let Some(mut band) = reader.next_band()? {
        link::link(&mut band, connectivity, list)?;
        carry.link(&mut band)?;
        let roots = link::label(band.runs.part_mut(..band.count)?, list)?;
        let tallies = tallies.part_mut(..roots.len())?;
        dispatch(
            #[inline(always)]
            || tally::measure(&band, roots, tallies),
        )?;
        carry.add_to(&band, tallies)?;
        // In reverse, the blobs are in the order of their last runs, as `find` promises.
        let ended = carry.keep(&band, tallies)?.iter().rev();
        for Tally { part, root } in ended.filter(|tally| tally.part.area >= min_area) {
            let bottom = band.layout.row(band.runs.at(*root as usize)?.start);
            if let flow @ ControlFlow::Break(_) = each(part.ended(bottom as usize)) {
                return Ok(flow);
            }
        }
    }
    Ok(ControlFlow::Continue(()))
}
