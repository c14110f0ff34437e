//! Runs one solution on cases, and tallies what comes back.

use std::sync::Arc;

use super::tally::{Cause, Miss, Tally};
use crate::exec::{Attempt, Program, Runner};
use crate::model::{Fault, Value, Verdict};
use crate::run::Outcome;
use crate::suite::{Checker, Judges, Rejection, Stop, TestCase};

pub struct Tester<'p, 'a> {
    pub runner: Runner<'a>,
    pub checker: Checker<'p, 'a>,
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
        let mut tally = Tally::default();
        self.put(cases, (0..cases.len()).collect(), &mut tally, &|tally| tally.must_stop() || is_enough(tally))?;
        self.finish(cases, tally, is_enough)
    }

    /// Costly crashes spare a solution only the generated cases.
    pub(super) fn finish(
        &mut self,
        cases: &[&TestCase],
        mut tally: Tally,
        is_enough: &dyn Fn(&Tally) -> bool,
    ) -> Result<Tally, Stop> {
        let is_over = |tally: &Tally| tally.has_exceeded_a_limit() || is_enough(tally);
        if !is_over(&tally) {
            let written = (tally.reached..cases.len()).filter(|&index| !cases[index].case.is_generated());
            self.put(cases, written.collect(), &mut tally, &is_over)?;
        }
        self.demand_variety(cases, &mut tally);
        Ok(tally)
    }

    pub(super) fn put(
        &mut self,
        cases: &[&TestCase],
        chosen: Vec<usize>,
        tally: &mut Tally,
        is_over: &dyn Fn(&Tally) -> bool,
    ) -> Result<(), Stop> {
        let program = self.runner.program.clone();
        let attempts = self.runner.attempts(chosen.iter().map(|&index| &cases[index].request));
        tally.take_in(&mut self.checker, &program, cases, chosen.into_iter().zip(attempts), is_over)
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
