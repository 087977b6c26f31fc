//! Tries smaller texts, and keeps each that is legal and fails in the same way.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::text::{Text, rank};
use crate::bench::Bench;
use crate::error::Error;
use crate::folder::oracle::Oracle;
use crate::spans::span_lengths;
use crate::trial::Failure;

/// Whether a step made the failure smaller.
pub(super) type Step = Result<bool, Error>;

/// At how many places a span of one length is tried.
const PLACES: usize = 24;

pub(super) struct Trier<'a, 'b> {
    pub(super) oracle: &'a Oracle,
    pub(super) bench: &'a mut Bench<'b>,
    /// The smallest failure so far.
    pub(super) best: &'a mut Failure,
    /// The failing text that is being worked on, which may be larger than the best.
    pub(super) current: Vec<u8>,
    /// What is known of each text that has been tried, by its hash.
    known: HashMap<u64, Known>,
    hasher: RandomState,
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Illegal,
    Legal,
    Passes,
    Fails,
}

impl<'a, 'b> Trier<'a, 'b> {
    pub(super) fn new(oracle: &'a Oracle, bench: &'a mut Bench<'b>, best: &'a mut Failure) -> Self {
        let current = best.test.input.clone();
        Self { oracle, bench, best, current, known: HashMap::new(), hasher: RandomState::new() }
    }

    pub(super) fn text(&self) -> Text {
        Text::new(&self.current)
    }

    pub(super) fn is_legal(&mut self, input: &[u8]) -> Step {
        self.bench.mind_the_time()?;
        let hash = self.hasher.hash_one(input);
        if !self.known.contains_key(&hash) {
            let is_legal =
                unless_at_fault(self.oracle.validate("", input, self.bench.runner))?.is_some();
            self.known.insert(hash, if is_legal { Known::Legal } else { Known::Illegal });
        }
        Ok(self.known[&hash] != Known::Illegal)
    }

    /// Whether `input` is legal and fails. If it is the smallest that does, it gets `name`, or else
    /// keeps that of the last.
    pub(super) fn fails(&mut self, input: &[u8], name: Option<&str>) -> Step {
        let hash = self.hasher.hash_one(input);
        if self.is_legal(input)? && self.known[&hash] == Known::Legal {
            let failure = unless_at_fault(self.failure(input, name))?.flatten();
            self.known.insert(hash, if failure.is_some() { Known::Fails } else { Known::Passes });
            if let Some(failure) = failure.filter(|_| rank(input) < rank(&self.best.test.input)) {
                *self.best = failure;
            }
        }
        Ok(self.known[&hash] == Known::Fails)
    }

    fn failure(&mut self, input: &[u8], name: Option<&str>) -> Result<Option<Failure>, Error> {
        let name = name.unwrap_or(&self.best.test.name).to_owned();
        let test = self.oracle.test(name, input.to_vec(), None, self.bench.runner)?;
        let run = self.bench.run(&test)?;
        let fault = self.oracle.judge(&test, &run, self.bench.runner)?;
        Ok(fault.filter(|&fault| fault == self.best.fault).map(|fault| Failure {
            test,
            run,
            fault,
        }))
    }

    /// Goes on from `text`, if it is smaller and still fails.
    pub(super) fn attempt(&mut self, text: &Text) -> Step {
        let input = text.bytes();
        let is_better = rank(&input) < rank(&self.current) && self.fails(&input, None)?;
        if is_better {
            self.current = input;
        }
        Ok(is_better)
    }

    /// Does without ever shorter spans of `count` items. `with_only` gives the text with just some
    /// of them. `None` if a few probes find that no legal text comes of it.
    pub(super) fn thin(
        &mut self,
        count: usize,
        with_only: impl Fn(&[usize]) -> Option<Text>,
    ) -> Result<Option<bool>, Error> {
        let without = |kept: &[usize], span: std::ops::Range<usize>| {
            [&kept[..span.start], &kept[span.end..]].concat()
        };
        let (mut kept, mut is_sound) = (Vec::from_iter(0..count), false);
        let (middle, last) = (count / 2, count.saturating_sub(1));
        // The last of these is for a count that must be even.
        let probes = [
            middle..count,
            last..count,
            0..count.min(1),
            middle..count.min(middle + 1),
            count.saturating_sub(2)..count,
        ];
        for span in probes {
            if let Some(text) = with_only(&without(&kept, span)).filter(|_| !is_sound) {
                let input = text.bytes();
                is_sound = input != self.current && self.is_legal(&input)?;
            }
        }
        if !is_sound {
            return Ok(None);
        }
        for span in span_lengths(count) {
            let mut end = kept.len();
            while end > 0 {
                let start = end.saturating_sub(span);
                let fewer = without(&kept, start..end);
                if with_only(&fewer).map_or(Ok(false), |text| self.attempt(&text))? {
                    (kept, end) = (fewer, start);
                } else {
                    end = start.min(end.saturating_sub(kept.len() / PLACES));
                }
            }
        }
        Ok(Some(kept.len() < count))
    }
}

/// The folder's programs may break on a text that no generator would give. That text is then left.
fn unless_at_fault<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Setup { .. }) => Ok(None),
        result => result.map(Some),
    }
}
