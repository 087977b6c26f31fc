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

/// What has been measured of the part of a blob that has been seen. Its bottom is the row that was seen last.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed(4))]
pub(super) struct Part {
    row_sum: u64,
    /// The sum of `2 * column + 1`, which for a run is `end² - start²`.
    odd_sum: u64,
    pub(super) area: u32,
    // `left` and `end` change with every run. Side by side, one would be loaded together with the
    // other, which stalls a processor that has just stored them apart. So `first` lies between them.
    top: u16,
    left: u16,
    /// The column of the first pixel.
    first: u16,
    /// The column after the rightmost.
    end: u16,
}

impl Part {
    /// A part with no pixels. Adding any run replaces its first pixel and its box.
    pub(super) const EMPTY: Self =
        Self { row_sum: 0, odd_sum: 0, area: 0, top: !0, left: !0, first: !0, end: 0 };

    #[inline(always)]
    pub(super) fn of_run(row: u32, start: u16, end: u16) -> Self {
        // No product passes 32 bits.
        let length = u32::from(end) - u32::from(start);
        Self {
            row_sum: (row * length).into(),
            odd_sum: ((u32::from(start) + u32::from(end)) * length).into(),
            area: length,
            top: row as u16,
            left: start,
            first: start,
            end,
        }
    }

    /// Adds a run that comes after the first pixel.
    #[inline(always)]
    pub(super) fn add_run(&mut self, row: u32, start: u16, end: u16) {
        debug_assert!((row, start) > (self.top.into(), self.first));
        self.add_later(&Self::of_run(row, start, end));
    }

    /// Adds a run that comes before every pixel so far.
    #[inline(always)]
    pub(super) fn add_first_run(&mut self, row: u32, start: u16, end: u16) {
        debug_assert!((row, start) < (self.top.into(), self.first));
        (self.top, self.first) = (row as u16, start);
        self.add_later(&Self::of_run(row, start, end));
    }

    #[inline(always)]
    pub(super) fn absorb(&mut self, other: &Self) {
        let place = |part: &Self| (u32::from(part.top) << 16) | u32::from(part.first);
        let first = place(self).min(place(other));
        (self.top, self.first) = ((first >> 16) as u16, first as u16);
        self.add_later(other);
    }

    #[inline(always)]
    fn add_later(&mut self, other: &Self) {
        self.row_sum += other.row_sum;
        self.odd_sum += other.odd_sum;
        self.area += other.area;
        (self.left, self.end) = (self.left.min(other.left), self.end.max(other.end));
    }

    #[inline(always)]
    pub(super) fn ended(&self, bottom: usize) -> Blob {
        let (top, column) = (self.top.into(), self.first.into());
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
