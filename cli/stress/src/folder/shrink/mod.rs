//! Makes a failing text smaller, with no knowledge of its problem.
//!
//! Each step guesses at the text's structure and proposes smaller texts. The validator says which are
//! legal, and one is kept only if it fails in the same way.

mod counts;
mod drop;
mod lower;
mod names;
mod text;
mod trier;

use super::oracle::Oracle;
use crate::bench::Bench;
use crate::error::Error;
use crate::trial::Failure;
use trier::{Step, Trier};

/// From how many failures it starts at most, since one may lead to a dead end.
const STARTS: usize = 4;
/// The bytes of a failure that is small enough not to start again.
const TINY: usize = 16;

/// `others` are legal inputs that may fail too, by their names, and the smallest first.
pub(super) fn shrink(
    oracle: &Oracle,
    bench: &mut Bench,
    failure: &mut Failure,
    others: Vec<(String, Vec<u8>)>,
) -> Result<(), Error> {
    let (mut trier, mut starts) = (Trier::new(oracle, bench, failure), Vec::new());
    for (name, input) in others {
        if starts.len() == STARTS - 1 || trier.bench.has_used(0.4) {
            break;
        } else if !starts.contains(&input) && trier.fails(&input, Some(&name))? {
            starts.push(input);
        }
    }
    if oracle.tools.validator.is_none() {
        return Ok(());
    }
    starts.push(trier.current.clone());
    starts.sort_by_key(Vec::len);
    for (index, start) in starts.into_iter().enumerate() {
        if index > 0 && (trier.best.test.input.len() <= TINY || trier.bench.has_used(0.5)) {
            break;
        }
        trier.current = start;
        trier.settle()?;
    }
    Ok(())
}

impl Trier<'_, '_> {
    /// Each step runs only when the ones before it, which matter more, have nothing to give.
    fn settle(&mut self) -> Result<(), Error> {
        while self.drop_parts()?
            | self.drop_after_raising()?
            | (self.level()? || self.lower_numbers()?)
        {}
        Ok(())
    }

    fn drop_parts(&mut self) -> Step {
        let mut any = false;
        while self.drop_counted(1)?
            || self.drop_cases()?
            || self.drop_counted(usize::MAX)?
            || self.drop_uncounted()?
        {
            any = true;
        }
        Ok(any)
    }

    fn drop_after_raising(&mut self) -> Step {
        let before = self.current.clone();
        for raised in self.raised().iter().map(text::Text::bytes) {
            if raised != before && self.fails(&raised, None)? {
                self.current = raised;
                while self.drop_counted(usize::MAX)? {}
                if text::rank(&self.current).0 < text::rank(&before).0 {
                    return Ok(true);
                }
                self.current = before.clone();
            }
        }
        Ok(false)
    }
}
