//! The course of a test: try files until one fails, rule out a fault of set-up or of chance, and
//! shrink.

use std::num::NonZero;
use std::ops::Range;
use std::time::{Duration, Instant};

use puri_core::judge::Language;

use crate::bench::Bench;
use crate::cases::{Cases, Effort, Extent};
use crate::error::Error;
use crate::outcome::{Finding, Outcome, Progress};
use crate::program::Program;
use crate::run::Runner;
use crate::scan::{Pass, Scan};
use crate::setup;
use crate::stop::stop_signal;
use crate::trial::Failure;
use crate::verdict::Kind;

/// How long a search takes at most, unless it is told.
const USUAL_TIME: Duration = Duration::from_secs(20);
/// The weight of a file that few programs need long for, and of one that the judge surely exceeds.
const LIGHT: u64 = 20_000;
const TINY: u64 = 500;

pub(crate) fn search(
    cases: &dyn Cases,
    program: &Program,
    effort: Effort,
    watch: &mut dyn FnMut(Progress),
) -> Result<Outcome, Error> {
    let (extent, time) =
        (cases.extent(), effort.runs.is_none().then(|| effort.time.unwrap_or(USUAL_TIME)));
    let jobs = effort.jobs.map_or(1, NonZero::get).min(extent.files + extent.closing).max(1);
    let mut search = Search {
        cases,
        program,
        runners: (0..jobs).map(|_| Runner::new()).collect::<Result<_, _>>()?,
        watch,
        start: Instant::now(),
        time,
        outcome: Outcome::default(),
        largest: None,
        flaw: None,
        failure: None,
    };
    until_interrupted(search.run())?;
    let mut outcome = search.finish();
    if stop_signal().is_none() {
        cases.conclude(&mut outcome)?;
    }
    Ok(outcome)
}

