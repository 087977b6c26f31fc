//! The most houses in a diamond that pays for itself (swea-2117).
//!
//! In the map, 1 is a house and 0 is empty. A service of size K covers the cells that are less than
//! K steps from its centre, and costs K² + (K − 1)², even where it hangs off the map.
//!
//! # Method
//! Turned by 45°, a diamond is a square, so prefix sums count its houses. The best count only grows
//! with K, so the answer is that of the largest K that pays. Start with a K that covers the map.
//! While the best count cannot pay for K, drop to the largest K that this count could pay for.
//!
//! # Cost
//! O(cells) for each K that is tried. The scratch is 4 × (height + width)² bytes.
//!
//! ```
//! use puri_core::{Grid, solvers::diamond};
//!
//! let map = Grid::new(&[1, 0, 1, 0, 0, 1], 1, 6)?;
//! let mut scratch = vec![0; diamond::scratch_size(1, 6)?];
//! assert_eq!(diamond::most_houses(map, 3, &mut scratch)?, 2);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};

/// The greatest height or width.
pub const MAX_SIDE: usize = 500;

/// A diamond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Service {
    /// Its centre.
    pub at: Position,
    /// Its size K.
    pub size: usize,
    /// What it costs.
    pub cost: u32,
    /// How many houses it covers.
    pub houses: u32,
}

/// The scratch that [`most_houses`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
pub const fn scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    Plan::NEW.table::<u32>(height + width, height + width).bytes()
}

/// The most houses that a service can cover with no loss, where each pays `fee`.
///
/// # Errors
/// [`Error::Invalid`] for a cell past 1; [`Error::TooLarge`] or [`Error::Scratch`].
pub fn most_houses(map: Grid<u8>, fee: u32, scratch: &mut [u8]) -> Result<u32, Error> {
    Ok(witness(map, fee, scratch)?.map_or(0, |service| service.houses))
}

/// A service that covers that many, unless none pays.
///
/// # Errors
/// As [`most_houses`].
pub fn witness(map: Grid<u8>, fee: u32, scratch: &mut [u8]) -> Result<Option<Service>, Error> {
    let (height, width) = map.shape();
    let mut arena = Arena::new(scratch, scratch_size(height, width)?)?;
    require(map.union()? <= 1, "a cell must be 0 or 1")?;
    let turned = Turned::new(map, arena.take((height + width).pow(2))?)?;
    let cost = |size: usize| (size.pow(2) + (size - 1).pow(2)) as u32;
    let mut size = height / 2 + width / 2 + 1;
    loop {
        let mut best =
            Service { at: Position { row: 0, column: 0 }, size, cost: cost(size), houses: 0 };
        for (at, _) in map.cells() {
            let houses = turned.houses(at, size)?;
            if houses > best.houses {
                best = Service { at, houses, ..best };
            }
        }
        match (1..=size).rfind(|&size| cost(size) <= best.houses.saturating_mul(fee)) {
            Some(paid) if paid < size => size = paid,
            paid => return Ok(paid.map(|_| best)),
        }
    }
}

/// The prefix sums of the map, turned so that its diagonals are rows and columns.
struct Turned<'a> {
    /// At `u * side + v`, the houses with lower coordinates than both u and v.
    sums: &'a mut [u32],
    side: usize,
    width: usize,
}

impl<'a> Turned<'a> {
    fn new(map: Grid<u8>, sums: &'a mut [u32]) -> Result<Self, Bug> {
        sums.fill(0);
        let side = map.height() + map.width();
        let turned = Self { sums, side, width: map.width() };
        for (at, cell) in map.cells() {
            let (u, v) = turned.coordinates(at);
            *turned.sums.at_mut((u + 1) * side + v + 1)? = cell.into();
        }
        for u in 1..side {
            let mut in_row = 0;
            for index in u * side..(u + 1) * side {
                in_row += turned.sums.at(index)?;
                *turned.sums.at_mut(index)? = in_row + turned.sums.at(index - side)?;
            }
        }
        Ok(turned)
    }

    const fn coordinates(&self, at: Position) -> (usize, usize) {
        (at.row + at.column, at.row + self.width - 1 - at.column)
    }

    fn houses(&self, centre: Position, size: usize) -> Result<u32, Bug> {
        let (u, v) = self.coordinates(centre);
        let ends =
            |middle: usize| ((middle + 1).saturating_sub(size), (middle + size).min(self.side - 1));
        let ((top, bottom), (left, right)) = (ends(u), ends(v));
        let sum = |u: usize, v: usize| self.sums.at(u * self.side + v);
        Ok(sum(bottom, right)? + sum(top, left)? - sum(top, right)? - sum(bottom, left)?)
    }
}
