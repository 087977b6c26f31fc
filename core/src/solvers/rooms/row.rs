//! A row of cells that know their rooms.

use super::runs;
use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// The cells that one vector holds.
pub(super) const LANES: usize = 8;

/// A room as one of its cells knows it. A wall has 0 for both.
#[derive(Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Label {
    /// What tells it from the other rooms nearby.
    pub(super) name: u32,
    pub(super) size: u32,
}

/// Cells count from 1: both lists have a wall before the first, and after the last.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) names: &'a mut [u32],
    pub(super) sizes: &'a mut [u32],
}

impl<'a> Row<'a> {
    /// Whole words of the map, which reach a vector past the last cell, and room to align the first.
    const fn length(width: usize) -> usize {
        LANES + 64 * runs::words(width + LANES)
    }

    pub(super) const fn plan(plan: Plan, rows: usize, width: usize) -> Plan {
        plan.table::<Label>(rows, Self::length(width))
    }

    /// Makes this a row of walls, in memory from `arena`. Its first cell is aligned, so that few
    /// vectors straddle a cache line.
    #[inline(never)]
    pub(super) fn place(&mut self, width: usize, arena: &mut Arena<'a>) -> Result<(), Bug> {
        for list in [&mut self.names, &mut self.sizes] {
            let all = arena.take::<u32>(Self::length(width))?;
            *list = all.part_mut((all.as_ptr().addr() / 4 + 1).wrapping_neg() % LANES..)?;
        }
        self.clear();
        Ok(())
    }

    /// Makes every cell a wall.
    #[inline(never)]
    pub(super) fn clear(&mut self) {
        self.names.fill(0);
        self.sizes.fill(0);
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: usize) -> Result<Label, Bug> {
        Ok(Label { name: self.names.at(cell)?, size: self.sizes.at(cell)? })
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: usize, label: Label) -> Result<(), Bug> {
        (*self.names.at_mut(cell)?, *self.sizes.at_mut(cell)?) = (label.name, label.size);
        Ok(())
    }
}
