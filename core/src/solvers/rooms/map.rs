//! The map as its owner stores it. To [`blobs`](crate::solvers::blobs), its open cells are the foreground.

use crate::cpu::{Word, dispatch_with};
use crate::error::{Bug, Error};
use crate::solvers::blobs::{Format, Mask, Packing};

/// Which cells are walls. The others are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    /// A clear bit, or a byte of 0.
    Zero,
    /// A set bit, or any byte but 0.
    NonZero,
}

/// A borrowed map of walls and open cells.
#[derive(Clone, Copy, Debug)]
pub struct Map<'a> {
    open: Mask<'a>,
}

impl<'a> Map<'a> {
    /// A map of `height` by `width` cells, whose rows start `stride` bytes apart. Bits and bytes
    /// past the end of a row may hold anything.
    ///
    /// # Errors
    /// As [`Grid::with_stride`](crate::Grid::with_stride).
    pub fn new(
        data: &'a [u8],
        height: usize,
        width: usize,
        stride: usize,
        packing: Packing,
        wall: Wall,
    ) -> Result<Self, Error> {
        let open = if wall == Wall::Zero { 1..=u8::MAX } else { 0..=0 };
        Mask::new(data, height, width, stride, Format::with_foreground(packing, open)?)
            .map(|open| Self { open })
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.open.height()
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.open.width()
    }

    /// Sets a bit of `line` for each open cell of a row. Outside the map, all are walls.
    #[inline(never)]
    pub(super) fn load(&self, row: usize, line: &mut [Word]) -> Result<(), Bug> {
        dispatch_with(
            #[inline(always)]
            |vectors| self.open.load(vectors, row, line),
        )
    }
}

/// The open cells are the foreground, so the rooms are its 4-connected blobs.
impl<'a> From<Map<'a>> for Mask<'a> {
    fn from(map: Map<'a>) -> Self {
        map.open
    }
}
