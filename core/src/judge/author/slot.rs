//! The addresses of a case's values.

/// Which value of a case is being settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// The size of a case that has no table.
    Length,
    /// How many rows the case's table has.
    Height,
    /// How many columns it has.
    Width,
    /// Both, for a square.
    Side,
    /// A value that names a row of the table.
    Row,
    /// A value that names a column.
    Column,
    /// Any other value outside the table, by its order in the case.
    Value(u8),
    /// A cell of the table.
    Cell {
        /// From 0.
        row: usize,
        /// From 0.
        column: usize,
    },
}
