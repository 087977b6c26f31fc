//! The four ways across a grid.

use core::fmt;

use crate::grid::Position;

/// A way across a grid. It is displayed as its name, such as `up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left and right. `direction as usize` is its index here.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// What a step adds to the row and to the column.
    pub const fn offset(self) -> (isize, isize) {
        const OFFSETS: &[(i8, i8); 4] = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
        let (down, right) = OFFSETS[self as usize];
        (down as isize, right as isize)
    }

    /// `↑`, `↓`, `←` or `→`.
    pub const fn arrow(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }

    /// The cell next to `from`, unless that is outside a grid of this height and width.
    #[inline]
    pub fn step(self, from: Position, (height, width): (usize, usize)) -> Option<Position> {
        let (down, right) = self.offset();
        let row = from.row.wrapping_add_signed(down);
        let column = from.column.wrapping_add_signed(right);
        (row < height && column < width).then_some(Position { row, column })
    }

    /// The cells from the one next to `from` up to the edge of such a grid.
    pub fn ray(self, from: Position, shape: (usize, usize)) -> impl Iterator<Item = Position> {
        core::iter::successors(self.step(from, shape), move |&at| self.step(at, shape))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "down", "left", "right"][*self as usize])
    }
}
