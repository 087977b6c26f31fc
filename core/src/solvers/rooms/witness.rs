//! The rooms themselves: where each starts, its size and its bounding box.

use super::MAX_SIDE;
use super::fast::Fast;
use super::map::Map;
use super::runs::{self, Cursor};
use crate::bits::ones;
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

/// What is known of the room that a run starts. The size is 0 for a run that starts none.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Extent {
    size: u32,
    first_column: u16,
    left: u16,
    right: u16,
    bottom: u16,
}

/// The scratch that [`witness`] needs: about 8 bytes a cell.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or the address space.
pub const fn witness_scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let plan = Fast::plan(Plan::NEW, height, width).list::<u64>(runs::words(width));
    plan.table::<Extent>(height, runs::most(width)).bytes()
}

/// Gives every room to `each`, in the reading order of their first cells.
///
/// # Errors
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn witness(map: Map, scratch: &mut [u8], mut each: impl FnMut(Room)) -> Result<(), Error> {
    let mut arena = Arena::new(scratch, witness_scratch_size(map.height(), map.width())?)?;
    let mut labels = Fast::new(&map, &mut arena)?;
    let open = arena.take(runs::words(map.width()))?;
    let extents = arena.take::<Extent>(map.height() * runs::most(map.width()))?;

    for_each_run(&map, open, |run, row, left, right| {
        let label = labels.next_label()?;
        *extents.at_mut(run)? = Extent { size: 0, first_column: left, left, right, bottom: row };
        let room = extents.at_mut(label.root as usize)?;
        (room.left, room.right) = (room.left.min(left), room.right.max(right));
        (room.size, room.bottom) = (label.size, row);
        Ok(())
    })?;
    let position = |row: u16, column: u16| Position { row: row.into(), column: column.into() };
    Ok(for_each_run(&map, open, |run, row, _, _| {
        let room = extents.at(run)?;
        if room.size > 0 {
            each(Room {
                at: position(row, room.first_column),
                size: room.size,
                top_left: position(row, room.left),
                bottom_right: position(room.bottom, room.right),
            });
        }
        Ok(())
    })?)
}

/// Gives `each` the place of every run's room among those of [`witness`], and the run's cells, as
/// indices in reading order. The scratch is that of [`witness`].
#[cfg(feature = "explain")]
pub(crate) fn number_runs(
    map: Map,
    scratch: &mut [u8],
    mut each: impl FnMut(u32, core::ops::Range<usize>) -> Result<(), Bug>,
) -> Result<(), Error> {
    let mut arena = Arena::new(scratch, witness_scratch_size(map.height(), map.width())?)?;
    let mut labels = Fast::new(&map, &mut arena)?;
    let open = arena.take(runs::words(map.width()))?;
    let (numbers, mut rooms) = (arena.take::<u32>(map.height() * runs::most(map.width()))?, 0);
    Ok(for_each_run(&map, open, |run, row, left, right| {
        let root = labels.next_label()?.root as usize;
        *numbers.at_mut(run)? = rooms;
        rooms += u32::from(root == run);
        let start = usize::from(row) * map.width();
        each(numbers.at(root)?, start + usize::from(left)..start + usize::from(right) + 1)
    })?)
}

/// Gives each run's index, row, first column and last column, in reading order.
fn for_each_run(
    map: &Map,
    open: &mut [u64],
    mut visit: impl FnMut(usize, u16, u16, u16) -> Result<(), Bug>,
) -> Result<(), Bug> {
    let (mut run, mut left) = (0, 0);
    for row in 0..map.height() {
        map.load(row, open)?;
        let mut cursor = Cursor::default();
        for (i, &word) in open.iter().enumerate() {
            cursor.advance(word);
            for bit in ones(cursor.starts | cursor.ends()) {
                let column = (64 * i + bit) as u16;
                if (word >> bit) & 1 == 1 {
                    left = column;
                } else {
                    visit(run, row as u16, left, column - 1)?;
                    run += 1;
                }
            }
        }
    }
    Ok(())
}
