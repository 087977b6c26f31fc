//! An image as its owner stores it, and its rows as words of one bit a pixel.

use core::ops::RangeInclusive;

use crate::checked::{Checked, padded};
use crate::cpu::{TUNED, Word, bitmask};
use crate::error::{Bug, Error, require};
use crate::grid::Grid;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 65_535;

/// The pixels of a word.
pub(super) const BITS: usize = Word::BITS as usize;

/// How the pixels of a row are packed into bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Packing {
    /// One pixel a byte.
    Bytes,
    /// Eight pixels a byte, the leftmost in the lowest bit, as in XBM.
    LowBitFirst,
    /// Eight pixels a byte, the leftmost in the highest bit, as in PBM.
    HighBitFirst,
}

impl Packing {
    /// The bytes that hold `width` pixels.
    pub const fn row_bytes(self, width: usize) -> usize {
        match self {
            Self::Bytes => width,
            Self::LowBitFirst | Self::HighBitFirst => width.div_ceil(8),
        }
    }
}

/// How pixels are stored, and which values are foreground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    packing: Packing,
    /// The foreground is from `low` to `low + span`.
    low: u8,
    span: u8,
}

impl Format {
    /// Any pixel but 0 is foreground.
    pub const fn new(packing: Packing) -> Self {
        Self { packing, low: 1, span: 254 }
    }

    /// The pixels within `values` are foreground, as with `200..=255` for the bright parts of a grey
    /// image. A bit is 0 or 1, so `0..=0` makes the clear bits the foreground.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the range is empty; or, for bits, unless it holds just one of 0 and 1.
    #[inline]
    pub fn with_foreground(packing: Packing, values: RangeInclusive<u8>) -> Result<Self, Error> {
        let (low, high) = values.into_inner();
        require(low <= high, "the range of foreground values is empty")?;
        let has_one_bit = low == 1 || high == 0;
        require(
            packing == Packing::Bytes || has_one_bit,
            "the foreground must be just one of 0 and 1",
        )?;
        Ok(Self { packing, low, span: high - low })
    }

    pub(super) const fn packing(self) -> Packing {
        self.packing
    }

    /// Gives a row as words from the left, with a bit set for each foreground pixel, the leftmost
    /// lowest. The last word reaches past the row, so that every run ends within a word.
    #[inline(always)]
    pub(super) fn for_each_word(
        self,
        row: &[u8],
        width: usize,
        mut visit: impl FnMut(Word) -> Result<(), Bug>,
    ) -> Result<(), Bug> {
        let (whole, rest) = (width / BITS, width % BITS);
        let last = if self.packing == Packing::Bytes {
            let (words, last) = row.split_at_checked(whole * BITS).ok_or(Bug)?;
            for pixels in words.as_chunks::<BITS>().0 {
                visit(self.word_of_bytes(pixels))?;
            }
            match row.last_chunk::<BITS>() {
                _ if rest == 0 => 0,
                // It is quicker to read some pixels again than to copy the last few.
                Some(pixels) if TUNED => self.word_of_bytes(pixels) >> (BITS - rest),
                _ => self.word_of_bytes(last),
            }
        } else {
            let (words, last) = row.split_at_checked(whole * BITS / 8).ok_or(Bug)?;
            for &pixels in words.as_chunks().0 {
                visit(self.word_of_bits(Word::from_le_bytes(pixels)))?;
            }
            self.word_of_bits(
                last.iter().rev().fold(0, |word, &byte| (word << 8) | Word::from(byte)),
            )
        };
        visit(last & ((1 << rest) - 1))
    }

    #[inline(always)]
    fn word_of_bytes(self, pixels: &[u8]) -> Word {
        let is_foreground = |pixel: u8| pixel.wrapping_sub(self.low) <= self.span;
        if TUNED {
            let pixels: [u8; 64] = padded(pixels);
            bitmask(|i| is_foreground(pixels[i])) as Word
        } else {
            pixels.iter().rev().fold(0, |word, &pixel| 2 * word + Word::from(is_foreground(pixel)))
        }
    }

    #[inline(always)]
    fn word_of_bits(self, word: Word) -> Word {
        let word = if self.low == 0 { !word } else { word };
        if self.packing == Packing::HighBitFirst { word.reverse_bits().swap_bytes() } else { word }
    }
}

/// A borrowed image, whose pixels are each foreground or background.
#[derive(Clone, Copy, Debug)]
pub struct Mask<'a> {
    bytes: Grid<'a, u8>,
    width: usize,
    format: Format,
}

impl<'a> Mask<'a> {
    /// An image of `height` by `width` pixels, whose rows start `stride` bytes apart. Bits and bytes
    /// past the end of a row may hold anything.
    ///
    /// # Errors
    /// As [`Grid::with_stride`].
    #[inline]
    pub fn new(
        data: &'a [u8],
        height: usize,
        width: usize,
        stride: usize,
        format: Format,
    ) -> Result<Self, Error> {
        let bytes = Grid::with_stride(data, height, format.packing.row_bytes(width), stride)?;
        Ok(Self { bytes, width, format })
    }

    /// The number of rows.
    pub const fn height(&self) -> usize {
        self.bytes.height()
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        self.width
    }

    pub(super) const fn format(&self) -> Format {
        self.format
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> Result<&'a [u8], Bug> {
        self.bytes.row(row)
    }

    /// Writes the words of a row into `line`. A row outside the image is all background.
    #[inline(always)]
    pub(crate) fn load(&self, row: usize, line: &mut [Word]) -> Result<(), Bug> {
        if row >= self.height() {
            line.fill(0);
            return Ok(());
        }
        let mut index = 0;
        self.format.for_each_word(
            self.row(row)?,
            self.width,
            #[inline(always)]
            |word| {
                *line.at_mut(index)? = word;
                index += 1;
                Ok(())
            },
        )
    }
}
