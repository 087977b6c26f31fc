//! The most cores that straight wires can join to the rim, by the least wire (swea-1767).
//!
//! In the map, 1 is a core and 0 is empty. A core on the rim needs no wire. Any other may get one,
//! straight to the rim, which crosses no core and shares no cell with another wire.
//!
//! # Method
//! Branch and bound over the *open* rays, a bit for each. No plan is better than the shortest open
//! ray of every core. If those do not cross, that is the best plan. Otherwise one of them that
//! crosses is either laid, which closes its rivals, or closed itself.
//!
//! # Cost
//! Exponential in the number of cores at worst, whatever the size of the map. The scratch is 80
//! bytes a core.
//!
//! ```
//! use puri_core::{Grid, solvers::wires};
//!
//! let map = Grid::new(&[0, 1, 0, 0,
//!                       1, 1, 0, 0,
//!                       0, 1, 0, 0], 3, 4)?;
//! let plan = wires::best(map, &mut vec![0; wires::scratch_size(1)?])?;
//! assert_eq!((plan.wired, plan.length), (1, 2));
//! # Ok::<(), puri_core::Error>(())
//! ```

use core::cmp::Reverse;

use crate::checked::Checked;
use crate::direction::Direction;
use crate::error::{Bug, Error, at_most, require};
use crate::grid::{Grid, Position};
use crate::scratch::{self, Arena};

/// The most cores that are not on the rim.
pub const MAX_CORES: usize = 48;
/// The greatest height or width.
pub const MAX_SIDE: usize = 1000;

/// How good a way to lay wires is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// How many cores get a wire.
    pub wired: u32,
    /// How many cells the wires take.
    pub length: u32,
}

/// A wire from a core to the rim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wire {
    /// Which way it leaves the core.
    pub direction: Direction,
    /// How many cells it takes.
    pub length: u16,
}

/// The scratch for up to this many cores that are not on the rim.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_CORES`].
pub const fn scratch_size(cores: usize) -> Result<usize, Error> {
    if cores > MAX_CORES {
        return Err(Error::TooLarge);
    }
    scratch::Plan::NEW.list::<Core>(cores).list::<Rays>(cores + 1).bytes()
}

/// The plan that wires the most cores, and of those the one with the least wire.
///
/// # Errors
/// [`Error::Invalid`] for a cell past 1; [`Error::TooLarge`] or [`Error::Scratch`].
pub fn best(map: Grid<u8>, scratch: &mut [u8]) -> Result<Plan, Error> {
    witness(map, scratch, |_, _| {})
}

/// As [`best`], and gives `each` every core that is not on the rim, with its wire, in reading order.
///
/// # Errors
/// As [`best`].
pub fn witness(
    map: Grid<u8>,
    scratch: &mut [u8],
    mut each: impl FnMut(Position, Option<Wire>),
) -> Result<Plan, Error> {
    at_most(map.height().max(map.width()), MAX_SIDE)?;
    require(map.union()? <= 1, "a cell must be 0 or 1")?;
    let is_inside =
        |at: Position| Direction::ALL.iter().all(|way| way.step(at, map.shape()).is_some());
    let sites = map.cells().filter(|&(at, cell)| cell == 1 && is_inside(at)).map(|(at, _)| at);
    let count = sites.clone().count();
    let mut arena = Arena::new(scratch, scratch_size(count)?)?;
    let (cores, waiting) = (arena.take::<Core>(count)?, arena.take(count + 1)?);
    for (core, at) in cores.iter_mut().zip(sites) {
        *core = Core::new(map, at);
    }
    for index in 0..count {
        let core = cores.at(index)?;
        cores.at_mut(index)?.passed = Direction::ALL.map(|way| {
            cores.iter().rfold(0, |set, other| (set << 1) | u64::from(core.passes(way, other)))
        });
    }
    let (plan, laid) = search(cores, waiting)?;
    for (index, core) in cores.iter().enumerate() {
        each(core.position(), core.shortest(index, laid));
    }
    Ok(plan)
}

