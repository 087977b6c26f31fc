//! The rooms themselves: where each starts, its size and its bounding box.

use super::MAX_SIDE;
use super::fast::{Fast, LONE};
use super::map::Map;
use super::row::{Label, Row};
use crate::checked::Checked;
use crate::error::{Bug, Error};
use crate::grid::Position;
use crate::scratch::{Arena, Plan};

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

/// What is kept of a room of more than one cell, under its name.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Extent {
    /// Its place among all rooms in reading order.
    number: u32,
    left: u16,
    right: u16,
    bottom: u32,
}

/// The scratch that [`witness`] needs: about 7 bytes a cell.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or the address space.
pub const fn witness_scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let rows = Row::plan(Row::plan(Plan::NEW, width), width);
    Fast::plan(rows, height, width).table::<Extent>(height + 1, Fast::names(width)).bytes()
}

/// Gives every room to `each`, in the reading order of their first cells.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn witness(map: Map, scratch: &mut [u8], mut each: impl FnMut(Room)) -> Result<(), Error> {
    let (mut sweep, extents) = measure(map, scratch, &mut |_, _| Ok(()))?;
    Ok(sweep.for_each_cell(&mut |at, Label { name, size }, is_first| {
        if is_first {
            let (mut top_left, mut bottom_right) = (at, at);
            if name & LONE == 0 {
                let Extent { left, right, bottom, .. } = extents.at(name as usize)?;
                top_left.column = left.into();
                bottom_right = Position { row: bottom as usize, column: right.into() };
            }
            each(Room { at, size, top_left, bottom_right });
        }
        Ok(())
    })?)
}

/// Gives `each` every open cell, with the place of its room among those of [`witness`]. The
/// scratch is that of [`witness`].
#[cfg(feature = "explain")]
pub(crate) fn number_cells(map: Map, scratch: &mut [u8], each: Numbered) -> Result<(), Error> {
    measure(map, scratch, each).map(drop)
}

type Numbered<'a> = &'a mut dyn FnMut(Position, u32) -> Result<(), Bug>;

fn measure<'a>(
    map: Map<'a>,
    scratch: &'a mut [u8],
    each: Numbered,
) -> Result<(Sweep<'a>, &'a [Extent]), Error> {
    let (height, width) = (map.height(), map.width());
    let mut arena = Arena::new(scratch, witness_scratch_size(height, width)?)?;
    let mut rows = [Row::default(), Row::default()];
    rows.iter_mut().try_for_each(|row| row.place(width, &mut arena))?;
    let mut sweep = Sweep { labels: Fast::new(&map, &mut arena, rows.each_mut())?, map, rows };
    let (extents, mut rooms) = (arena.take::<Extent>((height + 1) * Fast::names(width))?, 0);
    sweep.for_each_cell(&mut |at, Label { name, .. }, is_first| {
        let (column, bottom) = (at.column as u16, at.row as u32);
        let mut lone = Extent { number: rooms, left: column, right: column, bottom };
        let new = lone;
        let room = if name & LONE == 0 { extents.at_mut(name as usize)? } else { &mut lone };
        if is_first {
            (*room, rooms) = (new, rooms + 1);
        }
        (room.left, room.right, room.bottom) =
            (room.left.min(column), room.right.max(column), bottom);
        each(at, room.number)
    })?;
    Ok((sweep, extents))
}

struct Sweep<'a> {
    map: Map<'a>,
    labels: Fast<'a>,
    rows: [Row<'a>; 2],
}

impl Sweep<'_> {
    /// Gives each open cell in reading order, and says whether it is the first of its room. A room
    /// has the name of its first stretch, so the names of new rooms rise.
    #[inline(never)]
    fn for_each_cell(
        &mut self,
        visit: &mut dyn FnMut(Position, Label, bool) -> Result<(), Bug>,
    ) -> Result<(), Bug> {
        let ([above, here], mut newest) = (&mut self.rows, 0);
        for row in 0..self.map.height() {
            core::mem::swap(above, here);
            self.labels.label(&self.map, row, above, here)?;
            for column in 0..self.map.width() {
                let label = here.at(column)?;
                if label.size > 0 {
                    visit(Position { row, column }, label, label.name > newest)?;
                    newest = newest.max(if label.name & LONE == 0 { label.name } else { 0 });
                }
            }
        }
        Ok(())
    }
}
