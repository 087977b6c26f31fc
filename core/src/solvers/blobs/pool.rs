//! The blobs that are still open, each in a slot that is used again once it has ended or been merged.
//!
//! The other slots are in two linked lists. Those that a row gives up are *retired*: they are still read,
//! so they become *free* only when the next row starts.

use core::hint::select_unpredictable;

use super::blob::Part;
use crate::checked::Checked;
use crate::cpu::TUNED;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// A slot that holds no blob. It leads the list of retired slots, so there is always one to append to.
const HEAD: usize = 0;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Slot {
    pub(super) part: Part,
    /// The slot that this one has been merged into, or else itself.
    pub(super) parent: u16,
    /// While the blob is open, the mark that `join` gave its last run. Otherwise the next slot of a list.
    pub(super) link: u16,
}

/// A row needs a slot for each blob above it, and one for each of its runs that touches none. Each of
/// those has a column of its own, so there is a slot for each column, and one more for [`HEAD`].
pub(super) struct Pool<'a> {
    pub(super) slots: &'a mut [Slot],
    first_free: usize,
    last_retired: usize,
}

impl<'a> Pool<'a> {
    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<Slot>(width + 1)
    }

    #[inline(always)]
    pub(super) fn new(width: usize, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let slots = arena.take::<Slot>(width + 1)?;
        // Each slot links to the next. The last one's link is never followed, since no row needs more slots,
        // so it does no harm that it wraps to 0 at the greatest width.
        slots.iter_mut().enumerate().for_each(|(index, slot)| slot.link = (index + 1) as u16);
        Ok(Self { slots, first_free: HEAD + 1, last_retired: HEAD })
    }

    /// Puts the retired slots in front of the free ones, and so forgets which blobs have ended.
    #[inline(always)]
    pub(super) fn start_row(&mut self) -> Result<(), Bug> {
        if self.last_retired == HEAD {
            return Ok(());
        }
        self.slots.at_mut(self.last_retired)?.link = self.first_free as u16;
        (self.first_free, self.last_retired) = (self.slots.at(HEAD)?.link.into(), HEAD);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn open(&mut self, part: Part, mark: u16) -> Result<u16, Bug> {
        let (index, slot) = (self.first_free as u16, self.slots.at_mut(self.first_free)?);
        self.first_free = slot.link.into();
        *slot = Slot { part, parent: index, link: mark };
        Ok(index)
    }

    /// Retires a slot if it `is_spent`, with no branch. The link to it is written either way, but is followed
    /// only if the list has grown.
    #[inline(always)]
    pub(super) fn retire_if(&mut self, is_spent: bool, slot: u16) -> Result<(), Bug> {
        self.slots.at_mut(self.last_retired)?.link = slot;
        self.last_retired = select_unpredictable(is_spent, slot.into(), self.last_retired);
        Ok(())
    }

    /// The blobs that were found to have ended since the row started, in that order.
    #[inline(always)]
    pub(super) const fn ended(&self) -> Retired<'_> {
        Retired { slots: self.slots, at: HEAD, last: self.last_retired }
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

    /// Merges the blob of one root into that of another.
    #[inline]
    pub(super) fn merge(&mut self, child: u16, root: u16) -> Result<(), Bug> {
        let Slot { part, .. } = self.slots.at(child.into())?;
        self.slots.at_mut(child.into())?.parent = root;
        self.slots.at_mut(root.into())?.part.absorb(&part);
        self.retire_if(true, child)
    }
}

/// Walks the retired slots, and gives the blobs of those that were not merged.
pub(super) struct Retired<'a> {
    slots: &'a [Slot],
    at: usize,
    last: usize,
}

impl<'a> Iterator for Retired<'a> {
    type Item = &'a Part;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a Part> {
        while self.at != self.last {
            self.at = self.slots.get(self.at)?.link.into();
            let slot = self.slots.get(self.at)?;
            if usize::from(slot.parent) == self.at {
                return Some(&slot.part);
            }
        }
        None
    }
}
