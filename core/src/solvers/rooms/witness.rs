//! The rooms themselves: where each starts, its size and its bounding box.

use core::ops::ControlFlow;

use super::map::Map;
use crate::error::{Bug, Error};
use crate::grid::Position;
use crate::scratch::{Arena, Plan};
use crate::solvers::blobs::{Connectivity, MAX_SIDE, runs, scanner};

/// A 4-connected set of open cells that no other open cell touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// Its first cell in reading order.
    pub at: Position,
    /// How many cells it has.
    pub size: u32,
    /// The top left corner of the least box that holds it.
    pub top_left: Position,
    /// The bottom right corner of that box, which is inside the box.
    pub bottom_right: Position,
}

/// Blobs come in the order in which they end, so each waits in a slot for the place where it starts.
/// Two rooms cannot start side by side, so two columns share a slot. An empty one has a size of 0.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Slot {
    size: u32,
    /// Of the first cell.
    column: u16,
    left: u16,
    right: u16,
    bottom: u16,
}

/// The scratch that [`witness`] needs: about 6 bytes a cell and 40 a column.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or the address space.
pub const fn witness_scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    match scanner::scratch_size(width) {
        Ok(bytes) if height <= MAX_SIDE => {
            Plan::NEW.table::<Slot>(height, runs::most(width)).list::<u8>(bytes).bytes()
        }
        _ => Err(Error::TooLarge),
    }
}

/// Gives every room to `each`, in the reading order of their first cells.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn witness(map: Map, scratch: &mut [u8], mut each: impl FnMut(Room)) -> Result<(), Error> {
    let per_row = runs::most(map.width()).max(1);
    for (index, slot) in
        fill_slots(map, scratch)?.iter().enumerate().filter(|(_, slot)| slot.size > 0)
    {
        let top = |column: u16| Position { row: index / per_row, column: column.into() };
        let bottom_right = Position { row: slot.bottom.into(), column: slot.right.into() };
        each(Room {
            at: top(slot.column),
            size: slot.size,
            top_left: top(slot.left),
            bottom_right,
        });
    }
    Ok(())
}

fn fill_slots<'a>(map: Map, scratch: &'a mut [u8]) -> Result<&'a [Slot], Error> {
    let mut arena = Arena::new(scratch, witness_scratch_size(map.height(), map.width())?)?;
    let per_row = runs::most(map.width());
    let slots = arena.take::<Slot>(map.height() * per_row)?;
    bytemuck::fill_zeroes(slots);
    // By rows, so that the code for bands is not linked into every user of rooms.
    let flow = scanner::find(map.into(), Connectivity::Four, 1, arena.rest(), |blob| {
        let Some(slot) = slots.get_mut(blob.first.row * per_row + blob.first.column / 2) else {
            return ControlFlow::Break(Bug);
        };
        *slot = Slot {
            size: blob.area,
            column: blob.first.column as u16,
            left: blob.top_left.column as u16,
            right: blob.bottom_right.column as u16,
            bottom: blob.bottom_right.row as u16,
        };
        ControlFlow::Continue(())
    })?;
    flow.break_value().map_or(Ok(slots), |bug| Err(bug.into()))
}
