//! The blobs that are still open, each in a slot that is used again once it has ended or been merged.

use core::ops::Range;

use super::blob::Part;
use crate::checked::Checked;
use crate::cpu::TUNED;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Slot {
    pub(super) part: Part,
    /// The slot that this one has been merged into, or else itself.
    pub(super) parent: u16,
    /// The mark that `join` gave the last run that was added.
    pub(super) last_run: u16,
}

/// A row needs a slot for each blob above it, and one for each of its runs that touches none. Each of
/// those has a column of its own, so there are as many slots as columns.
pub(super) struct Pool<'a> {
    pub(super) slots: &'a mut [Slot],
    /// The first `free` are the free slots.
    indices: &'a mut [u16],
    free: usize,
    /// Places in `indices`. Within a row they follow the free slots, and hold those that have been
    /// given up. Between rows they lie among the free slots, and hold those whose blobs have ended.
    retired: Range<usize>,
}

impl<'a> Pool<'a> {
    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<Slot>(width).list::<u16>(width)
    }

    #[inline(always)]
    pub(super) fn new(width: usize, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let (slots, indices) = (arena.take(width)?, arena.take(width)?);
        indices.iter_mut().enumerate().for_each(|(index, slot)| *slot = index as u16);
        Ok(Self { slots, indices, free: width, retired: width..width })
    }

    /// Forgets which blobs ended in the last row.
    #[inline(always)]
    pub(super) const fn start_row(&mut self) {
        self.retired = self.free..self.free;
    }

    #[inline(always)]
    pub(super) fn open(&mut self, part: Part, last_run: u16) -> Result<u16, Bug> {
        self.free = self.free.wrapping_sub(1);
        let slot = self.indices.at(self.free)?;
        *self.slots.at_mut(slot.into())? = Slot { part, parent: slot, last_run };
        Ok(slot)
    }

    /// Retires a slot if it `is_spent`, with no branch. There is room for the write either way, since
    /// some slot of the row above is still open.
    #[inline(always)]
    pub(super) fn retire_if(&mut self, is_spent: bool, slot: u16) -> Result<(), Bug> {
        *self.indices.at_mut(self.retired.end)? = slot;
        self.retired.end += usize::from(is_spent);
        Ok(())
    }

    /// Frees every retired slot, and gives its [`Slot::last_run`] to `visit`.
    ///
    /// Those that were not merged stay in `retired`, in order, by Lomuto's partition. That needs no
    /// branch, and works in place since `ended.end <= free <= index`.
    #[inline(always)]
    pub(super) fn end_row(&mut self, mut visit: impl FnMut(u16)) -> Result<(), Bug> {
        let (mut free, mut ended) = (self.free, self.free..self.free);
        for index in self.retired.clone() {
            let slot = self.indices.at(index)?;
            *self.indices.at_mut(free)? = self.indices.at(ended.end)?;
            *self.indices.at_mut(ended.end)? = slot;
            let Slot { parent, last_run, .. } = self.slots.at(slot.into())?;
            ended.end += usize::from(parent == slot);
            visit(last_run);
            free += 1;
        }
        (self.free, self.retired) = (free, ended);
        Ok(())
    }

    /// Between rows, the places in `indices` of the blobs that have ended.
    #[inline(always)]
    pub(super) fn ended(&self) -> Range<usize> {
        self.retired.clone()
    }

    /// The blob at one of those places.
    #[inline(always)]
    pub(super) fn part(&self, index: usize) -> Option<&Part> {
        Some(&self.slots.get(usize::from(*self.indices.get(index)?))?.part)
    }

    /// The slot that now holds the blob of `slot`. The path to it is halved.
    #[inline(always)]
    pub(super) fn root(&mut self, mut slot: u16) -> Result<u16, Bug> {
        if TUNED {
            // One step nearly always arrives, and whether it is needed is hard to predict.
            slot = self.slots.at(slot.into())?.parent;
        }
        while let parent = self.slots.at(slot.into())?.parent
            && parent != slot
        {
            let grandparent = self.slots.at(parent.into())?.parent;
            self.slots.at_mut(slot.into())?.parent = grandparent;
            slot = grandparent;
        }
        Ok(slot)
    }

    /// Merges the blob of `slot` into that of `root`, unless they are one.
    #[inline]
    pub(super) fn merge(&mut self, slot: u16, root: u16) -> Result<(), Bug> {
        let child = self.root(slot)?;
        if child == root {
            return Ok(());
        }
        let Slot { part, .. } = self.slots.at(child.into())?;
        self.slots.at_mut(child.into())?.parent = root;
        self.slots.at_mut(root.into())?.part.absorb(&part);
        self.retire_if(true, child)
    }
}