struct Search<'a> {
    cases: &'a dyn Cases,
    program: &'a Program,
    runners: Vec<Runner>,
    watch: &'a mut dyn FnMut(Progress),
    start: Instant,
    time: Option<Duration>,
    outcome: Outcome,
    /// The heaviest file that has passed.
    largest: Option<Pass>,
    /// The first file whose answers were right, but not what was around them.
    flaw: Option<(usize, Failure)>,
    /// What would be reported, were the test to end now.
    failure: Option<Failure>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Error> {
        let Extent { files, closing, .. } = self.cases.extent();
        let deadline = self.time.map(|time| self.start + time);
        for (mut files, deadline) in [(0..files, deadline), (files..files + closing, None)] {
            while let Some((index, failure)) = self.scan(files.clone(), deadline, None)? {
                self.outcome.cases += failure.test.cases;
                let unconfirmed = format!(
                    "{} gave {} once, which is not confirmed",
                    failure.test.name,
                    failure.fault.code()
                );
                match self.investigate(index, failure) {
                    Ok(false) => {}
                    Err(Error::Interrupted) => {
                        self.outcome.notes.push(unconfirmed);
                        return Ok(());
                    }
                    settled => return settled.map(drop),
                }
                files.start = index + 1;
            }
        }
        match self.flaw.take() {
            Some((index, flaw)) => {
                let note = format!(
                    "the answers themselves were right in all {} cases",
                    self.outcome.cases
                );
                self.outcome.notes.push(note);
                self.investigate(index, flaw).map(drop)
            }
            None => Ok(()),
        }
    }

    fn scan(
        &mut self,
        files: Range<usize>,
        deadline: Option<Instant>,
        lighter_than: Option<u64>,
    ) -> Result<Option<(usize, Failure)>, Error> {
        let (cases, how, end) = (self.cases, &self.program.how, files.end);
        (self.watch)(Progress::default());
        let scan = Scan { cases, how, files, deadline, lighter_than };
        let found = scan.run(&mut self.runners, &mut |index, mut pass| {
            let outcome = &mut self.outcome;
            (outcome.runs, outcome.cases) = (outcome.runs + 1, outcome.cases + pass.cases);
            outcome.worst = outcome.worst.max(pass.usage);
            if let Some(flaw) = pass.flaw.take() {
                self.flaw.get_or_insert((index, *flaw));
            }
            if self.largest.as_ref().is_none_or(|largest| largest.weight < pass.weight) {
                self.largest = Some(pass);
            }
            let of_time = self.time.map_or(0.0, |time| self.start.elapsed().div_duration_f64(time));
            let share = of_time.max(index as f64 / end as f64).min(1.0);
            (self.watch)(Progress { runs: outcome.runs, share, is_shrinking: false });
        })?;
        self.outcome.runs += usize::from(found.is_some());
        Ok(found)
    }

    /// Settles what a failure is worth. False if it does not happen again, so the search goes on.
    fn investigate(&mut self, index: usize, failure: Failure) -> Result<bool, Error> {
        if failure.fault.is_late() {
            return self.investigate_delay(index, failure);
        }
        let failure = if failure.fault.0 == Kind::TooMuchMemory {
            self.confirm(failure)?
        } else {
            Some(failure)
        };
        failure.map_or(Ok(false), |failure| self.shrink(index, failure).map(|()| true))
    }

    /// Each run that is late costs a whole time limit. So one more is spent on lighter files and on
    /// shrinking, and one on confirming.
    fn investigate_delay(&mut self, index: usize, failure: Failure) -> Result<bool, Error> {
        let limit = self.program.how.time;
        let (spare, weight) = (limit.min(Duration::from_secs(6)) / 2, failure.test.weight);
        // A wrong answer on a small file says more than a delay on a large one.
        let lighter = self.scan(
            index + 1..self.cases.extent().files,
            Some(Instant::now() + spare),
            Some(weight / 2),
        )?;
        if let Some((index, other)) = lighter.filter(|(_, other)| !other.fault.is_late())
            && self.investigate(index, other)?
        {
            self.outcome
                .notes
                .push(format!("{} also passed the time limit, once", failure.test.name));
            return Ok(true);
        }

        // On a light file this is most often a loop without end, which shows long before the limit.
        let mut smaller = failure.clone();
        if weight < LIGHT && failure.fault.0 == Kind::Slow {
            let (cases, notes) = (self.cases, self.outcome.notes.len());
            let patience = (3 * self.outcome.worst.time).max(limit / 20).min(limit);
            let mut bench = self.bench(limit / 2);
            bench.how.time = patience;
            until_interrupted(cases.shrink(index, &mut smaller, &mut bench))?;
            self.outcome.notes.truncate(notes);
        }
        let is_smaller = smaller.test.input != failure.test.input;
        let confirmed = match self.confirm(smaller)? {
            None if is_smaller => self.confirm(failure)?,
            confirmed => confirmed,
        };
        let Some(failure) = confirmed else { return Ok(false) };
        if !failure.fault.is_late() {
            return self.shrink(index, failure).map(|()| true);
        }
        self.outcome.notes.push(self.what_passed(&failure));
        self.failure = Some(failure);
        Ok(true)
    }

    fn what_passed(&self, late: &Failure) -> String {
        let Some(Pass { bytes, cases, first_line, usage, .. }) = &self.largest else {
            return "no file has passed".to_owned();
        };
        let opening = match cases {
            1 => format!(" and opens with `{}`", first_line.escape_ascii()),
            _ => format!(" in {cases} cases"),
        };
        let (seconds, own) = (usage.time.as_secs_f64(), late.test.input.len());
        let milder = if late.test.weight < TINY {
            ""
        } else {
            "; the judge's data may be milder than the worst legal file"
        };
        format!(
            "the largest file that passed, in {seconds:.2} s, has {bytes} bytes{opening}; this one has {own}{milder}"
        )
    }

    /// Runs a file again, alone, since a busy machine slows a program and may swell it.
    fn confirm(&mut self, failure: Failure) -> Result<Option<Failure>, Error> {
        let Failure { test, .. } = failure;
        let run = self.bench(Duration::ZERO).run(&test)?;
        self.outcome.worst = self.outcome.worst.max(run.usage);
        let fault = self.cases.judge(&test, &run, &mut self.runners[0])?;
        Ok(fault.filter(|fault| !fault.is_of_form()).map(|fault| Failure { test, run, fault }))
    }

    fn shrink(&mut self, index: usize, mut failure: Failure) -> Result<(), Error> {
        let (cases, program) = (self.cases, self.program);
        self.outcome.worst = self.outcome.worst.max(failure.run.usage);
        let mut bench = self.bench(cases.patience(program.rules.language == Language::Compiled));
        setup::examine(program, &failure, &mut bench)?;
        bench.runner.deadline = Some(bench.start + bench.patience);
        let is_done = until_interrupted(cases.shrink(index, &mut failure, &mut bench))?;
        bench.runner.deadline = None;
        if !is_done {
            let cause = if stop_signal().is_some() { "was interrupted" } else { "ran out of time" };
            bench.note(format!("shrinking {cause}, so a smaller input may fail too"));
        }
        until_interrupted(setup::name_overflow(program, &mut failure, &mut bench))?;
        if matches!(failure.fault.0, Kind::TooMuchMemory | Kind::Overflowed(_)) {
            self.outcome.notes.extend(program.flags_hint());
        }
        self.failure = Some(failure);
        Ok(())
    }

    fn bench(&mut self, patience: Duration) -> Bench<'_> {
        Bench {
            runner: &mut self.runners[0],
            how: self.program.how.clone(),
            outcome: &mut self.outcome,
            watch: self.watch,
            start: Instant::now(),
            patience,
        }
    }

    fn finish(mut self) -> Outcome {
        let flaw = self.flaw.map(|(_, flaw)| flaw);
        if let (Some(_), Some(Failure { test, fault, .. })) = (&self.failure, &flaw) {
            self.outcome
                .notes
                .push(format!("the form of the output is wrong too: in {}, {fault}", test.name));
        }
        let finding = self.failure.or(flaw).map(|Failure { test, run, fault }| Finding {
            fault,
            origin: test.name,
            input: test.input,
            expected: test.expected,
            actual: run.output,
            errors: self.program.with_own_name(&run.errors),
            focus: test.focus,
        });
        Outcome { finding, ..self.outcome }
    }
}

/// Whether some work was done, and not given up.
fn until_interrupted(work: Result<(), Error>) -> Result<bool, Error> {
    match work {
        Err(Error::Interrupted) => Ok(false),
        work => work.map(|()| true),
    }
}
