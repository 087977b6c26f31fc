//! Two rows of the map at a time.
//!
//! Two open cells in one column of a strip are always joined. So what is joined within a strip
//! forms *blocks* that lie side by side like the runs of one row, and on most maps there are about
//! as many. What one word holds of a block is a *piece*.

use super::map::Map;
use super::runs;
use crate::bits::{self, take_lowest};
use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// 64 columns of a strip.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Word {
    /// For each row, the open cells that have an open neighbour, and the *lone* ones, which have
    /// none and are in no block.
    pub(super) open: [u64; 2],
    pub(super) lone: [u64; 2],
    /// The columns whose block goes on to the left.
    linked: u64,
    /// The columns in which a block touches the strip above.
    pub(super) touching: u64,
    /// For each piece and each block above that it touches, the first column in which it does.
    pub(super) contacts: u64,
}

pub(super) struct Strip<'a> {
    pub(super) words: &'a mut [Word],
    /// The open cells of its two rows and of the row below, each with a word of walls after it.
    lines: &'a mut [u64],
}

impl<'a> Strip<'a> {
    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<Word>(runs::words(width)).table::<u64>(3, runs::words(width) + 1)
    }

    #[inline(always)]
    pub(super) fn new(width: usize, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let words = runs::words(width);
        Ok(Self { words: arena.take(words)?, lines: arena.take(3 * (words + 1))? })
    }

    /// Moves down to the next strip, or back to strip 0.
    #[inline(never)]
    pub(super) fn load(&mut self, map: &Map, strip: usize) -> Result<(), Bug> {
        if strip == 0 {
            bytemuck::fill_zeroes(self.words);
            self.lines.fill(0);
        }
        let count = self.words.len();
        let (tops, rest) = self.lines.split_at_mut_checked(count + 1).ok_or(Bug)?;
        let (bottoms, belows) = rest.split_at_mut_checked(count + 1).ok_or(Bug)?;
        map.load(2 * strip, tops.part_mut(..count)?)?;
        map.load(2 * strip + 1, bottoms.part_mut(..count)?)?;
        map.load(2 * strip + 2, belows.part_mut(..count)?)?;
        let (mut top, mut bottom) = (Line::default(), Line::default());
        for (i, word) in self.words.iter_mut().enumerate() {
            top = top.next(tops.at(i)?, tops.at(i + 1)?);
            bottom = bottom.next(bottoms.at(i)?, bottoms.at(i + 1)?);
            *word = word.below(top, bottom, belows.at(i)?);
        }
        Ok(())
    }
}

/// One word of a row: the cells that are open, and those whose left or right neighbour is.
#[derive(Clone, Copy, Default)]
struct Line {
    open: u64,
    left: u64,
    right: u64,
}

impl Line {
    /// The word that follows this one, given the one `after` that too.
    #[inline(always)]
    const fn next(self, open: u64, after: u64) -> Self {
        Self { open, left: (open << 1) + (self.open >> 63), right: (open >> 1) + (after << 63) }
    }
}

/// Three columns of a piece.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) first: usize,
    /// The first that touches the strip above, or else the last.
    pub(super) anchor: usize,
    pub(super) last: usize,
}

impl Word {
    /// The same columns of the next strip, from its rows and the open cells `beneath` them.
    #[inline(always)]
    const fn below(&self, top: Line, bottom: Line, beneath: u64) -> Self {
        let open = [
            top.open & (self.open[1] | top.left | top.right | bottom.open),
            bottom.open & (top.open | bottom.left | bottom.right | beneath),
        ];
        let linked = (top.open & top.left) | (bottom.open & bottom.left);
        let touching = top.open & self.open[1];
        // A contact is a new one wherever a block has ended since the last, above or here.
        let contacts = next_of(!(linked & self.linked) | 1, touching);
        Self { open, lone: [top.open ^ open[0], bottom.open ^ open[1]], linked, touching, contacts }
    }

    #[inline(always)]
    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let (mut firsts, mut anchors, mut lasts) = (self.firsts(), self.anchors(), self.lasts());
        core::iter::from_fn(move || {
            (firsts != 0).then(|| Piece {
                first: take_lowest(&mut firsts),
                anchor: take_lowest(&mut anchors),
                last: take_lowest(&mut lasts),
            })
        })
    }

    /// The [`Piece::anchor`] of each piece.
    #[inline(always)]
    pub(super) fn anchors(&self) -> u64 {
        next_of(self.firsts(), self.touching | self.lasts())
    }

    /// Whether the first piece is of a block that started in an earlier word.
    #[inline(always)]
    pub(super) fn continues(&self) -> bool {
        self.linked & 1 == 1
    }

    /// The open cells of a piece and of all before it.
    #[inline(always)]
    pub(super) fn cells_through(&self, piece: Piece) -> u32 {
        let [top, bottom] = self.open.map(|open| bits::count(open << (63 - piece.last % 64)));
        (top + bottom) as u32
    }

    #[inline(always)]
    fn firsts(&self) -> u64 {
        (self.open[0] | self.open[1]) & !(self.linked & !1)
    }

    #[inline(always)]
    fn lasts(&self) -> u64 {
        (self.open[0] | self.open[1]) & !(self.linked >> 1)
    }
}

/// For each bit of `from`, the first of the `stops` at or above it: a carry runs on until then.
#[inline(always)]
const fn next_of(from: u64, stops: u64) -> u64 {
    ((!stops).wrapping_add(from & !stops) | from) & stops
}
