//! The energy of the atoms that collide on a plane (swea-5648).
//!
//! Every atom moves one unit a second along an axis. Two or more that meet, at a whole or a half
//! second, vanish and give up their energy.
//!
//! # Method
//! An atom can meet others in three lanes: head on in its row or column, and from the side along
//! either diagonal. In a lane only neighbours can meet first. So keep each lane as a linked list
//! and each atom's next meeting in a tournament tree, and take the meetings in order of time.
//!
//! # Cost
//! O(N log N) for N atoms, however far apart. The scratch is 32 bytes an atom.
//!
//! ```
//! use puri_core::solvers::atoms::{self, Atom};
//!
//! let atoms = [
//!     Atom { x: 0, y: 0, direction: Atom::RIGHT, energy: 5 },
//!     Atom { x: 1, y: 0, direction: Atom::LEFT, energy: 3 },
//!     Atom { x: 9, y: 0, direction: Atom::LEFT, energy: 100 },
//! ];
//! let mut scratch = vec![0; atoms::scratch_size(3)?];
//! assert_eq!(atoms::released_energy(&atoms, &mut scratch)?, 8);
//! # Ok::<(), puri_core::Error>(())
//! ```

mod agenda;
mod lanes;

use arrayvec::ArrayVec;

use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};
use agenda::Agenda;
use lanes::{Lanes, Links};

/// The most atoms.
pub const MAX_ATOMS: usize = 1_000_000;
/// How far from 0 a coordinate may start, either way.
pub const MAX_COORDINATE: u32 = 1_000_000_000;

/// An atom at time 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Atom {
    /// How far right it starts.
    pub x: i32,
    /// How far up it starts.
    pub y: i32,
    /// [`Atom::UP`], [`Atom::DOWN`], [`Atom::LEFT`] or [`Atom::RIGHT`].
    pub direction: u32,
    /// What it gives up if it collides.
    pub energy: u32,
}

impl Atom {
    /// Toward greater y.
    pub const UP: u32 = 0;
    /// Toward less y.
    pub const DOWN: u32 = 1;
    /// Toward less x.
    pub const LEFT: u32 = 2;
    /// Toward greater x.
    pub const RIGHT: u32 = 3;

    /// Where it is after some half seconds, in half units.
    fn halves_at(self, half_seconds: u32) -> (i64, i64) {
        let (x, y, moved) = (2 * i64::from(self.x), 2 * i64::from(self.y), i64::from(half_seconds));
        match self.direction {
            Self::UP => (x, y + moved),
            Self::DOWN => (x, y - moved),
            Self::LEFT => (x - moved, y),
            _ => (x + moved, y),
        }
    }
}

/// Atoms that meet. The time and the place are doubled, so that they are whole numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collision {
    /// Twice the time in seconds.
    pub twice_time: u32,
    /// Twice the x of the place.
    pub twice_x: i64,
    /// Twice the y of the place.
    pub twice_y: i64,
    /// The indices of the two to four atoms, least first.
    pub atoms: ArrayVec<u32, 4>,
}

/// The scratch that [`released_energy`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_ATOMS`].
pub const fn scratch_size(atoms: usize) -> Result<usize, Error> {
    if atoms > MAX_ATOMS {
        return Err(Error::TooLarge);
    }
    Plan::NEW.list::<Links>(atoms).table::<u32>(2, atoms).bytes()
}

/// The sum of the energy of all atoms that ever collide.
///
/// # Errors
/// [`Error::Invalid`] if a direction is unknown or a coordinate is past [`MAX_COORDINATE`];
/// [`Error::SamePoint`], [`Error::TooLarge`] or [`Error::Scratch`].
pub fn released_energy(atoms: &[Atom], scratch: &mut [u8]) -> Result<u64, Error> {
    simulate(atoms, scratch, |_, _| Ok(()))
}

/// As [`released_energy`], and gives `each` every collision in order of time.
///
/// # Errors
/// As [`released_energy`].
pub fn witness(
    atoms: &[Atom],
    scratch: &mut [u8],
    mut each: impl FnMut(Collision),
) -> Result<u64, Error> {
    simulate(atoms, scratch, |twice_time, group| {
        let (twice_x, twice_y) = atoms.at(group.at(0)? as usize)?.halves_at(twice_time);
        let mut atoms = ArrayVec::new();
        while let Some(&next) = group.iter().filter(|&atom| Some(atom) > atoms.last()).min() {
            atoms.try_push(next).map_err(|_| Bug)?;
        }
        each(Collision { twice_time, twice_x, twice_y, atoms });
        Ok(())
    })
}

fn simulate(
    atoms: &[Atom],
    scratch: &mut [u8],
    mut visit: impl FnMut(u32, &[u32]) -> Result<(), Bug>,
) -> Result<u64, Error> {
    let mut arena = Arena::new(scratch, scratch_size(atoms.len())?)?;
    for atom in atoms {
        require(atom.direction <= Atom::RIGHT, "a direction is past 3")?;
        let distance = atom.x.unsigned_abs().max(atom.y.unsigned_abs());
        require(distance <= MAX_COORDINATE, "a coordinate is past 1,000,000,000")?;
    }
    let (links, work) = (arena.take(atoms.len())?, arena.take(2 * atoms.len())?);
    let mut lanes = Lanes::new(atoms, links, work)?;
    let mut agenda = Agenda::new(work, |atom| lanes.next_meeting(atom))?;
    let mut energy = 0;
    while let Some((time, first)) = agenda.earliest()? {
        let group = lanes.group(first, time)?;
        visit(time, &group)?;
        for &atom in &group {
            energy += u64::from(atoms.at(atom as usize)?.energy);
            agenda.set(atom, agenda::NEVER)?;
            for behind in lanes.remove(atom)?.into_iter().flatten() {
                agenda.set(behind, lanes.next_meeting(behind)?)?;
            }
        }
    }
    Ok(energy)
}
