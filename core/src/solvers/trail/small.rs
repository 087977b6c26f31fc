//! The longest trail on a map of up to 8 by 8, with a set of cells in one word.

use crate::bits::board::{LEFT_EDGE, RIGHT_EDGE, rectangle};
use crate::bits::ones;
use crate::checked::Checked;
use crate::cpu::bitmask;
use crate::error::Bug;
use crate::grid::{Grid, Position};

/// The step up, down, left and right, as a difference of cell numbers.
const STEPS: [isize; 4] = [-8, 8, -1, 1];
/// The heights are stored with a spare row before and after, so every step can be read.
const MARGIN: usize = 8;

struct Board {
    heights: [u16; 64 + 2 * MARGIN],
    /// For each step, the cells from which it stays on the map.
    inside: [u64; 4],
    /// For each step, the cells from which it leads lower.
    downhill: [u64; 4],
}

#[inline(always)]
pub(super) fn longest(heights: Grid<u16>, depth: u16) -> Result<u32, Bug> {
    let all = rectangle(heights.height(), heights.width());
    let inside =
        [all & (all << 8), all & (all >> 8), all & !LEFT_EDGE, all & (all >> 1) & !RIGHT_EDGE];
    let mut board = Board { heights: [0; 64 + 2 * MARGIN], inside, downhill: [0; 4] };
    heights.copy_tile(Position { row: 0, column: 0 }, board.heights.part_mut(MARGIN..)?)?;
    board.downhill = board.steps_where(|here, next| next < here)?;
    let cuttable =
        board.steps_where(|here, next| (next >= here) & (next.wrapping_sub(here) < depth))?;
    let cells = board.heights.array::<64>(MARGIN)?;
    let top = cells.iter().fold(0, |top, &height| height.max(top));
    let peaks = all & bitmask(|cell| cells[cell] == top);

    // Layer i holds the cells at which a descent of i + 1 cells from a peak can end.
    let mut layers = heapless::Vec::<u64, 64>::new();
    let mut layer = peaks;
    while layer != 0 {
        layers.push(layer).map_err(|_| Bug)?;
        layer = board.descend(layer);
    }

    let mut best = layers.len() as u32;
    let mut tried = 0;
    for (i, &layer) in layers.iter().enumerate().rev() {
        for (step, cuttable) in STEPS.into_iter().zip(cuttable) {
            for last in ones(layer & !tried & cuttable) {
                let cut = last.wrapping_add_signed(step);
                let rest = 1 + board.longest_from(board.exits(cut, cells.at(last)?)?);
                if i as u32 + 1 + rest > best {
                    best =
                        best.max(board.longest_to(peaks, last, cut).map_or(0, |head| head + rest));
                }
            }
        }
        tried |= layer;
    }
    Ok(best)
}

impl Board {
    /// For each step, the cells at which the heights before and after it pass `test`.
    #[inline(always)]
    fn steps_where(&self, test: impl Fn(u16, u16) -> bool) -> Result<[u64; 4], Bug> {
        let here = self.heights.array::<64>(MARGIN)?;
        let mut cells = self.inside;
        for (cells, step) in cells.iter_mut().zip(STEPS) {
            let next = self.heights.array::<64>(MARGIN.wrapping_add_signed(step))?;
            *cells &= bitmask(|cell| test(here[cell], next[cell]));
        }
        Ok(cells)
    }

    /// The cells one step down from any of `cells`.
    #[inline(always)]
    fn descend(&self, cells: u64) -> u64 {
        let [up, down, left, right] = self.downhill;
        ((cells & up) >> 8) | ((cells & down) << 8) | ((cells & left) >> 1) | ((cells & right) << 1)
    }

    /// The neighbours of `cut` that are lower than it, once it is made one lower than `entry`.
    #[inline(always)]
    fn exits(&self, cut: usize, entry: u16) -> Result<u64, Bug> {
        let mut exits = 0;
        for (step, inside) in STEPS.into_iter().zip(self.inside) {
            let lower = self.heights.at((MARGIN + cut).wrapping_add_signed(step))?
                < entry.saturating_sub(1);
            exits |= (inside & (u64::from(lower) << cut)).rotate_left(step as u32);
        }
        Ok(exits)
    }

    #[inline(always)]
    fn longest_from(&self, mut cells: u64) -> u32 {
        let mut length = 0;
        while cells != 0 {
            (cells, length) = (self.descend(cells), length + 1);
        }
        length
    }

    /// The longest descent from a peak to `last` that keeps off `avoided`.
    #[inline(always)]
    fn longest_to(&self, peaks: u64, last: usize, avoided: usize) -> Option<u32> {
        let allowed = !(1 << avoided);
        let (mut cells, mut length, mut longest) = (peaks & allowed, 1, None);
        while cells != 0 {
            longest = if (cells >> last) & 1 == 1 { Some(length) } else { longest };
            (cells, length) = (self.descend(cells) & allowed, length + 1);
        }
        longest
    }
}
