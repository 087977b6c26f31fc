//! What is measured of a blob.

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

/// The same, of the part of a blob that has been seen. Its bottom is the row that was seen last.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed(4))]
pub(super) struct Part {
    row_sum: u64,
    column_sum: u64,
    pub(super) area: u32,
    /// The row of the first pixel in the high half, and its column in the low one.
    first: u32,
    left: u16,
    /// The column after the rightmost.
    end: u16,
}

impl Part {
    /// With sides of 16 bits, no product here passes 32.
    #[inline(always)]
    pub(super) fn of_run(row: u32, [start, end]: [u16; 2]) -> Self {
        let (first, length) = (u32::from(start), u32::from(end - start));
        Self {
            row_sum: (row * length).into(),
            column_sum: ((first + u32::from(end) - 1) * length / 2).into(),
            area: length,
            first: (row << 16) | first,
            left: start,
            end,
        }
    }

    #[inline(always)]
    pub(super) fn absorb(&mut self, other: &Self) {
        self.row_sum += other.row_sum;
        self.column_sum += other.column_sum;
        self.area += other.area;
        self.first = self.first.min(other.first);
        self.left = self.left.min(other.left);
        self.end = self.end.max(other.end);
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
            column_sum: self.column_sum,
        }
    }
}
