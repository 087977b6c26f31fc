//! The lanes in which atoms can meet, as linked lists in order of x and then y.
//!
//! A lane is a line of the plane with a pair of directions. Atoms of the first direction close in
//! on those of the second that come later in the lane.

use arrayvec::ArrayVec;

use super::Atom;
use super::agenda::NEVER;
use crate::checked::Checked;
use crate::error::{Bug, Error};
use crate::sort::sort_by_key;

const NOBODY: u32 = u32::MAX;

/// The three kinds of lane, as indices into [`Links`].
const HEAD_ON: usize = 0;
const FALLING: usize = 1;
const RISING: usize = 2;

/// For each kind of lane, its two pairs of directions.
const PAIRS: [[(u32, u32); 2]; 3] = [
    [(Atom::RIGHT, Atom::LEFT), (Atom::UP, Atom::DOWN)],
    [(Atom::RIGHT, Atom::UP), (Atom::DOWN, Atom::LEFT)],
    [(Atom::RIGHT, Atom::DOWN), (Atom::UP, Atom::LEFT)],
];

/// An atom's neighbours in each of its lanes.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Links {
    before: [u32; 3],
    after: [u32; 3],
}

pub(super) struct Lanes<'a> {
    atoms: &'a [Atom],
    links: &'a mut [Links],
}

impl<'a> Lanes<'a> {
    /// `work` has two items an atom, and is free again afterward.
    pub(super) fn new(
        atoms: &'a [Atom],
        links: &'a mut [Links],
        work: &mut [u32],
    ) -> Result<Self, Error> {
        let (order, spare) = work.split_at_mut_checked(atoms.len()).ok_or(Bug)?;
        order.iter_mut().zip(0..).for_each(|(slot, atom)| *slot = atom);
        links.fill(Links { before: [NOBODY; 3], after: [NOBODY; 3] });
        let mut lanes = Self { atoms, links };
        // The lines are x × a + y × b = constant. Each sort keeps the order of the last among
        // equals, and these come so that the result runs along the line with x, or else y, rising.
        lanes.sort(order, spare, (0, 1))?;
        lanes.sort(order, spare, (1, 0))?;
        lanes.refuse_shared_points(order)?;
        lanes.link(order, (1, 0), HEAD_ON, &PAIRS[HEAD_ON][1..])?;
        for (line, kind, pairs) in [
            ((0, 1), HEAD_ON, &PAIRS[HEAD_ON][..1]),
            ((1, -1), RISING, &PAIRS[RISING][..]),
            ((1, 1), FALLING, &PAIRS[FALLING][..]),
        ] {
            lanes.sort(order, spare, line)?;
            lanes.link(order, line, kind, pairs)?;
        }
        Ok(lanes)
    }

    /// The earliest time at which `atom` meets a neighbour that comes after it.
    #[inline]
    pub(super) fn next_meeting(&self, atom: u32) -> Result<u32, Bug> {
        let mut earliest = NEVER;
        for (kind, after) in self.links.at(atom as usize)?.after.into_iter().enumerate() {
            earliest = earliest.min(self.meeting(kind, atom, after)?);
        }
        Ok(earliest)
    }

    /// `atom`, and all that it meets at `time`. Whatever stood between has gone by then.
    pub(super) fn group(&self, atom: u32, time: u32) -> Result<ArrayVec<u32, 4>, Bug> {
        let mut group = ArrayVec::new();
        group.try_push(atom).map_err(|_| Bug)?;
        let Links { before, after } = self.links.at(atom as usize)?;
        for (kind, (before, after)) in before.into_iter().zip(after).enumerate() {
            for (other, meeting) in [
                (before, self.meeting(kind, before, atom)?),
                (after, self.meeting(kind, atom, after)?),
            ] {
                if meeting == time {
                    group.try_push(other).map_err(|_| Bug)?;
                }
            }
        }
        Ok(group)
    }

    /// Takes `atom` out of its lanes, and gives the atoms that came just before it.
    pub(super) fn remove(&mut self, atom: u32) -> Result<[Option<u32>; 3], Bug> {
        let Links { before, after } = self.links.at(atom as usize)?;
        for (kind, (before, after)) in before.into_iter().zip(after).enumerate() {
            self.connect(kind, before, after)?;
        }
        Ok(before.map(|before| (before != NOBODY).then_some(before)))
    }

    /// When two neighbours in a lane meet, in half seconds, or [`NEVER`].
    #[inline]
    fn meeting(&self, kind: usize, first: u32, second: u32) -> Result<u32, Bug> {
        if first == NOBODY || second == NOBODY {
            return Ok(NEVER);
        }
        let (a, b) = (self.atoms.at(first as usize)?, self.atoms.at(second as usize)?);
        // Together they cover the distance along the axes, at one unit each half second.
        let closing = PAIRS.at(kind)?.contains(&(a.direction, b.direction));
        Ok(if closing { a.x.abs_diff(b.x) + a.y.abs_diff(b.y) } else { NEVER })
    }

    fn connect(&mut self, kind: usize, before: u32, after: u32) -> Result<(), Bug> {
        if before != NOBODY {
            *self.links.at_mut(before as usize)?.after.at_mut(kind)? = after;
        }
        if after != NOBODY {
            *self.links.at_mut(after as usize)?.before.at_mut(kind)? = before;
        }
        Ok(())
    }

    #[inline(never)]
    fn sort(&self, order: &mut [u32], spare: &mut [u32], line: (i32, i32)) -> Result<(), Bug> {
        sort_by_key(order, spare, |atom| Ok(constant(self.atoms.at(atom as usize)?, line)))
    }

    /// Chains the atoms of each pair of directions along each line.
    #[inline(never)]
    fn link(
        &mut self,
        order: &[u32],
        line: (i32, i32),
        kind: usize,
        pairs: &[(u32, u32)],
    ) -> Result<(), Bug> {
        for &(first, second) in pairs {
            let (mut last, mut last_constant) = (NOBODY, 0);
            for &index in order {
                let atom = self.atoms.at(index as usize)?;
                let in_lane = (atom.direction == first) | (atom.direction == second);
                let constant = constant(atom, line);
                if in_lane & (constant == last_constant) {
                    self.connect(kind, last, index)?;
                }
                (last, last_constant) = core::hint::select_unpredictable(
                    in_lane,
                    (index, constant),
                    (last, last_constant),
                );
            }
        }
        Ok(())
    }

    /// In `order`, atoms on one point stand together, by index.
    fn refuse_shared_points(&self, order: &[u32]) -> Result<(), Error> {
        let mut shared: Option<(usize, usize)> = None;
        for (&first, &second) in order.iter().zip(order.iter().skip(1)) {
            let (first, second) = (first as usize, second as usize);
            let (a, b) = (self.atoms.at(first)?, self.atoms.at(second)?);
            if (a.x == b.x) & (a.y == b.y) && shared.is_none_or(|(_, known)| second < known) {
                shared = Some((first, second));
            }
        }
        shared.map_or(Ok(()), |(first, second)| Err(Error::SamePoint { first, second }))
    }
}

/// Which of the parallel lines an atom is on, in an order that sorts as unsigned.
#[inline(always)]
fn constant(atom: Atom, (a, b): (i32, i32)) -> u32 {
    ((a * atom.x + b * atom.y) as u32) ^ (1 << 31)
}
