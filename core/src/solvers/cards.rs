//! The greatest and the least value of an expression whose operators are dealt from cards
//! (swea-4008).
//!
//! One card goes in each gap between the numbers. The expression is worked from left to right with
//! no precedence, and division truncates toward zero.
//!
//! # Method
//! The numbers are positive, so every operation keeps the order of two values. For each hand of
//! cards that has been played, only the least and the greatest value can matter.
//!
//! # Cost
//! O(hands), where there are (a + 1)(b + 1)(c + 1)(d + 1) hands for a, b, c and d cards of the four
//! kinds. The scratch is 16 bytes a hand.
//!
//! ```
//! use puri_core::solvers::cards;
//!
//! // From 3 − 5 × 2 = −4 to 3 × 5 − 2 = 13.
//! let mut scratch = vec![0; cards::scratch_size(3)?];
//! assert_eq!(cards::extremes(&[3, 5, 2], [0, 1, 1, 0], &mut scratch)?.spread(), 17);
//! # Ok::<(), puri_core::Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::checked::Checked;
use crate::error::{Bug, Error, at_most, require};
use crate::scratch::{Arena, Plan};

/// The most numbers.
pub const MAX_NUMBERS: usize = 128;

/// The values that the orders of the cards give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extremes {
    /// The least result.
    pub least: i64,
    /// The greatest.
    pub greatest: i64,
    /// Of all values on the way to any result, the one that is furthest from 0.
    pub furthest: i64,
}

impl Extremes {
    /// The greatest result less the least.
    pub const fn spread(&self) -> u64 {
        self.greatest.abs_diff(self.least)
    }
}

/// One card of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// `+`, `-`, `*` or `/`.
    pub operator: char,
    /// The number after it.
    pub number: u32,
    /// The value so far.
    pub value: i64,
}

/// All of an expression but its first number.
pub type Steps = ArrayVec<Step, MAX_NUMBERS>;

/// The scratch for this many numbers, with any cards.
///
/// # Errors
/// [`Error::TooLarge`] past [`MAX_NUMBERS`].
pub const fn scratch_size(numbers: usize) -> Result<usize, Error> {
    if numbers > MAX_NUMBERS {
        return Err(Error::TooLarge);
    }
    // There are the most hands when the cards are shared most evenly among the kinds.
    let n = if numbers == 0 { 1 } else { numbers };
    let hands = n.div_ceil(4) * (n + 1).div_ceil(4) * (n + 2).div_ceil(4) * (n + 3).div_ceil(4);
    Plan::NEW.list::<Range>(hands).bytes()
}

/// The extremes over every order of the `cards`, which are the counts of +, −, × and ÷.
///
/// # Errors
/// [`Error::Invalid`] for a number that is 0, or unless there is a card for each gap;
/// [`Error::Overflow`] if a value on the way does not fit in 64 bits; [`Error::TooLarge`] or
/// [`Error::Scratch`].
pub fn extremes(numbers: &[u32], cards: [usize; 4], scratch: &mut [u8]) -> Result<Extremes, Error> {
    let ranges = Table::new(numbers, cards, scratch)?.ranges;
    let &[least, greatest] = ranges.last().ok_or(Bug)?;
    let furthest = ranges.as_flattened().iter().max_by_key(|value| value.unsigned_abs());
    Ok(Extremes { least, greatest, furthest: *furthest.ok_or(Bug)? })
}

/// An expression with the least result, and one with the greatest.
///
/// # Errors
/// As [`extremes`].
pub fn witness(
    numbers: &[u32],
    cards: [usize; 4],
    scratch: &mut [u8],
) -> Result<[Steps; 2], Error> {
    let table = Table::new(numbers, cards, scratch)?;
    let mut both = [Steps::new(), Steps::new()];
    for (end, steps) in both.iter_mut().enumerate() {
        let (mut hand, mut played) = (table.ranges.len() - 1, cards);
        // Take the cards back from the last, each time one that gives the value at hand.
        for &number in numbers.iter().skip(1).rev() {
            let value = table.ranges.at(hand)?.at(end)?;
            let gives_value = |&(kind, earlier): &(usize, usize)| {
                let before = table.ranges.get(earlier).and_then(|range| range.get(end));
                before.and_then(|&before| apply(kind, before, number)) == Some(value)
            };
            let (kind, earlier) = table.before(hand, played).find(gives_value).ok_or(Bug)?;
            let operator = ['+', '-', '*', '/'].at(kind)?;
            steps.try_push(Step { operator, number, value }).map_err(|_| Bug)?;
            *played.at_mut(kind)? -= 1;
            hand = earlier;
        }
        steps.reverse();
    }
    Ok(both)
}

/// The least and the greatest value.
type Range = [i64; 2];

/// The range of each hand. The index of a hand has a digit for each kind: how many are played.
struct Table<'a> {
    ranges: &'a mut [Range],
    /// What one card of each kind adds to the index.
    strides: [usize; 4],
}

impl<'a> Table<'a> {
    fn new(numbers: &[u32], cards: [usize; 4], scratch: &'a mut [u8]) -> Result<Self, Error> {
        let mut arena = Arena::new(scratch, scratch_size(numbers.len())?)?;
        cards.iter().try_for_each(|&count| at_most(count, MAX_NUMBERS))?;
        require(cards.iter().sum::<usize>() + 1 == numbers.len(), "each gap needs just one card")?;
        require(!numbers.contains(&0), "a number must be at least 1")?;
        let [a, b, c, d] = cards.map(|count| count + 1);
        let table = Self { ranges: arena.take(a * b * c * d)?, strides: [1, a, a * b, a * b * c] };
        *table.ranges.at_mut(0)? = [numbers.at(0)?.into(); 2];
        let mut played = [0; 4];
        for hand in 1..table.ranges.len() {
            for (count, most) in played.iter_mut().zip(cards) {
                *count = if *count < most { *count + 1 } else { 0 };
                if *count > 0 {
                    break;
                }
            }
            let (number, mut range) = (numbers.at(played.iter().sum())?, [i64::MAX, i64::MIN]);
            for (kind, earlier) in table.before(hand, played) {
                let [least, greatest] = table.ranges.at(earlier)?;
                range[0] = range[0].min(apply(kind, least, number).ok_or(Error::Overflow)?);
                range[1] = range[1].max(apply(kind, greatest, number).ok_or(Error::Overflow)?);
            }
            *table.ranges.at_mut(hand)? = range;
        }
        Ok(table)
    }

    /// Each kind of card that may have been played last, with the hand before it.
    fn before(
        &self,
        hand: usize,
        played: [usize; 4],
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let kinds = played.into_iter().zip(self.strides).enumerate();
        kinds
            .filter(|&(_, (count, _))| count > 0)
            .map(move |(kind, (_, stride))| (kind, hand - stride))
    }
}

fn apply(kind: usize, value: i64, number: u32) -> Option<i64> {
    match kind {
        0 => value.checked_add(number.into()),
        1 => value.checked_sub(number.into()),
        2 => value.checked_mul(number.into()),
        _ => value.checked_div(number.into()),
    }
}
