//! The map as its owner stores it, and its rows as words of open cells.

use crate::checked::{copy, padded};
use crate::cpu::bitmask;
use crate::error::{Bug, Error};
use crate::grid::Grid;

/// How the cells of a row are packed into bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Packing {
    /// One cell a byte.
    Bytes,
    /// Eight cells a byte, the leftmost in the lowest bit, as in XBM.
    LowBitFirst,
    /// Eight cells a byte, the leftmost in the highest bit, as in PBM.
    HighBitFirst,
}

impl Packing {
    /// The bytes that hold `width` cells.
    pub const fn row_bytes(self, width: usize) -> usize {
        match self {
            Self::Bytes => width,
            Self::LowBitFirst | Self::HighBitFirst => width.div_ceil(8),
        }
    }
}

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
    bytes: Grid<'a, u8>,
    width: usize,
    packing: Packing,
    wall: Wall,
}

impl<'a> Map<'a> {
    /// A map of `height` by `width` cells, whose rows start `stride` bytes apart. Bits and bytes
    /// past the end of a row may hold anything.
    ///
    /// # Errors
    /// As [`Grid::with_stride`].
    pub fn new(
        data: &'a [u8],
        height: usize,
        width: usize,
        stride: usize,
        packing: Packing,
        wall: Wall,
    ) -> Result<Self, Error> {
        let bytes = Grid::with_stride(data, height, packing.row_bytes(width), stride)?;
        Ok(Self { bytes, width, packing, wall })
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.bytes.height()
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.width
    }

    /// Sets a bit of `open` for each open cell of a row, and clears the rest. Past the last row, all
    /// are walls.
    #[inline(never)]
    pub(super) fn load(&self, row: usize, open: &mut [u64]) -> Result<(), Bug> {
        if row >= self.height() {
            open.fill(0);
            return Ok(());
        }
        let bytes = self.bytes.row(row)?;
        let flip = if self.wall == Wall::Zero { 0 } else { u64::MAX };
        if self.packing == Packing::Bytes {
            for (word, cells) in open.iter_mut().zip(bytes.chunks(64)) {
                let cells: [u8; 64] = padded(cells);
                *word = bitmask(|cell| cells[cell] != 0) ^ flip;
            }
        } else {
            copy(bytes, bytemuck::try_cast_slice_mut(open).map_err(|_| Bug)?);
            open.iter_mut().for_each(|word| *word = u64::from_le(*word));
            if (self.packing, self.wall) != (Packing::LowBitFirst, Wall::Zero) {
                for word in &mut *open {
                    let is_reversed = self.packing == Packing::HighBitFirst;
                    *word =
                        flip ^ if is_reversed { word.reverse_bits().swap_bytes() } else { *word };
                }
            }
        }
        *open.last_mut().ok_or(Bug)? &= u64::MAX >> (self.width.wrapping_neg() % 64);
        Ok(())
    }
}
