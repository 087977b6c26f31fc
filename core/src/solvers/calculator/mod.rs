//! The fewest touches that show a number on a calculator with broken keys (swea-4311).
//!
//! Each digit, each operator and the final `=` is one touch; a number that can be typed needs no
//! `=`. Evaluation runs from left to right, division truncates, nothing is divided by 0, and every
//! number and result is from 0 to 999.
//!
//! # Method
//! Shortest paths over the thousand values, a whole cost at a time. The values of one cost are a
//! bit set, on which adding or subtracting a number is a shift.
//!
//! # Cost
//! Bounded by the thousand values, whatever the limit on touches. No scratch.
//!
//! ```
//! use puri_core::solvers::calculator::{self, Keypad, Operator};
//!
//! let keypad = Keypad::new().with_digit(7)?.with_operator(Operator::Multiply);
//! assert_eq!(calculator::fewest_touches(keypad, 539, 20)?, Some(5));
//! assert_eq!(calculator::witness(keypad, 49, 20)?.as_deref(), Some("7*7="));
//! assert_eq!(calculator::fewest_touches(keypad, 50, 20)?, None);
//! # Ok::<(), puri_core::Error>(())
//! ```

mod search;
mod values;

use arrayvec::{ArrayString, ArrayVec};

use crate::bits::ones;
use crate::checked::Checked;
use crate::error::{Bug, Error, require};
use search::{Typed, search};

/// The greatest number that the display shows.
pub const MAX_VALUE: u32 = 999;
/// No keypad needs more touches than this for a number that it can reach.
pub const MAX_KEYS: usize = 79;

/// An operator key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`, which truncates.
    Divide,
}

impl Operator {
    /// The four, in the order in which the judge numbers them.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    const fn key(self) -> u8 {
        match self {
            Self::Add => b'+',
            Self::Subtract => b'-',
            Self::Multiply => b'*',
            Self::Divide => b'/',
        }
    }

    const fn apply(self, left: usize, right: usize) -> Option<usize> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right),
        }
    }
}

/// The keys that work. `=` always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keypad {
    digits: u16,
    operators: u8,
}

impl Keypad {
    /// A keypad on which no digit and no operator works.
    pub const fn new() -> Self {
        Self { digits: 0, operators: 0 }
    }

    /// The same, with `digit` working.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the digit is past 9.
    pub const fn with_digit(self, digit: u8) -> Result<Self, Error> {
        if digit > 9 {
            return Err(Error::Invalid("a digit is past 9"));
        }
        Ok(Self { digits: self.digits | (1 << digit), ..self })
    }

    /// The same, with `operator` working.
    #[must_use]
    pub const fn with_operator(self, operator: Operator) -> Self {
        Self { operators: self.operators | (1 << operator as u8), ..self }
    }

    fn digits(self) -> impl Iterator<Item = usize> {
        ones(self.digits.into())
    }

    fn operators(self) -> impl Iterator<Item = Operator> {
        Operator::ALL.into_iter().filter(move |&operator| self.with_operator(operator) == self)
    }
}

/// The fewest touches that show `target`, or `None` if that is more than `limit` or cannot be.
///
/// # Errors
/// [`Error::Invalid`] if the target is past [`MAX_VALUE`].
pub fn fewest_touches(keypad: Keypad, target: u32, limit: u32) -> Result<Option<u32>, Error> {
    touches(keypad, Typed::default().fill(keypad)?, target, limit, |_, _| Ok(()))
}

/// The keys of a shortest way, such as `17*6-4=`, or `None` where [`fewest_touches`] is.
///
/// # Errors
/// As [`fewest_touches`].
pub fn witness(
    keypad: Keypad,
    target: u32,
    limit: u32,
) -> Result<Option<ArrayString<MAX_KEYS>>, Error> {
    let typed = &mut Typed::default();
    let typed = typed.fill(keypad)?;
    let mut costs = [u8::MAX; MAX_VALUE as usize + 1];
    let found = touches(keypad, typed, target, limit, |cost, values| {
        values.iter().try_for_each(|value| costs.at_mut(value).map(|slot| *slot = cost as u8))
    })?;
    let Some(touches) = found else { return Ok(None) };

    let mut backward = ArrayVec::<u8, MAX_KEYS>::new();
    let mut press = |key| backward.try_push(key).map_err(|_| Bug);
    let mut value = target as usize;
    if typed.length_of(value).is_none() {
        press(b'=')?;
    }
    let mut cost = touches as usize - 1;
    while typed.length_of(value).is_none() {
        let (left, operator, right) = last_step(keypad, typed, &costs, value, cost).ok_or(Bug)?;
        digits_backward(right).try_for_each(&mut press)?;
        press(operator.key())?;
        (value, cost) = (left, costs.at(left)?.into());
    }
    digits_backward(value).try_for_each(press)?;
    let mut keys = ArrayString::new();
    backward.iter().rev().try_for_each(|&key| keys.try_push(key.into())).map_err(|_| Bug)?;
    Ok(Some(keys))
}

fn touches(
    keypad: Keypad,
    typed: &Typed,
    target: u32,
    limit: u32,
    visit: impl FnMut(u32, &values::Values) -> Result<(), Bug>,
) -> Result<Option<u32>, Error> {
    require(target <= MAX_VALUE, "the target is past 999")?;
    // Typing takes at most 3 touches, and any calculation at least 4.
    if let Some(length) = typed.length_of(target as usize) {
        return Ok(Some(length as u32).filter(|&length| length <= limit));
    }
    Ok(search(keypad, typed, target as usize, limit.saturating_sub(1), visit)?.map(|cost| cost + 1))
}

/// A value, an operator and a typed number that give `value` at just `cost`.
fn last_step(
    keypad: Keypad,
    typed: &Typed,
    costs: &[u8],
    value: usize,
    cost: usize,
) -> Option<(usize, Operator, usize)> {
    costs.iter().enumerate().find_map(|(left, &spent)| {
        let numbers = typed.by_length.get(cost.checked_sub(usize::from(spent) + 2)?)?;
        numbers.iter().find_map(|right| {
            let operator =
                keypad.operators().find(|operator| operator.apply(left, right) == Some(value));
            Some((left, operator?, right))
        })
    })
}

fn digits_backward(number: usize) -> impl Iterator<Item = u8> {
    let shorter = |&number: &usize| (number >= 10).then_some(number / 10);
    core::iter::successors(Some(number), shorter).map(|number| b'0' + (number % 10) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_keypad_needs_more_than_max_keys() {
        let mut most = 0;
        for digits in 1..1 << 10 {
            for operators in 1..1 << 4 {
                let keypad = Keypad { digits, operators };
                let unreachable = MAX_VALUE as usize + 1;
                let found = search(
                    keypad,
                    Typed::default().fill(keypad).unwrap(),
                    unreachable,
                    u32::MAX,
                    |cost, values| {
                        most = most.max(if values.len() > 0 { cost + 1 } else { 0 });
                        Ok(())
                    },
                );
                assert_eq!(found, Ok(None));
            }
        }
        assert_eq!(most as usize, MAX_KEYS);
    }
}
