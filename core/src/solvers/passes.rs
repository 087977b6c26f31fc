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

/// The most periods.
pub const MAX_PERIODS: usize = i32::MAX as usize;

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
/// [`Error::TooLarge`] past [`MAX_PERIODS`] or the address space.
#[inline]
pub const fn scratch_size(periods: usize) -> Result<usize, Error> {
    if periods > MAX_PERIODS {
        return Err(Error::TooLarge);
    }
    Plan::NEW.list::<u64>(periods).bytes()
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
    Ok(from(costs_to_end(days, day_price, passes, scratch)?, 0, 0))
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
        let is_cheapest = |cost: u64, periods| {
            cost.checked_add(from(costs, period, periods)) == Some(from(costs, period, 0))
        };
        let by_day = u64::from(used) * u64::from(day_price);
        if is_cheapest(by_day, 1) {
            if used > 0 {
                each(Purchase { pass: None, period, cost: by_day });
            }
            period += 1;
            continue;
        }
        let mut offers = passes.iter().enumerate();
        let (index, pass) =
            offers.find(|(_, pass)| is_cheapest(pass.price.into(), pass.periods)).ok_or(Bug)?;
        let start = if pass.periods as usize >= days.len() { 0 } else { period };
        each(Purchase { pass: Some(index), period: start, cost: pass.price.into() });
        period = period.saturating_add(pass.periods as usize);
    }
    Ok(from(costs, 0, 0))
}

/// The least cost from each period on.
#[inline(always)]
fn costs_to_end<'a>(
    days: &[u32],
    day_price: u32,
    passes: &[Pass],
    scratch: &'a mut [u8],
) -> Result<&'a [u64], Error> {
    require(passes.iter().all(|pass| pass.periods > 0), "a pass must cover at least one period")?;
    let costs = Arena::new(scratch, scratch_size(days.len())?)?.take::<u64>(days.len())?;
    let mut least = 0_u64;
    for period in (0..days.len()).rev() {
        // The period is paid for alone, or with later ones. Only the last step waits for the cost
        // that was found just before, and so the processor works on several periods at once.
        let (mut alone, mut with_later) =
            (u64::from(days.at(period)?) * u64::from(day_price), u64::MAX);
        for &Pass { periods, price } in passes {
            if periods == 1 {
                alone = alone.min(price.into());
            } else {
                // With any pass on offer, no period adds more than 32 bits, so this cannot overflow.
                with_later = with_later.min(from(costs, period, periods) + u64::from(price));
            }
        }
        least = least.saturating_add(alone).min(with_later);
        *costs.at_mut(period)? = least;
    }
    if least == u64::MAX { Err(Error::Overflow) } else { Ok(costs) }
}

/// The least cost from some periods after `period` on. Past the end there is nothing to pay.
#[inline(always)]
fn from(costs: &[u64], period: usize, later: u32) -> u64 {
    costs.get(period.saturating_add(later as usize)).copied().unwrap_or(0)
}
