//! A folder as a source of cases: its fixed inputs, then generated ones, then the large fixed ones.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bstr::ByteSlice;

use super::layout::{Fixed, Layout, read_text};
use super::oracle::Oracle;
use super::shrink::shrink;
use super::tools::Tools;
use crate::bench::Bench;
use crate::cases::{Cases, Effort, Extent};
use crate::error::Error;
use crate::outcome::Outcome;
use crate::program::Rules;
use crate::run::{Run, Runner};
use crate::trial::{Failure, Test};
use crate::verdict::Fault;

/// How many inputs are generated, if there is the time.
const USUAL: usize = 1000;
/// How many more are generated after a failure, in search of a smaller one to start from.
const SEEDS: usize = 150;

pub(crate) struct Inputs<'a> {
    fixed: &'a [Fixed],
    oracle: Oracle,
    seed: u64,
    /// How many of the fixed inputs come first, and how many generated ones follow.
    small: usize,
    generated: usize,
}

impl<'a> Inputs<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        seed: u64,
        effort: Effort,
        rules: Rules,
    ) -> Result<Self, Error> {
        let Layout { fixed, generators, metadata, .. } = layout;
        if fixed.is_empty() && generators.is_empty() && !metadata.has_no_input {
            let hint = "put a `generator` program or some `.in` files in the folder, or give --generator FILE";
            return Err(Error::setup("there are no inputs to try").with_hint(hint));
        }
        // A problem with no input has one case.
        let generated =
            if generators.is_empty() { fixed.is_empty().into() } else { effort.files(USUAL) };
        let oracle = Oracle::new(Tools::build(layout)?, metadata.is_special, rules);
        Ok(Self {
            fixed,
            oracle,
            seed,
            small: fixed.partition_point(|fixed| !fixed.is_large),
            generated,
        })
    }

    /// What the report calls a generated input, and the input.
    fn generate(&self, number: usize, runner: &mut Runner) -> Result<(String, Vec<u8>), Error> {
        // Many generators read their seed as an `int`.
        let (seed, generators) =
            (self.seed.wrapping_add(number as u64) % (1 << 31), &self.oracle.tools.generators);
        let Some(generator) = super::pick(generators, seed) else {
            return Ok(("no input".to_owned(), Vec::new()));
        };
        let input = generator
            .output(runner, &[seed.to_string()], b"")
            .map_err(|error| error.with_hint(format_args!("its seed was {seed}")))?;
        Ok((format!("{} with seed {seed}", generator.path().display()), input))
    }

    fn fixed_test(&self, fixed: &Fixed, runner: &mut Runner) -> Result<Test, Error> {
        let input = match self.oracle.tools.printers.iter().find(|tool| tool.path() == fixed.path) {
            Some(printer) => printer.output(runner, &[], b"")?,
            None => read_text(&fixed.path)?,
        };
        let (name, answer) =
            (fixed.path.display().to_string(), fixed.answer.as_deref().map(read_text).transpose()?);
        self.oracle.validate(&name, &input, runner)?;
        self.oracle.test(name, input, answer, runner)
    }

    /// More generated inputs than the search has met, the smallest first.
    fn smaller_inputs(
        &self,
        than: usize,
        bench: &mut Bench,
    ) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let (mut inputs, mut bytes) = (Vec::new(), 0);
        for number in (0..SEEDS).take_while(|_| !self.oracle.tools.generators.is_empty()) {
            if bench.has_used(0.25) || bytes > 64 << 20 {
                break;
            }
            match self.generate(number + (1 << 20), bench.runner) {
                Ok((name, input)) if input.len() < 2 * than => {
                    bytes += input.len();
                    inputs.push((name, input));
                }
                // The failure that is known does not depend on this seed.
                Ok(_) | Err(Error::Setup { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        inputs.sort_by_key(|(_, input)| input.len());
        Ok(inputs)
    }
}

impl Cases for Inputs<'_> {
    fn extent(&self) -> Extent {
        let opening = self.small + self.generated.min(self.oracle.tools.generators.len().max(1));
        Extent {
            opening,
            files: self.small + self.generated,
            closing: self.fixed.len() - self.small,
        }
    }

    fn test(&self, index: usize, runner: &mut Runner) -> Result<Test, Error> {
        match index.checked_sub(self.small) {
            None => self.fixed_test(&self.fixed[index], runner),
            Some(number) if number >= self.generated => {
                self.fixed_test(&self.fixed[index - self.generated], runner)
            }
            Some(number) => {
                let (name, input) = self.generate(number, runner)?;
                self.oracle.validate(&name, &input, runner)?;
                self.oracle.test(name, input, None, runner)
            }
        }
    }

    fn judge(&self, test: &Test, run: &Run, runner: &mut Runner) -> Result<Option<Fault>, Error> {
        self.oracle.judge(test, run, runner)
    }

    fn patience(&self, is_compiled: bool) -> Duration {
        Duration::from_secs(if is_compiled { 8 } else { 30 })
    }

    fn shrink(&self, _: usize, failure: &mut Failure, bench: &mut Bench) -> Result<(), Error> {
        let tools = &self.oracle.tools;
        if Fault::of_end(&failure.run).is_none() {
            self.oracle.confirm_answer(&failure.test, bench.runner)?;
        }
        match (&tools.reference, &tools.validator) {
            (None, _) => bench.note("it is not shrunk, since there is no right program"),
            (_, None) => bench.note("it is the smallest failure that was met, but it is not shrunk, since there is no validator"),
            _ => {}
        }
        if tools.reference.is_some() {
            let others = self.smaller_inputs(failure.test.input.len(), bench)?;
            shrink(&self.oracle, bench, failure, others)?;
        }
        if let Some(checker) =
            tools.checker.as_ref().filter(|_| Fault::of_end(&failure.run).is_none())
        {
            let Failure { test, run, .. } = failure;
            let words = checker
                .rejection(bench.runner, [&test.input, &run.output, &test.expected])?
                .unwrap_or_default();
            let said = words
                .lines()
                .next()
                .map(|line| format!(": {}", line.to_str_lossy()))
                .unwrap_or_default();
            bench.note(format!(
                "other answers may be right too, but the checker rejects this one{said}"
            ));
        }
        Ok(())
    }

    fn conclude(&self, outcome: &mut Outcome) -> Result<(), Error> {
        let (oracle, is_accepted) = (&self.oracle, outcome.finding.is_none());
        let remarks = [
            (
                oracle.has_other_spacing.load(Relaxed) && is_accepted,
                "the spacing differs from the right output's, which is no fault here",
            ),
            (
                oracle.has_excused.load(Relaxed),
                "the program passed a limit, but the reference hardly keeps to it here either, so that is no verdict",
            ),
            (
                oracle.tools.generators.is_empty() && !self.fixed.is_empty() && is_accepted,
                "only fixed inputs were tried",
            ),
        ];
        outcome.notes.extend(
            remarks.iter().filter(|(holds, _)| *holds).map(|(_, remark)| remark.to_string()),
        );
        match oracle.unjudged.load(Relaxed) {
            differing @ 1.. if is_accepted => Err(Error::setup(format_args!(
                "no verdict: right answers may differ (isSpecialJudge), and the folder has no checker; \
                 the program ended well within its limits, with another output than the reference's on {differing} of {} inputs",
                outcome.cases
            ))),
            _ => Ok(()),
        }
    }
}
