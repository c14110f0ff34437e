//! Runs one solution on cases, and tallies what comes back.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use crate::exec::{Attempt, Program, Runner};
use crate::language::Crash;
use crate::model::{Exact, Fault, Value, Verdict};
use crate::run::Outcome;
use crate::suite::{Checker, Judges, Rejection, Stop, TestCase, VARIED};

/// How many failures are kept in full.
const KEPT: usize = 10;
/// After this many crashes that each cost a worker or a whole stack, no more generated cases are run.
const COSTLY_CRASHES: usize = 5;

pub struct Tester<'p, 'a> {
    pub runner: Runner<'a>,
    pub checker: Checker<'p, 'a>,
}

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
    costly_crashes: usize,
    /// The passing attempts at the cases that must not all get one answer.
    varied: Vec<(usize, Attempt)>,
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

impl<'p, 'a> Tester<'p, 'a> {
    pub fn new(judges: &'p Judges<'a>, solution: Arc<Program<'a>>) -> Tester<'p, 'a> {
        Tester { runner: Runner::new(solution), checker: Checker::new(judges) }
    }

    /// The same solution with workers of its own.
    pub fn twin(&self) -> Tester<'p, 'a> {
        Tester::new(self.checker.judges, self.runner.program.clone())
    }

    /// Whether the solution's language can hold every integer of the case.
    pub fn can_hold(&self, test: &TestCase) -> bool {
        let right_answer = test.right_answer(&self.checker.judges.kata.signature);
        self.runner.program.can_hold(test.case.input.iter().chain(right_answer))
    }

    /// A reference may be a brute force, so it is spared the cases that the oracle could not finish.
    pub fn is_fair(&self, test: &TestCase) -> bool {
        let (judges, source) = (self.checker.judges, &self.runner.program.source);
        judges.compares(test) || judges.references.iter().all(|reference| reference.source != *source)
    }

    /// Goes through the cases until a limit is exceeded, or what has been seen `is_enough`.
    pub fn run(&mut self, cases: &[&TestCase], is_enough: &dyn Fn(&Tally) -> bool) -> Result<Tally, Stop> {
        let (mut tally, all) = (Tally::default(), 0..cases.len());
        let is_over = |tally: &Tally| tally.has_exceeded_a_limit() || is_enough(tally);
        let is_costly = |tally: &Tally| tally.costly_crashes >= COSTLY_CRASHES;
        self.put(cases, all.clone().collect(), &mut tally, &|tally| is_over(tally) || is_costly(tally))?;
        if !is_over(&tally) {
            let written = all.skip(tally.reached).filter(|&index| !cases[index].case.is_generated());
            self.put(cases, written.collect(), &mut tally, &is_over)?;
        }
        self.demand_variety(cases, &mut tally);
        Ok(tally)
    }

    fn put(
        &mut self,
        cases: &[&TestCase],
        chosen: Vec<usize>,
        tally: &mut Tally,
        is_over: &dyn Fn(&Tally) -> bool,
    ) -> Result<(), Stop> {
        let (engine, program) = (self.checker.judges.engine, self.runner.program.clone());
        let attempts = self.runner.attempts(chosen.iter().map(|&index| &cases[index].request));
        for (index, attempt) in chosen.into_iter().zip(attempts) {
            let (test, attempt) = (cases[index], attempt?);
            if index % 1024 == 1023 && cases.len() > 1024 || !Runner::is_small(&test.request) {
                engine.working(format!("{}: case {} of {}", program.source.path, index + 1, cases.len()));
            }
            (tally.reached, tally.slowest) = (index + 1, tally.slowest.max(attempt.reply.cpu));
            tally.compared += usize::from(self.checker.judges.compares(test));
            match self.checker.check(test, &attempt.reply, program.limits)? {
                Some(rejection) => tally.record(index, Miss::new(test, attempt, rejection)),
                None => {
                    tally.passed += 1;
                    tally.times.push((index, attempt.reply.cpu));
                    tally.harmless_overflow = tally.harmless_overflow.take().or(attempt.overflow.clone());
                    let warning = attempt.reply.warning.as_ref().map(|warning| format!("{warning:.300}"));
                    tally.driver_warning = tally.driver_warning.take().or(warning);
                    tally.varied.extend(test.case.name.starts_with(VARIED).then_some((index, attempt)));
                }
            }
            if is_over(tally) {
                break;
            }
        }
        Ok(())
    }

    /// The failure of one case, if it fails.
    pub fn try_case(&mut self, test: &TestCase) -> Result<Option<Miss>, Stop> {
        let attempt = self.runner.call(&test.request)?;
        self.miss(test, attempt)
    }

    /// The same in a fresh worker.
    pub fn try_alone(&mut self, test: &TestCase) -> Result<Option<Miss>, Stop> {
        let attempt = self.runner.call_alone(&test.request)?;
        self.miss(test, attempt)
    }

    pub(super) fn miss(&mut self, test: &TestCase, attempt: Attempt) -> Result<Option<Miss>, Stop> {
        let rejection = self.checker.check(test, &attempt.reply, self.runner.program.limits)?;
        Ok(rejection.map(|rejection| Miss::new(test, attempt, rejection)))
    }

    /// Fails the last of the varied cases if all of them got one answer.
    fn demand_variety(&self, cases: &[&TestCase], tally: &mut Tally) {
        let kata = &self.checker.judges.kata;
        let answer = |attempt: &Attempt| {
            if let Outcome::Answer(answer) = &attempt.reply.outcome { Some(answer.clone()) } else { None }
        };
        let answers: Vec<Option<Value>> = tally.varied.iter().map(|(_, attempt)| answer(attempt)).collect();
        let Some((param, (index, attempt))) = kata.judging.varies_with.zip(tally.varied.pop()) else { return };
        if answers.len() > 1 && answers.iter().all(|other| *other == answers[0]) {
            let name = &kata.signature.params()[param].name;
            let message = format!("gives this same answer for {} different values of `{name}`", answers.len());
            let rejection = Rejection {
                verdict: Verdict::WrongAnswer,
                fault: Fault { message, witness: None },
                actual: answer(&attempt),
            };
            tally.passed -= 1;
            tally.record(index, Miss { cause: Cause::Sameness, ..Miss::new(cases[index], attempt, rejection) });
        }
    }
}

impl Tally {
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
