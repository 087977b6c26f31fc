//! The least time for everyone to go down two staircases (swea-2383).
//!
//! In the map, 0 is empty, 1 is a person, and more is a staircase of that length. A person walks to
//! either, one cell a minute, may step on a minute later, and is down after its length. A staircase
//! holds three at once.
//!
//! # Method
//! Binary search on the deadline. Number the places in the queue of a staircase backward, so that
//! place 1 is the last to go down. One who arrives at minute t is down in time from any place up to
//! 3 × ⌊(deadline − t − 1) / length⌋. Those who are furthest from the second staircase choose first.
//! Each takes the highest such place that is free on the first, which union-find gives, or else goes
//! to the second. That leaves the second the fewest people who are short of time, so it fails only if
//! every plan does.
//!
//! # Cost
//! O(P log P) a deadline for P people. The scratch is 8 bytes a cell.
//!
//! ```
//! use puri_core::{Grid, solvers::stairs};
//!
//! let map = Grid::new(&[2, 1, 0, 1, 5], 1, 5)?;
//! let mut scratch = vec![0; stairs::scratch_size(1, 5)?];
//! assert_eq!(stairs::least_minutes(map, &mut scratch)?, 6);
//! # Ok::<(), puri_core::Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::checked::Checked;
use crate::error::{Bug, Error};
use crate::grid::{Grid, Position};
use crate::scratch::{Arena, Plan};
use crate::sort::sort_by_key;

/// The greatest height or width.
pub const MAX_SIDE: usize = 1000;

/// How many people a staircase holds.
const ABREAST: usize = 3;

/// One person's way down. The times are minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trip {
    /// Where he starts.
    pub from: Position,
    /// The staircase that he takes.
    pub stairs: Position,
    /// When he comes to it.
    pub arrives: u32,
    /// When he steps on.
    pub starts: u32,
    /// When he is down.
    pub ends: u32,
}

/// The scratch that [`least_minutes`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_SIDE`].
pub const fn scratch_size(height: usize, width: usize) -> Result<usize, Error> {
    if height > MAX_SIDE || width > MAX_SIDE {
        return Err(Error::TooLarge);
    }
    let cells = height * width;
    Plan::NEW.list::<Person>(cells).list::<u32>(cells).bytes()
}

/// The least minute at which all are down. With nobody, that is 0.
///
/// # Errors
/// [`Error::Invalid`] unless there are just two staircases; [`Error::TooLarge`] or
/// [`Error::Scratch`].
pub fn least_minutes(map: Grid<u8>, scratch: &mut [u8]) -> Result<u32, Error> {
    Ok(Floor::new(map, scratch)?.least_deadline()?)
}

/// As [`least_minutes`], and gives `each` every trip: by staircase, and then in order of arrival.
///
/// # Errors
/// As [`least_minutes`].
pub fn witness(
    map: Grid<u8>,
    scratch: &mut [u8],
    mut each: impl FnMut(Trip),
) -> Result<u32, Error> {
    let mut floor = Floor::new(map, scratch)?;
    let deadline = floor.least_deadline()?;
    floor.assign(deadline)?;
    let Floor { staircases, people, places } = floor;
    for (staircase, mark) in staircases.into_iter().zip([0, SECOND]) {
        sort_by_key(people, places, |person| Ok(staircase.arrival(person)))?;
        let mut ends = [0; ABREAST];
        for (index, &person) in people.iter().filter(|&&person| person & SECOND == mark).enumerate()
        {
            let arrives = staircase.arrival(person);
            let starts = ends[index % ABREAST].max(arrives + 1);
            ends[index % ABREAST] = starts + staircase.length;
            let (from, stairs, ends) = (position(person), staircase.at, ends[index % ABREAST]);
            each(Trip { from, stairs, arrives, starts, ends });
        }
    }
    Ok(deadline)
}

/// A row in bits 16 to 30 and a column below them, with [`SECOND`] if he takes that staircase.
type Person = u32;
const SECOND: Person = 1 << 31;

const fn position(person: Person) -> Position {
    Position { row: ((person & !SECOND) >> 16) as usize, column: person as u16 as usize }
}

#[derive(Clone, Copy)]
struct Staircase {
    at: Position,
    length: u32,
}

impl Staircase {
    const fn arrival(self, person: Person) -> u32 {
        self.at.distance(position(person)) as u32
    }

    /// From how many places of the queue a person is down by the deadline.
    fn places(self, person: Person, deadline: u32) -> usize {
        let minutes = deadline.saturating_sub(self.arrival(person) + 1);
        ABREAST * minutes.checked_div(self.length).unwrap_or(0) as usize
    }
}

struct Floor<'a> {
    staircases: [Staircase; 2],
    /// The nearest to the second staircase come first.
    people: &'a mut [Person],
    /// For place p of the first staircase, from 1, item p − 1 is p if it is free, and else a lower
    /// place to try. 0 is none.
    places: &'a mut [u32],
}

impl<'a> Floor<'a> {
    fn new(map: Grid<u8>, scratch: &'a mut [u8]) -> Result<Self, Error> {
        const NOT_TWO: Error = Error::Invalid("there must be two staircases");
        let mut arena = Arena::new(scratch, scratch_size(map.height(), map.width())?)?;
        let people = arena.take::<Person>(map.height() * map.width())?;
        let (mut staircases, mut count) = (ArrayVec::<_, 2>::new(), 0);
        for (at, cell) in map.cells() {
            if cell == 1 {
                *people.at_mut(count)? = ((at.row << 16) | at.column) as Person;
                count += 1;
            } else if cell > 1 {
                staircases.try_push(Staircase { at, length: cell.into() }).map_err(|_| NOT_TWO)?;
            }
        }
        let staircases = staircases.into_inner().map_err(|_| NOT_TWO)?;
        let (people, places) = (people.part_mut(..count)?, arena.take(count)?);
        sort_by_key(people, places, |person| Ok(staircases[1].arrival(person)))?;
        Ok(Self { staircases, people, places })
    }

    fn least_deadline(&mut self) -> Result<u32, Bug> {
        // It is enough for all to take the second staircase, once the last has come to it.
        let (second, rounds) = (self.staircases[1], self.people.len().div_ceil(ABREAST) as u32);
        let enough = |&last| second.arrival(last) + 1 + rounds * second.length;
        let (mut low, mut high) = (0, self.people.last().map_or(0, enough));
        while low < high {
            let middle = low.midpoint(high);
            if self.assign(middle)? { high = middle } else { low = middle + 1 }
        }
        Ok(high)
    }

    /// Gives each person a staircase, if all can be down by the deadline.
    fn assign(&mut self, deadline: u32) -> Result<bool, Bug> {
        self.places.iter_mut().zip(1..).for_each(|(item, place)| *item = place);
        let ([first, second], mut on_second) = (self.staircases, 0);
        for person in self.people.iter_mut().rev() {
            *person &= !SECOND;
            let highest = first.places(*person, deadline).min(self.places.len());
            if !take_place(self.places, highest)? {
                *person |= SECOND;
                on_second += 1;
                if on_second > second.places(*person, deadline) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// Takes the highest free place up to `place`, if there is one. The path to it is halved.
fn take_place(places: &mut [u32], mut place: usize) -> Result<bool, Bug> {
    while place > 0 {
        let next = places.at(place - 1)? as usize;
        if next == place {
            *places.at_mut(place - 1)? -= 1;
            return Ok(true);
        }
        let skip = if next == 0 { 0 } else { places.at(next - 1)? };
        *places.at_mut(place - 1)? = skip;
        place = skip as usize;
    }
    Ok(false)
}
