//! What has come back from a solution's cases.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use crate::exec::{Attempt, Program, Unrunnable};
use crate::language::Crash;
use crate::model::Exact;
use crate::suite::{Checker, Rejection, Stop, TestCase, VARIED};

/// How many failures are kept in full.
const KEPT: usize = 10;
/// After this many crashes that each cost a worker or a whole stack, no more generated cases are run.
const COSTLY_CRASHES: usize = 5;

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    /// How many of the cases that ran had something to judge their answer.
    pub compared: usize,
    /// The first few, in the order of the cases.
    pub misses: Vec<Miss>,
    /// Every failing case by its index, with a digest of what came back.
    pub failed: Vec<(usize, u64)>,
    /// How many cases were gone through.
    pub reached: usize,
    pub slowest: Duration,
    /// Every passing case by its index, with its time.
    pub times: Vec<(usize, Duration)>,
    /// The first integer overflow that did no harm.
    pub harmless_overflow: Option<Crash>,
    /// The first thing that the driver had to say about a right answer.
    pub driver_warning: Option<String>,
    /// Whether it is of follow-up cases, and not of those that were given.
    pub is_follow_up: bool,
    /// Whether smaller cases were passed over on the way to the one that exceeded a limit.
    pub has_skipped: bool,
    costly_crashes: usize,
    /// The passing attempts at the cases that must not all get one answer.
    pub(super) varied: Vec<(usize, Attempt)>,
}

/// A case that a solution failed.
pub struct Miss {
    pub test: TestCase,
    pub attempt: Attempt,
    pub rejection: Rejection,
    pub shrunk: bool,
    pub cause: Cause,
    /// Said when the reference, too, disagrees with a written `expect`.
    pub doubt: Option<String>,
}

/// What brings a failure about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Its input, alone.
    Input,
    /// What the solution kept from earlier cases, or chance.
    History,
    /// That several inputs got one answer.
    Sameness,
    /// That a round trip was decoded in another process.
    SharedMemory,
}

impl Tally {
    /// Checks the attempts at these cases, each given by its index, until the run `is_over`.
    pub(super) fn take_in(
        &mut self,
        checker: &mut Checker<'_, '_>,
        program: &Program<'_>,
        cases: &[&TestCase],
        attempts: impl Iterator<Item = (usize, Result<Attempt, Unrunnable>)>,
        is_over: &dyn Fn(&Tally) -> bool,
    ) -> Result<(), Stop> {
        for (index, attempt) in attempts {
            let (test, attempt) = (cases[index], attempt?);
            if index % 1024 == 1023 && cases.len() > 1024 {
                checker.judges.engine.working(format!(
                    "{}: case {} of {}",
                    program.source.path,
                    index + 1,
                    cases.len()
                ));
            }
            (self.reached, self.slowest) = (index + 1, self.slowest.max(attempt.reply.cpu));
            self.compared += usize::from(checker.judges.compares(test));
            match checker.check(test, &attempt.reply, program.limits)? {
                Some(rejection) => self.record(index, Miss::new(test, attempt, rejection)),
                None => {
                    self.passed += 1;
                    self.times.push((index, attempt.reply.cpu));
                    self.harmless_overflow = self.harmless_overflow.take().or(attempt.overflow.clone());
                    let warning = attempt.reply.warning.as_ref().map(|warning| format!("{warning:.300}"));
                    self.driver_warning = self.driver_warning.take().or(warning);
                    self.varied.extend(test.case.name.starts_with(VARIED).then_some((index, attempt)));
                }
            }
            if is_over(self) {
                break;
            }
        }
        Ok(())
    }

    /// Whether no more generated cases are to be run.
    pub(super) fn must_stop(&self) -> bool {
        self.has_exceeded_a_limit() || self.costly_crashes >= COSTLY_CRASHES
    }

    /// Adds the passes of another run.
    pub fn absorb(&mut self, other: Tally) {
        self.passed += other.passed;
        self.compared += other.compared;
        self.slowest = self.slowest.max(other.slowest);
        self.harmless_overflow = self.harmless_overflow.take().or(other.harmless_overflow);
        self.driver_warning = self.driver_warning.take().or(other.driver_warning);
    }

    pub fn has_exceeded_a_limit(&self) -> bool {
        self.misses.last().is_some_and(|miss| miss.rejection.verdict.is_limit())
    }

    pub fn record(&mut self, index: usize, miss: Miss) {
        self.costly_crashes +=
            usize::from(miss.attempt.cost_a_worker || miss.attempt.reply.outcome.is_stack_overflow());
        let mut digest = DefaultHasher::new();
        (
            miss.rejection.verdict,
            miss.rejection.actual.as_ref().and_then(|actual| serde_json::to_vec(&Exact(actual)).ok()),
        )
            .hash(&mut digest);
        self.failed.push((index, digest.finish()));
        // A limit ends the run, so it is always shown.
        if self.misses.len() < KEPT || miss.rejection.verdict.is_limit() {
            self.misses.push(miss);
        }
    }
}

impl Miss {
    pub fn new(test: &TestCase, attempt: Attempt, rejection: Rejection) -> Miss {
        Miss { test: test.clone(), attempt, rejection, shrunk: false, cause: Cause::Input, doubt: None }
    }
}
