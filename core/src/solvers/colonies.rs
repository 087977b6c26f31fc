//! Colonies that bounce off a rim and merge (swea-2382).
//!
//! Each hour all move one cell at once. One that lands on the rim is halved, rounding down, and
//! turns back; at 0 it is gone. Those on one cell become one, which goes the way of the largest.
//!
//! # Method
//! Only living colonies are touched. A table gives for each cell the colony that last came there.
//! An entry counts only if that colony has moved in this hour and stands on that cell, so the table
//! is cleared only at the start.
//!
//! # Cost
//! O(cells + colonies × hours). The scratch is 2 bytes a cell and 28 a colony.
//!
//! ```
//! use puri_core::solvers::colonies::{self, Colony};
//!
//! let start = [
//!     Colony { row: 1, column: 1, count: 7, direction: Colony::RIGHT },
//!     Colony { row: 1, column: 3, count: 2, direction: Colony::LEFT },
//! ];
//! let mut scratch = vec![0; colonies::scratch_size(5, 2)?];
//! assert_eq!(colonies::survivors(&start, 5, 3, &mut scratch)?, 4);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::direction::Direction;
use crate::error::{Bug, Error, at_most, require};
use crate::grid::Position;
use crate::scratch::{Arena, Plan};

/// The greatest side of the square.
pub const MAX_SIDE: usize = 1000;
/// The most colonies.
pub const MAX_COLONIES: usize = 10_000;
/// The most hours.
pub const MAX_HOURS: usize = 10_000;
/// The greatest count with which a colony may start.
pub const MAX_COUNT: u32 = 100_000;

/// A colony at hour 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Colony {
    /// Its row, which is not on the rim.
    pub row: u16,
    /// Its column, likewise.
    pub column: u16,
    /// How many microbes it has: at least 1.
    pub count: u32,
    /// [`Colony::UP`], [`Colony::DOWN`], [`Colony::LEFT`] or [`Colony::RIGHT`].
    pub direction: u32,
}

impl Colony {
    /// Toward row 0.
    pub const UP: u32 = 1;
    /// Away from row 0.
    pub const DOWN: u32 = 2;
    /// Toward column 0.
    pub const LEFT: u32 = 3;
    /// Away from column 0.
    pub const RIGHT: u32 = 4;
}

/// The colonies that stand on one cell, and leave it as one.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Group {
    at: [u16; 2],
    /// The sum of `counts`, and the index of the largest. They change only when colonies meet.
    count: u32,
    largest: u32,
    /// By direction, the count of the colony that goes that way, or 0. No two come the same way.
    counts: [u32; 4],
}

impl Group {
    /// Where it stands.
    pub fn at(&self) -> Position {
        Position { row: self.at[0].into(), column: self.at[1].into() }
    }

    /// The count and the direction of each colony in it.
    pub fn colonies(&self) -> impl Iterator<Item = (u32, Direction)> + Clone + use<> {
        self.counts.into_iter().zip(Direction::ALL).filter(|&(count, _)| count > 0)
    }

    /// Their sum.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The direction of the largest, or of the first that is as large as any.
    pub fn direction(&self) -> Direction {
        Direction::ALL[self.largest as usize % 4]
    }

    /// Whether the two largest are equal.
    pub fn is_tied(&self) -> bool {
        let largest = self.counts[self.direction() as usize];
        self.counts.iter().filter(|&&count| count == largest).count() > 1
    }

    /// Takes in a colony, and says whether it has met another of the same count.
    fn merge(&mut self, count: u32, direction: Direction) -> bool {
        let (met_equal, largest) = (self.counts.contains(&count), self.direction());
        let most = self.counts[largest as usize];
        if count > most || (count == most && direction < largest) {
            self.largest = direction as u32;
        }
        self.counts[direction as usize] = count;
        self.count += count;
        met_equal
    }
}

/// The scratch that [`survivors`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`] or [`MAX_COLONIES`].
pub const fn scratch_size(side: usize, colonies: usize) -> Result<usize, Error> {
    if side > MAX_SIDE || colonies > MAX_COLONIES {
        return Err(Error::TooLarge);
    }
    Plan::NEW.table::<u16>(side, side).list::<Group>(colonies).bytes()
}

