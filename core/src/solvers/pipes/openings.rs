//! From the types of 64 cells to the sets of those that open each way.

use crate::cpu::bitmask;

/// Of 64 cells, those that open each way.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Openings {
    pub(super) up: u64,
    pub(super) down: u64,
    pub(super) left: u64,
    pub(super) right: u64,
}

impl Openings {
    /// The openings of the cells in `within`. The other cells have none, whatever their types.
    ///
    /// Each bit of the types is gathered into a word, and this table is then read for all 64 cells
    /// at once:
    ///
    /// ```text
    /// type  pipe  four two one  up down left right
    ///   0           0   0   0
    ///   1    ┼      0   0   1    x   x    x    x
    ///   2    │      0   1   0    x   x
    ///   3    ─      0   1   1             x    x
    ///   4    └      1   0   0    x             x
    ///   5    ┌      1   0   1        x         x
    ///   6    ┐      1   1   0        x    x
    ///   7    ┘      1   1   1    x        x
    /// ```
    #[inline(always)]
    pub(super) fn new(types: &[u8; 64], within: u64) -> Self {
        let [one, two, corners] = [having(types, 1), having(types, 2), having(types, 4)];
        let [one, two, corners] = [one & within, two & within, corners & within];
        let vertical = !corners & (one ^ two); // types 1 and 2
        let horizontal = !corners & one; // types 1 and 3
        Self {
            up: vertical | (corners & !(one ^ two)),  // and 4 and 7
            down: vertical | (corners & (one ^ two)), // and 5 and 6
            left: horizontal | (corners & two),       // and 6 and 7
            right: horizontal | (corners & !two),     // and 4 and 5
        }
    }
}

/// The cells whose type has `bit` set.
#[inline]
fn having(types: &[u8; 64], bit: u8) -> u64 {
    bitmask(|cell| types[cell] & bit != 0)
}
