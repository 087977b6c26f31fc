//! What a folder says of an input and of an output.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use bstr::ByteSlice;

use super::tool::Tool;
use super::tools::Tools;
use crate::compare::{Difference, lines};
use crate::error::Error;
use crate::program::Rules;
use crate::run::{Run, Runner};
use crate::trial::Test;
use crate::verdict::{Fault, Kind};

pub(super) struct Oracle {
    pub(super) tools: Tools,
    /// Whether several answers may be right.
    pub(super) is_special: bool,
    /// Those of the program under test.
    pub(super) rules: Rules,
    pub(super) has_other_spacing: AtomicBool,
    /// The reference has come near a limit that the program passed.
    pub(super) has_excused: AtomicBool,
    /// How many outputs differed where nothing could say whether they were right.
    pub(super) unjudged: AtomicUsize,
}

impl Oracle {
    pub(super) fn new(tools: Tools, is_special: bool, rules: Rules) -> Self {
        let (has_other_spacing, has_excused, unjudged) = Default::default();
        Self { tools, is_special, rules, has_other_spacing, has_excused, unjudged }
    }

    /// Fails unless the validator, if there is one, takes the input called `name`.
    pub(super) fn validate(
        &self,
        name: &str,
        input: &[u8],
        runner: &mut Runner,
    ) -> Result<(), Error> {
        let Some(validator) = &self.tools.validator else { return Ok(()) };
        let refusal = validator.refusal(runner, input);
        refusal.map_err(|error| error.with_hint(format_args!("its input was from {name}")))?.map_or(
            Ok(()),
            |words| {
                Err(Error::quoting(
                    format_args!("{} refuses the input from {name}", validator.path().display()),
                    &words,
                ))
            },
        )
    }

    /// An input with its answer, which comes from the reference unless it is given.
    pub(super) fn test(
        &self,
        name: String,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
        runner: &mut Runner,
    ) -> Result<Test, Error> {
        let expected = match (answer, &self.tools.reference) {
            (Some(answer), _) => answer,
            (None, Some(reference)) => reference
                .output(runner, &[], &input)
                .map_err(|error| error.with_hint(format_args!("its input was from {name}")))?,
            (None, None) => {
                return Err(Error::setup(format_args!(
                    "{name} has no answer beside it, and there is no right program"
                )));
            }
        };
        Ok(Test { name, cases: 1, weight: input.len() as u64, input, expected, focus: None })
    }

    pub(super) fn judge(
        &self,
        test: &Test,
        run: &Run,
        runner: &mut Runner,
    ) -> Result<Option<Fault>, Error> {
        if let Some(fault) = Fault::of_end(run) {
            return Ok((!self.excuses(fault, test, runner)?).then_some(fault));
        }
        let is_right = match &self.tools.checker {
            Some(checker) => Self::is_accepted(checker, test, run, runner)?,
            None if words(&test.expected).eq(words(&run.output)) => {
                self.has_other_spacing
                    .fetch_or(lines(&test.expected) != lines(&run.output), Relaxed);
                true
            }
            None => {
                self.unjudged.fetch_add(self.is_special.into(), Relaxed);
                self.is_special
            }
        };
        Ok((!is_right).then_some(Fault(Kind::Wrong(Difference::Answers))))
    }

    /// Fails if the reference would be found wrong too, since the answer in a file is at odds with it.
    pub(super) fn confirm_answer(&self, test: &Test, runner: &mut Runner) -> Result<(), Error> {
        let Some(reference) = &self.tools.reference else { return Ok(()) };
        let run = reference.run(runner, &[""; 0], &test.input, |_, _| false)?;
        self.judge(test, &run, runner)?.map_or(Ok(()), |_| {
            let path = reference.path().display();
            Err(Error::setup(format_args!("{path} is at odds with the answer to {}", test.name)))
        })
    }

    fn is_accepted(
        checker: &Tool,
        test: &Test,
        run: &Run,
        runner: &mut Runner,
    ) -> Result<bool, Error> {
        let mut rejection =
            |output| checker.rejection(runner, [&test.input, output, &test.expected]);
        if rejection(&run.output)?.is_none() {
            return Ok(true);
        }
        rejection(&test.expected)?.map_or(Ok(false), |words| {
            let path = checker.path().display();
            Err(Error::quoting(
                format_args!("{path} rejects the right answer to {}", test.name),
                &words,
            ))
        })
    }

    /// Whether the reference, in the same language, hardly keeps to that limit either. Then this
    /// machine is slower than the judge, or the folder's figure is not the whole truth.
    fn excuses(&self, fault: Fault, test: &Test, runner: &mut Runner) -> Result<bool, Error> {
        let reference =
            self.tools.reference.as_ref().filter(|tool| tool.language() == self.rules.language);
        let (Some(reference), Kind::Slow | Kind::TooMuchMemory) = (reference, fault.0) else {
            return Ok(false);
        };
        let (usage, limits) =
            (reference.run(runner, &[""; 0], &test.input, |_, _| false)?.usage, self.rules.limits);
        let is_near = match fault.0 {
            Kind::Slow => usage.time > limits.time * 3 / 4,
            _ => usage.memory > limits.memory / 10 * 9,
        };
        self.has_excused.fetch_or(is_near, Relaxed);
        Ok(is_near)
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.fields_with(|character| character.is_ascii_whitespace())
}
