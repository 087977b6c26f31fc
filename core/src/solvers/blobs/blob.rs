//! What is measured of a blob.

use crate::cpu::TUNED;
use crate::grid::Position;

/// A set of foreground pixels that are connected, and that no other foreground pixel touches.
///
/// Its centre is at row `row_sum / area` and column `column_sum / area`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blob {
    /// How many pixels it has.
    pub area: u32,
    /// Its first pixel in reading order.
    pub first: Position,
    /// The top left corner of its bounding box.
    pub top_left: Position,
    /// The bottom right corner, which is inside the box.
    pub bottom_right: Position,
    /// The sum of its pixels' rows.
    pub row_sum: u64,
    /// The sum of their columns.
    pub column_sum: u64,
}

/// One row, or on the tuned path several in which the pixels are the same.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub(super) top: u32,
    pub(super) repeats: u32,
}

impl Band {
    #[inline(always)]
    pub(super) const fn height(self) -> u32 {
        if TUNED { 1 + self.repeats } else { 1 }
    }

    #[inline(always)]
    const fn row_sum(self) -> u32 {
        self.top * self.height() + self.height() * (self.height() - 1) / 2
    }
}

/// What has been measured of the part of a blob that has been seen. Its bottom is the row that was seen last.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed(4))]
pub(super) struct Part {
    row_sum: u64,
    /// The sum of `2 * column + 1`, which for a run is `end² - start²`.
    odd_sum: u64,
    pub(super) area: u32,
    /// The row of the first pixel in the high half, and its column in the low one.
    first: u32,
    left: u16,
    /// The column after the rightmost.
    end: u16,
}

impl Part {
    /// That of a run in each row of a band.
    #[inline(always)]
    pub(super) fn of_run(band: Band, start: u16, end: u16) -> Self {
        let length = u32::from(end) - u32::from(start);
        // In one row, no product passes 32 bits.
        let times =
            |a: u32, b: u32| if TUNED { u64::from(a) * u64::from(b) } else { (a * b).into() };
        Self {
            row_sum: times(band.row_sum(), length),
            odd_sum: times((u32::from(start) + u32::from(end)) * length, band.height()),
            area: length * band.height(),
            first: (band.top << 16) | u32::from(start),
            left: start,
            end,
        }
    }

    #[inline(always)]
    pub(super) fn absorb(&mut self, other: &Self) {
        self.row_sum += other.row_sum;
        self.odd_sum += other.odd_sum;
        self.area += other.area;
        self.first = self.first.min(other.first);
        (self.left, self.end) = (self.left.min(other.left), self.end.max(other.end));
    }

    #[inline(always)]
    pub(super) fn ended(&self, bottom: usize) -> Blob {
        let (top, column) = ((self.first >> 16) as usize, (self.first & 0xFFFF) as usize);
        Blob {
            area: self.area,
            first: Position { row: top, column },
            top_left: Position { row: top, column: self.left.into() },
            bottom_right: Position { row: bottom, column: usize::from(self.end) - 1 },
            row_sum: self.row_sum,
            column_sum: (self.odd_sum - u64::from(self.area)) / 2,
        }
    }
}
