//! The shrink loop: confirms a failure in a fresh worker, then looks for the smallest input that keeps its verdict.

use std::collections::HashMap;

use super::tally::{Cause, Miss};
use super::tester::Tester;
use crate::generate::{self, Space};
use crate::model::{BuildRole, Case, Value};
use crate::run::Request;
use crate::suite::{Stop, TestCase, answer, legal};

/// How many candidates may be tried.
const CANDIDATES: usize = 3000;
/// How many workers the search may lose. An overflowing stack counts as many, for it is slow to fill.
const WORKERS: usize = 24;
const WORKERS_PER_STACK: usize = 8;
const RANDOM_REPEATS: usize = 6;

impl Tester<'_, '_> {
    /// The failure as it is best shown.
    pub fn reduce(&mut self, miss: Miss) -> Result<Miss, Stop> {
        // A limit has been confirmed already, and the cases came smallest first.
        if miss.rejection.verdict.is_limit() || miss.cause != Cause::Input {
            return Ok(miss);
        }
        let mut tries = (0..=self.repeats()).map(|_| self.try_alone(&miss.test));
        let Some(confirmed) = tries.find_map(Result::transpose).transpose()? else {
            return Ok(Miss { cause: Cause::History, ..miss });
        };
        if let doubt @ Some(_) = self.doubt_about_expect(&confirmed) {
            return Ok(Miss { doubt, ..confirmed });
        }
        let Some(smaller) = self.shrink(&confirmed) else { return Ok(confirmed) };
        // The search kept one worker for many candidates, so what it found may rest on their traces.
        Ok(match self.try_alone(&smaller)?.filter(|again| again.rejection.verdict == confirmed.rejection.verdict) {
            Some(mut shrunk) => {
                let Case { name, origin, .. } = confirmed.test.case;
                (shrunk.test.case.name, shrunk.test.case.origin, shrunk.shrunk) = (name, origin, true);
                shrunk
            }
            None => confirmed,
        })
    }

    /// A fault in the odds of random answers may show only now and then. It is given more tries to be confirmed,
    /// and a smaller input must show it in all of them.
    fn repeats(&self) -> usize {
        if self.checker.judges.kata.signature.is_random() { RANDOM_REPEATS } else { 0 }
    }

    /// Speaks up when the reference, too, disagrees with a written `expect`.
    fn doubt_about_expect(&mut self, miss: &Miss) -> Option<String> {
        let oracle = self.checker.judges.oracle().ok()??;
        if miss.test.case.expect.is_none() || oracle.source == self.runner.program.source {
            return None;
        }
        let answer = self.checker.oracle_answers(&[&miss.test]).ok()?.pop()?;
        self.checker.fault_in(&miss.test, &answer).ok()??;
        Some(format!("The reference fails this case too, with {}. Is its `expect` right?", answer.brief()))
    }

    fn shrink(&mut self, miss: &Miss) -> Option<TestCase> {
        let (judges, input) = (self.checker.judges, &miss.test.case.input);
        if !judges.can_generate() && !miss.test.case.is_generated() {
            return None;
        }
        let mut search = Search { tester: self, miss, workers_left: WORKERS, tried: HashMap::new(), best: None };
        if let Some(raw_draw) = &miss.test.raw_draw {
            search.descend(Space::Raw, raw_draw.values(&judges.kata).ok()?);
        }
        // If only `build` knows what is legal, it cannot work backwards.
        if judges.build_role() != Some(BuildRole::Required) {
            search.descend(Space::Input, search.best.as_ref().map_or(input, |best| &best.case.input).clone());
        }
        search.best.filter(|best| best.case.input != *input)
    }
}

struct Search<'t, 'p, 'a> {
    tester: &'t mut Tester<'p, 'a>,
    miss: &'t Miss,
    workers_left: usize,
    /// Whether each input failed. Many raw values build the same one.
    tried: HashMap<Request, bool>,
    best: Option<TestCase>,
}

impl Search<'_, '_, '_> {
    fn descend(&mut self, space: Space, start: Vec<Value>) {
        generate::shrink(&self.tester.checker.judges.kata, space, start, CANDIDATES, &mut |candidates| {
            // The failure stands, so an error with a candidate only ends the search.
            self.first_failing(space, candidates).unwrap_or_else(|_| {
                self.workers_left = 0;
                None
            })
        });
    }

    fn first_failing(&mut self, space: Space, candidates: &[Vec<Value>]) -> Result<Option<usize>, Stop> {
        if self.workers_left == 0 {
            return Ok(None);
        }
        let checker = &mut self.tester.checker;
        let checked = legal(checker, space, candidates.to_vec())?.into_iter().enumerate();
        let (places, mut cases): (Vec<usize>, Vec<TestCase>) =
            checked.filter_map(|(place, test)| Some((place, test.ok()?))).unzip();
        if checker.judges.compares(&self.miss.test) && answer(checker, &mut cases, 1)? > 0 {
            self.workers_left = 0;
        }
        for (place, test) in places.into_iter().zip(cases) {
            if self.workers_left > 0 && self.still_fails(&test)? {
                self.best = Some(test);
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn still_fails(&mut self, test: &TestCase) -> Result<bool, Stop> {
        if let Some(&failed) = self.tried.get(&test.request) {
            return Ok(failed);
        }
        let mut miss = self.tester.try_case(test)?;
        for _ in 0..self.tester.repeats() {
            miss = if miss.is_some() { self.tester.try_case(test)? } else { None };
        }
        let cost = miss.as_ref().map_or(0, |miss| match &miss.attempt {
            _ if miss.rejection.verdict.is_limit() => WORKERS,
            attempt if attempt.reply.outcome.is_stack_overflow() => WORKERS_PER_STACK,
            attempt => attempt.cost_a_worker.into(),
        });
        self.workers_left = self.workers_left.saturating_sub(cost);
        let failed = miss.is_some_and(|miss| miss.rejection.verdict == self.miss.rejection.verdict);
        self.tried.insert(test.request.clone(), failed);
        Ok(failed)
    }
}