/// The sum of the counts after `hours`, on a square of this side.
///
/// # Errors
/// [`Error::Tie`] if the two largest on a cell are equal, with the rim still within their reach.
/// [`Error::Invalid`] for a colony that breaks the rules of [`Colony`], or for two that start on
/// one cell; [`Error::TooLarge`] or [`Error::Scratch`].
pub fn survivors(
    colonies: &[Colony],
    side: usize,
    hours: usize,
    scratch: &mut [u8],
) -> Result<u32, Error> {
    witness(colonies, side, hours, scratch, |_, _| {})
}

/// As [`survivors`], and gives `each` every hour from 0 with the groups that there are then, up to
/// the last hour or the first with none.
///
/// # Errors
/// As [`survivors`]. The hour of a tie is given first.
pub fn witness(
    colonies: &[Colony],
    side: usize,
    hours: usize,
    scratch: &mut [u8],
    mut each: impl FnMut(usize, &[Group]),
) -> Result<u32, Error> {
    at_most(hours, MAX_HOURS)?;
    let mut arena = Arena::new(scratch, scratch_size(side, colonies.len())?)?;
    let (table, groups) = (arena.take(side * side)?, arena.take(colonies.len())?);
    let mut dish = Dish { side, table, groups, placed: 0 };
    dish.table.fill(0);
    for (index, &Colony { row, column, count, direction }) in colonies.iter().enumerate() {
        let at = Position { row: row.into(), column: column.into() };
        let direction = Direction::ALL.get(direction.wrapping_sub(1) as usize);
        let &direction = direction.ok_or(Error::Invalid("a direction must be from 1 to 4"))?;
        require(dish.steps_to_rim(at) > 0, "a colony must start inside the rim")?;
        require((1..=MAX_COUNT).contains(&count), "a count must be from 1 to 100000")?;
        dish.place(at, count, direction)?;
        require(dish.placed > index, "two colonies start on one cell")?;
    }
    for hour in 0..=hours {
        let may_be_tied = hour > 0 && dish.advance()?;
        let groups = dish.groups.part(..dish.placed)?;
        each(hour, groups);
        let matters =
            |group: &&Group| group.is_tied() && dish.steps_to_rim(group.at()) <= hours - hour;
        if may_be_tied && let Some(&Group { at: [row, column], .. }) = groups.iter().find(matters) {
            return Err(Error::Tie { hour: hour as u32, row, column });
        }
        if groups.is_empty() {
            break;
        }
    }
    Ok(dish.groups.iter().take(dish.placed).map(Group::count).sum())
}

struct Dish<'a> {
    side: usize,
    /// For each cell, the index of the group that was last placed there in any hour, or 0.
    table: &'a mut [u16],
    groups: &'a mut [Group],
    /// How many groups have been placed in this hour.
    placed: usize,
}

impl Dish<'_> {
    /// 0 on the rim, and outside it.
    fn steps_to_rim(&self, Position { row, column }: Position) -> usize {
        row.min(column).min(self.side.saturating_sub(row.max(column) + 1))
    }

    /// Moves every group, and says whether any met another of the same count.
    fn advance(&mut self) -> Result<bool, Bug> {
        let mut met_equal = false;
        // A group is placed at its own index or a lower one, so none is overwritten unread.
        for index in 0..core::mem::take(&mut self.placed) {
            let group = self.groups.at(index)?;
            let (mut count, mut direction) = (group.count(), group.direction());
            let at = direction.step(group.at(), (self.side, self.side)).ok_or(Bug)?;
            if self.steps_to_rim(at) == 0 {
                (count, direction) = (count / 2, direction.opposite());
            }
            if count > 0 {
                met_equal |= self.place(at, count, direction)?;
            }
        }
        Ok(met_equal)
    }

    /// Puts a colony on a cell, and says whether it has met another of the same count.
    #[inline(always)]
    fn place(&mut self, at: Position, count: u32, direction: Direction) -> Result<bool, Bug> {
        let entry = self.table.at_mut(at.row * self.side + at.column)?;
        let (at, index) = ([at.row as u16, at.column as u16], usize::from(*entry));
        // The group that last came to this cell has nearly always moved on, so testing its position
        // before its index gives a branch that is easy to predict.
        let last = self.groups.at_mut(index)?;
        if last.at == at && index < self.placed {
            return Ok(last.merge(count, direction));
        }
        let group = self.groups.at_mut(self.placed)?;
        *group = Group { at, count, largest: direction as u32, counts: [0; 4] };
        group.counts[direction as usize] = count;
        *entry = self.placed as u16;
        self.placed += 1;
        Ok(false)
    }
}
