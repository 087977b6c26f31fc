//! Tours over kinds below 128, each tested from its four corners.
//!
//! Take a kind as a set of one bit, and sum sets by XOR. A cell keeps the sum of both diagonals
//! from the top of the board down to it. The four corners of a tour then add up to the sum of its
//! cells, but for the top and the bottom one. A kind met twice cancels, so the tour is good just
//! if that sum has as many bits as the tour has cells.

use super::Tour;
use crate::checked::Checked;
use crate::error::Bug;
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};

pub(super) const KINDS: u16 = 128;

/// In halves, because a `u128` may need more alignment than an arena gives.
type Set = [u64; 2];

pub(super) const fn plan(cells: usize) -> Plan {
    Plan::NEW.list::<Set>(cells)
}

#[inline(always)]
pub(super) fn longest(kinds: Grid<u16>, mut arena: Arena) -> Result<Option<Tour>, Bug> {
    let (height, width) = (kinds.height(), kinds.width());
    let sums = diagonal_sums(kinds, arena.take(height * width)?)?;
    // A tour of 2 × span cells fills a square of span + 1 rows and columns.
    for span in (2..height.min(width).min(usize::from(KINDS) / 2 + 1)).rev() {
        for right in 1..span {
            let left = span - right;
            for row in 0..height - span {
                let corners = |down: usize, column: usize| {
                    sums.part((row + down) * width + column..)?.part(..width - span)
                };
                let ends = corners(0, left)?.iter().zip(corners(span, right)?);
                let sides = corners(left, 0)?.iter().zip(corners(right, span)?);
                for (column, ((a, b), (c, d))) in ends.zip(sides).enumerate() {
                    let between = xor(xor(*a, *b), xor(*c, *d));
                    if size(between) != 2 * span - 2 {
                        continue;
                    }
                    let top = Position { row, column: column + left };
                    let bottom = kinds.at(row + span, column + right)?;
                    if size(xor(between, xor(one(kinds.at(row, top.column)?), one(bottom))))
                        == 2 * span
                    {
                        return Ok(Some(Tour { top, right, left }));
                    }
                }
            }
        }
    }
    Ok(None)
}

#[inline(always)]
fn diagonal_sums<'a>(kinds: Grid<u16>, sums: &'a mut [Set]) -> Result<&'a [Set], Bug> {
    let (height, width) = (kinds.height(), kinds.width());
    sums.fill([0; 2]);
    // Each diagonal starts in the top row or at a side, and runs down to the right or the left.
    for (step, side) in [(1, 0), (-1, width - 1)] {
        let starts = (0..width).map(|column| (0, column)).chain((1..height).map(|row| (row, side)));
        for (mut row, mut column) in starts {
            let mut sum = [0; 2];
            while row < height && column < width {
                sum = xor(sum, one(kinds.at(row, column)?));
                let cell = sums.at_mut(row * width + column)?;
                *cell = xor(*cell, sum);
                (row, column) = (row + 1, column.wrapping_add_signed(step));
            }
        }
    }
    Ok(sums)
}

#[inline(always)]
fn one(kind: u16) -> Set {
    [u64::from(kind < 64) << (kind % 64), u64::from(kind >= 64) << (kind % 64)]
}

#[inline(always)]
fn xor(a: Set, b: Set) -> Set {
    [a[0] ^ b[0], a[1] ^ b[1]]
}

#[inline(always)]
fn size(set: Set) -> usize {
    (set[0].count_ones() + set[1].count_ones()) as usize
}