/// A set of rays. For each direction, bit i stands for the ray from core i.
type Rays = [u64; 4];

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Core {
    at: [u32; 2],
    /// By direction, the length of its ray, or 0 if that would cross a core.
    lengths: [u16; 4],
    /// By direction, the cores whose row or column its ray passes.
    passed: [u64; 4],
}

impl Core {
    fn new(map: Grid<u8>, at: Position) -> Self {
        let lengths = Direction::ALL.map(|direction| {
            let ray = || direction.ray(at, map.shape());
            let is_free = ray().all(|cell| map.get(cell.row, cell.column) == Some(0));
            if is_free { ray().count() as u16 } else { 0 }
        });
        Self { at: [at.row as u32, at.column as u32], lengths, passed: [0; 4] }
    }

    fn position(&self) -> Position {
        Position { row: self.at[0] as usize, column: self.at[1] as usize }
    }

    fn passes(&self, direction: Direction, other: &Self) -> bool {
        match direction {
            Direction::Up => other.at[0] < self.at[0],
            Direction::Down => other.at[0] > self.at[0],
            Direction::Left => other.at[1] < self.at[1],
            Direction::Right => other.at[1] > self.at[1],
        }
    }

    /// Its shortest wire among some rays, where it is the core of that index.
    fn shortest(&self, index: usize, rays: Rays) -> Option<Wire> {
        let wires = Direction::ALL.into_iter().zip(self.lengths).zip(rays);
        wires
            .filter(|&((_, length), set)| length > 0 && (set >> index) & 1 == 1)
            .map(|((direction, length), _)| Wire { direction, length })
            .min_by_key(|wire| wire.length)
    }
}

/// The rays that cross one, given the cores that its own core passes in each direction.
///
/// They come from the cores that it passes, and point toward its line. Two along one line never
/// overlap, since one would run through the core of the other.
fn crossing(passed: Rays, direction: Direction) -> Rays {
    Direction::ALL.map(|way| {
        let is_across = way != direction && way != direction.opposite();
        if is_across { passed[direction as usize] & passed[way.opposite() as usize] } else { 0 }
    })
}

/// The best plan, and the rays that it lays.
///
/// `waiting` is a stack of the sets of open rays that are still to be tried. Beside the first, it
/// holds one for each ray that has been laid, and a core has only one of those.
fn search(cores: &[Core], waiting: &mut [Rays]) -> Result<(Plan, Rays), Bug> {
    let merit = |plan: Plan| (plan.wired, Reverse(plan.length));
    let (mut best, mut count) = ((Plan::default(), [0; 4]), 1);
    *waiting.at_mut(0)? = [u64::MAX; 4];
    while count > 0 {
        count -= 1;
        let open = waiting.at(count)?;
        let (mut bound, mut chosen, mut clash) = (Plan::default(), [0; 4], None);
        for (index, core) in cores.iter().enumerate() {
            let Some(Wire { direction, length }) = core.shortest(index, open) else { continue };
            bound = Plan { wired: bound.wired + 1, length: bound.length + u32::from(length) };
            *chosen.at_mut(direction as usize)? |= 1 << index;
            let rivals = crossing(core.passed, direction);
            if clash.is_none() && rivals.iter().zip(chosen).any(|(a, b)| a & b != 0) {
                clash = Some((1 << index, direction as usize, rivals));
            }
        }
        match clash {
            _ if merit(bound) <= merit(best.0) => {}
            None => best = (bound, chosen),
            Some((core, way, rivals)) => {
                let mut closed = open;
                *closed.at_mut(way)? &= !core;
                let mut laid: Rays = core::array::from_fn(|i| open[i] & !rivals[i] & !core);
                *laid.at_mut(way)? |= core;
                *waiting.at_mut(count)? = closed;
                *waiting.at_mut(count + 1)? = laid;
                count += 2;
            }
        }
    }
    Ok(best)
}
