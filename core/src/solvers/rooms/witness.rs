//! The rooms themselves: where each starts, its size and its bounding box.

use super::MAX_SIDE;
use super::canvas::LONE;
use super::fast::Fast;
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
    /// Its place among all rooms in reading order, from 1, once it has been met.
    number: u32,
    left: u16,
    right: u16,
    bottom: u32,
}

impl Extent {
    /// That of a room's first cell.
    const fn new(number: u32, at: Position) -> Self {
        Self { number, left: at.column as u16, right: at.column as u16, bottom: at.row as u32 }
    }
}

/// The scratch that [`witness`] needs: about 7 bytes a cell.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or the address space.
pub const fn witness_scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let row = Row::plan(Plan::NEW, 1, width);
    Fast::plan(row, height, width).list::<Extent>(Fast::names(height, width)).bytes()
}

/// Gives every room to `each`, in the reading order of their first cells.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn witness(map: Map, scratch: &mut [u8], mut each: impl FnMut(Room)) -> Result<(), Error> {
    let (mut sweep, extents) = measure(map, scratch)?;
    let mut rooms = 0;
    Ok(sweep.for_each_cell(&mut |at, Label { name, size }| {
        let Extent { number, left, right, bottom } =
            if name & LONE == 0 { extents.at(name as usize)? } else { Extent::new(rooms + 1, at) };
        if number > rooms {
            rooms = number;
            let top_left = Position { row: at.row, column: left.into() };
            let bottom_right = Position { row: bottom as usize, column: right.into() };
            each(Room { at, size, top_left, bottom_right });
        }
        Ok(())
    })?)
}

fn measure<'a>(map: Map<'a>, scratch: &'a mut [u8]) -> Result<(Sweep<'a>, &'a [Extent]), Error> {
    let (height, width) = (map.height(), map.width());
    let mut arena = Arena::new(scratch, witness_scratch_size(height, width)?)?;
    let mut sweep = Sweep { labels: Fast::new(&map, &mut arena)?, map, cells: Row::default() };
    sweep.cells.place(width, &mut arena)?;
    let (extents, mut rooms) = (arena.take::<Extent>(sweep.labels.names_taken())?, 0);
    bytemuck::fill_zeroes(extents);
    sweep.for_each_cell(&mut |at, Label { name, .. }| {
        let (cell, mut lone) = (Extent::new(rooms + 1, at), Extent::new(0, at));
        let room = if name & LONE == 0 { extents.at_mut(name as usize)? } else { &mut lone };
        if room.number == 0 {
            (*room, rooms) = (cell, cell.number);
        }
        (room.left, room.right, room.bottom) =
            (room.left.min(cell.left), room.right.max(cell.right), cell.bottom);
        Ok(())
    })?;
    Ok((sweep, extents))
}

struct Sweep<'a> {
    map: Map<'a>,
    labels: Fast<'a>,
    cells: Row<'a>,
}

impl Sweep<'_> {
    /// Gives each open cell in reading order.
    #[inline(never)]
    fn for_each_cell(
        &mut self,
        visit: &mut dyn FnMut(Position, Label) -> Result<(), Bug>,
    ) -> Result<(), Bug> {
        for row in 0..self.map.height() {
            self.labels.label(&self.map, row, &mut self.cells)?;
            for column in 0..self.map.width() {
                let label = self.cells.at(1 + column)?;
                if label.size > 0 {
                    visit(Position { row, column }, label)?;
                }
            }
        }
        Ok(())
    }
}
