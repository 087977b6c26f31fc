//! The cheapest passes that cover every day of use in a calendar (swea-1952).
//!
//! Each period is paid by the day, or lies under a pass. A pass covers some periods in a row, may
//! run past the end of the calendar, and does not wrap.
//!
//! # Method
//! The least cost from each period to the end, computed from the end backward.
//!
//! # Cost
//! O(periods × passes). The scratch is 8 bytes a period.
//!
//! ```
//! use puri_core::solvers::passes::{self, Pass};
//!
//! let offers = [Pass { periods: 1, price: 40 }, Pass { periods: 3, price: 70 }];
//! let mut scratch = [0; 64];
//! assert_eq!(passes::cheapest(&[2, 0, 9, 1, 5], 10, &offers, &mut scratch)?, 90);
//! # Ok::<(), puri_core::Error>(())
//! ```

use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use crate::scratch::{Arena, Plan};

/// A pass on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Pass {
    /// How many periods in a row it covers, from 1.
    pub periods: u32,
    /// What it costs.
    pub price: u32,
}

/// One payment of a cheapest plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purchase {
    /// The index of the pass, or `None` for one period paid by the day.
    pub pass: Option<usize>,
    /// The first period that it covers, from 0.
    pub period: usize,
    /// What it costs.
    pub cost: u64,
}

/// The scratch that [`cheapest`] and [`witness`] need.
///
/// # Errors
/// [`Error::TooLarge`] past the address space.
#[inline]
pub const fn scratch_size(periods: usize) -> Result<usize, Error> {
    Plan::NEW.list::<u64>(periods.saturating_add(1)).bytes()
}

/// The least cost, given the days of use in each period.
///
/// # Errors
/// [`Error::Invalid`] if a pass covers no period; [`Error::Overflow`] if the cost is 2⁶⁴ − 1 or
/// more; [`Error::Scratch`].
#[inline(always)]
pub fn cheapest(
    days: &[u32],
    day_price: u32,
    passes: &[Pass],
    scratch: &mut [u8],
) -> Result<u64, Error> {
    Ok(costs_to_end(days, day_price, passes, scratch)?.at(0)?)
}

/// Gives `each` the payments of a cheapest plan in order, and returns their sum.
///
/// Ties go to paying by the day, and then to the earlier pass in the list. A pass starts in a
/// period with days of use, unless it covers the whole calendar.
///
/// # Errors
/// As [`cheapest`].
pub fn witness(
    days: &[u32],
    day_price: u32,
    passes: &[Pass],
    scratch: &mut [u8],
    mut each: impl FnMut(Purchase),
) -> Result<u64, Error> {
    let costs = costs_to_end(days, day_price, passes, scratch)?;
    let mut period = 0;
    while let Some(&used) = days.get(period) {
        let is_cheapest = |cost: u64, next| {
            Ok::<_, Bug>(cost.saturating_add(costs.at(next)?) == costs.at(period)?)
        };
        let by_day = u64::from(used) * u64::from(day_price);
        if is_cheapest(by_day, period + 1)? {
            if used > 0 {
                each(Purchase { pass: None, period, cost: by_day });
            }
            period += 1;
            continue;
        }
        let mut offers = passes.iter().enumerate();
        period = loop {
            let (index, pass) = offers.next().ok_or(Bug)?;
            let next = pass.end(period, days.len());
            if is_cheapest(pass.price.into(), next)? {
                let period = if pass.periods as usize >= days.len() { 0 } else { period };
                each(Purchase { pass: Some(index), period, cost: pass.price.into() });
                break next;
            }
        };
    }
    Ok(costs.at(0)?)
}

/// The least cost from each period on, and a 0 for the end.
#[inline(always)]
fn costs_to_end<'a>(
    days: &[u32],
    day_price: u32,
    passes: &[Pass],
    scratch: &'a mut [u8],
) -> Result<&'a [u64], Error> {
    require(passes.iter().all(|pass| pass.periods > 0), "a pass must cover at least one period")?;
    let costs = Arena::new(scratch, scratch_size(days.len())?)?.take::<u64>(days.len() + 1)?;
    let mut least = 0_u64;
    *costs.at_mut(days.len())? = least;
    for (period, &used) in days.iter().enumerate().rev() {
        least = least.saturating_add(u64::from(used) * u64::from(day_price));
        for pass in passes {
            least = least
                .min(costs.at(pass.end(period, days.len()))?.saturating_add(pass.price.into()));
        }
        *costs.at_mut(period)? = least;
    }
    if least == u64::MAX { Err(Error::Overflow) } else { Ok(costs) }
}

impl Pass {
    /// The first period past the pass, or the end of the calendar.
    #[inline(always)]
    fn end(self, start: usize, calendar: usize) -> usize {
        start + (self.periods as usize).min(calendar - start)
    }
}
