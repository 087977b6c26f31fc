//! The values that a calculator can reach, in order of the touches that they cost.

use super::values::Values;
use super::{Keypad, MAX_VALUE, Operator};
use crate::error::Bug;

const MAX: usize = MAX_VALUE as usize;

/// The numbers that can be typed with one, two and three digits.
#[derive(Default)]
pub(super) struct Typed {
    pub(super) by_length: [Values; 3],
    /// The same, each taken from [`MAX_VALUE`].
    mirrored: [Values; 3],
}

impl Typed {
    /// Fills an empty one where it stands, since a copy would take as much stack again.
    pub(super) fn fill(&mut self, keypad: Keypad) -> Result<&Self, Bug> {
        let mut shorter = Values::default();
        shorter.insert(0)?;
        for (i, (numbers, mirrored)) in
            self.by_length.iter_mut().zip(&mut self.mirrored).enumerate()
        {
            // A leading zero is a wasted touch.
            for start in shorter.iter().filter(|&start| i == 0 || start > 0) {
                for digit in keypad.digits() {
                    numbers.insert(10 * start + digit)?;
                    mirrored.insert(MAX - (10 * start + digit))?;
                }
            }
            shorter = *numbers;
        }
        Ok(self)
    }

    /// The digits of `value`, if it can be typed.
    pub(super) fn length_of(&self, value: usize) -> Option<usize> {
        self.by_length.iter().position(|numbers| numbers.contains(value)).map(|i| i + 1)
    }
}

/// The least cost of `target`, not counting `=`, unless it is more than `most`. `visit` gets each
/// lower cost with the values that have it.
pub(super) fn search(
    keypad: Keypad,
    typed: &Typed,
    target: usize,
    most: u32,
    mut visit: impl FnMut(u32, &Values) -> Result<(), Bug>,
) -> Result<Option<u32>, Bug> {
    // The values of the last four costs, newest first. An operator and a number cost 2 to 4.
    let mut recent = [Values::default(); 4];
    let mut seen = Values::default();
    let mut cost = 0;
    while cost < most {
        let mut values = typed.by_length.get(cost as usize).copied().unwrap_or_default();
        cost += 1;
        for operator in keypad.operators() {
            for (left, (right, mirrored)) in
                recent[1..].iter().zip(typed.by_length.iter().zip(&typed.mirrored))
            {
                combine(left, operator, right, mirrored, &mut values)?;
            }
            if values.contains(target) {
                break;
            }
        }
        if values.contains(target) {
            return Ok(Some(cost));
        }
        values.keep_unseen(&mut seen);
        visit(cost, &values)?;
        recent = [values, recent[0], recent[1], recent[2]];
        if recent.iter().all(|values| values.len() == 0) {
            break;
        }
    }
    Ok(None)
}

/// Adds to `results` every value of `left`, under `operator`, with every value of `right`.
fn combine(
    left: &Values,
    operator: Operator,
    right: &Values,
    mirrored: &Values,
    results: &mut Values,
) -> Result<(), Bug> {
    let Some(least) = left.next_from(0) else { return Ok(()) };
    // A sum or a difference shifts a whole set, so the smaller set supplies the offsets.
    let (shifted, offsets, sign, base) = match operator {
        Operator::Add if left.len() < right.len() => (right, left, 1, 0),
        Operator::Add => (left, right, 1, 0),
        Operator::Subtract if left.len() < right.len() => (mirrored, left, 1, -(MAX as isize)),
        Operator::Subtract => (left, right, -1, 0),
        Operator::Multiply => {
            for factor in right.iter().take_while(|factor| factor * least <= MAX) {
                for product in left.iter().map(|value| value * factor).take_while(|&p| p <= MAX) {
                    results.insert(product)?;
                }
            }
            return Ok(());
        }
        Operator::Divide => {
            for divisor in right.iter().filter(|&divisor| divisor > 0) {
                // Many values share a quotient: jump to the first that gives the next.
                let mut next = Some(least);
                while let Some(value) = next {
                    let quotient = (value as u32).checked_div(divisor as u32).ok_or(Bug)? as usize;
                    results.insert(quotient)?;
                    next = left.next_from((quotient + 1) * divisor);
                }
            }
            return Ok(());
        }
    };
    results.add_shifted(shifted, offsets.iter().map(|offset| base + sign * offset as isize))
}
