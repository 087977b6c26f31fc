//! The customers who use two given desks of a garage (swea-2477).
//!
//! Each passes a reception desk and then a repair desk, and takes the lowest one that is free.
//! Reception serves them in order of arrival. Repair serves whoever left reception first, and on a
//! tie the one from the lower desk. Desks and customers count from 1.
//!
//! # Method
//! No clock runs. At each stage the order of service is known, so each customer in turn starts as
//! soon as he and some desk are both ready. Between the stages they are sorted.
//!
//! # Cost
//! O(customers × desks). The scratch is 20 bytes a customer and 4 a desk.
//!
//! ```
//! use puri_core::solvers::garage::{self, Garage};
//!
//! let day = Garage { reception: &[3, 1], repair: &[2], arrivals: &[0, 0, 1] };
//! let mut scratch = vec![0; garage::scratch_size(2, 3)?];
//! assert_eq!(garage::matched_sum(day, [2, 1], &mut scratch)?, Some(2 + 3));
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};
use crate::sort::sort_by_key;

/// The most desks of one stage.
pub const MAX_DESKS: usize = 1000;
/// The most customers.
pub const MAX_CUSTOMERS: usize = 100_000;
/// The longest that a desk may take.
pub const MAX_DURATION: u32 = 10_000;
/// The latest arrival. With the limits above, every time fits 32 bits.
pub const MAX_ARRIVAL: u32 = 1_000_000_000;

/// A day at the garage.
#[derive(Clone, Copy, Debug)]
pub struct Garage<'a> {
    /// How long each reception desk takes: at least 1.
    pub reception: &'a [u32],
    /// How long each repair desk takes: at least 1.
    pub repair: &'a [u32],
    /// When each customer comes. These never decrease.
    pub arrivals: &'a [u32],
}

/// How one customer is served: first at reception, and then at repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
#[non_exhaustive]
pub struct Visit {
    /// His two desks.
    pub desks: [u16; 2],
    /// When he starts at each.
    pub starts: [u32; 2],
}

/// The scratch for this many customers, and up to this many desks at each stage.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_DESKS`] or [`MAX_CUSTOMERS`].
pub const fn scratch_size(desks: usize, customers: usize) -> Result<usize, Error> {
    if desks > MAX_DESKS || customers > MAX_CUSTOMERS {
        return Err(Error::TooLarge);
    }
    let plan = Plan::NEW.list::<Visit>(customers).list::<u32>(desks);
    plan.table::<u32>(2, customers).bytes()
}

/// The sum of the numbers of the customers who use both `desks`, unless there is none.
///
/// # Errors
/// [`Error::Invalid`] for a desk that is not there, or a day that breaks the rules of [`Garage`];
/// [`Error::TooLarge`] or [`Error::Scratch`].
pub fn matched_sum(
    garage: Garage,
    desks: [usize; 2],
    scratch: &mut [u8],
) -> Result<Option<u64>, Error> {
    for (desk, stage) in desks.into_iter().zip([garage.reception, garage.repair]) {
        require((1..=stage.len()).contains(&desk), "a desk must be from 1 to the number of desks")?;
    }
    let visits = witness(garage, scratch)?.iter().zip(1..);
    let matched = visits.filter(|(visit, _)| visit.desks.map(usize::from) == desks);
    Ok(matched.map(|(_, number)| number).reduce(|sum, number| sum + number))
}

/// The visit of each customer.
///
/// # Errors
/// As [`matched_sum`].
pub fn witness<'a>(garage: Garage, scratch: &'a mut [u8]) -> Result<&'a [Visit], Error> {
    let Garage { reception, repair, arrivals } = garage;
    let (desks, customers) = (reception.len().max(repair.len()), arrivals.len());
    let mut arena = Arena::new(scratch, scratch_size(desks, customers)?)?;
    let is_duration = |time| (1..=MAX_DURATION).contains(time);
    require(reception.len().min(repair.len()) > 0, "each stage needs a desk")?;
    require(reception.iter().chain(repair).all(is_duration), "a desk must take from 1 to 10000")?;
    require(arrivals.is_sorted_by(|a, b| a <= b), "the arrivals must not decrease")?;
    require(arrivals.last() <= Some(&MAX_ARRIVAL), "an arrival must be at most 1000000000")?;
    let (visits, free_at) = (arena.take::<Visit>(customers)?, arena.take(desks)?);
    let (order, spare) = arena.take(2 * customers)?.split_at_mut_checked(customers).ok_or(Bug)?;

    free_at.fill(0);
    for (visit, &arrival) in visits.iter_mut().zip(arrivals) {
        (visit.desks[0], visit.starts[0]) = serve(reception, free_at, arrival)?;
    }

    let leaves =
        |visit: Visit| Ok(visit.starts[0] + reception.at(usize::from(visit.desks[0]) - 1)?);
    order.iter_mut().zip(0..).for_each(|(item, customer)| *item = customer);
    sort_by_key(order, spare, |customer| Ok(visits.at(customer as usize)?.desks[0].into()))?;
    sort_by_key(order, spare, |customer| leaves(visits.at(customer as usize)?))?;

    free_at.fill(0);
    for &customer in &*order {
        let visit = visits.at_mut(customer as usize)?;
        (visit.desks[1], visit.starts[1]) = serve(repair, free_at, leaves(*visit)?)?;
    }
    Ok(visits)
}

/// The desk and the start of the next in line, who is there at `ready`.
fn serve(durations: &[u32], free_at: &mut [u32], ready: u32) -> Result<(u16, u32), Bug> {
    let free_at = free_at.part_mut(..durations.len())?;
    let start = ready.max(*free_at.iter().min().ok_or(Bug)?);
    let desk = free_at.iter().position(|&time| time <= start).ok_or(Bug)?;
    *free_at.at_mut(desk)? = start + durations.at(desk)?;
    Ok((desk as u16 + 1, start))
}
