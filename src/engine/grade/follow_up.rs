//! What a solution still has to pass once it has passed the kata's cases.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;
use std::{panic, thread};

use super::grader::{Depth, Grader};
use super::tally::{Cause, Miss, Tally};
use super::tester::Tester;
use crate::model::Value;
use crate::run::{Outcome, Request};
use crate::suite::{FollowUps, Stop, Suite, SuiteError, TestCase};

/// How many of the slowest probes go on to each larger size, given as a part of the largest.
const STEPS: [(usize, usize); 3] = [(6, 16), (3, 4), (2, 1)];
/// How many values are encoded in one process and decoded in another.
const ROUND_TRIPS: usize = 24;
/// The indices of a round trip's two halves in a request.
const ENCODE: usize = 1;
const DECODE: usize = 2;

/// Cases of which a solution failed some.
struct Failed {
    cases: Vec<TestCase>,
    tally: Tally,
}

/// One solution on its way through the follow-up cases.
struct FollowUp<'t, 'p, 'a> {
    tester: &'t mut Tester<'p, 'a>,
    /// Of each input that has passed.
    times: HashMap<Request, Duration>,
}

impl Grader<'_, '_> {
    /// Grades cases of this suite, and then what follows them up. That counts only if it fails, so that
    /// all accepted solutions have one total.
    pub fn grade_suite(&mut self, suite: &Suite, cases: &[&TestCase], depth: Depth) -> Result<Tally, Stop> {
        let (judges, program) = (self.tester.checker.judges, self.tester.runner.program.clone());
        let follow_ups = suite.follow_ups.as_ref().filter(|_| !judges.is_own_judge(&program.source));
        let mut decoder = (judges.is_round_trip() && !judges.kata.judging.shares_memory).then(|| self.tester.twin());
        if follow_ups.is_none() && decoder.is_none() {
            return self.grade(cases, depth);
        }
        let prepare = || -> Result<_, SuiteError> {
            // It meets any error again when it is used.
            _ = decoder.as_mut().map(|decoder| decoder.runner.warm_up());
            follow_ups
                .map(|all| Ok((all.tailored(judges, &program.source)?, all.small_probes(judges)?, all)))
                .transpose()
        };
        let (tally, more) = thread::scope(|scope| {
            let preparing = scope.spawn(prepare);
            (self.run(cases, depth), preparing.join().unwrap_or_else(|error| panic::resume_unwind(error)))
        });
        let mut tally = tally?;
        if !tally.failed.is_empty() {
            return self.conclude(cases, tally, depth);
        }
        let mut follow_up = FollowUp { tester: &mut self.tester, times: HashMap::new() };
        let mut failed = decoder.map_or(Ok(None), |decoder| follow_up.decode_apart(decoder, cases))?;
        if let Some((tailored, probes, all)) = more?.filter(|_| failed.is_none()) {
            failed =
                follow_up.run(&tailored)?.map_or_else(|| follow_up.probe(probes, all), |failed| Ok(Some(failed)))?;
        }
        tally.slowest = follow_up.times.into_values().fold(tally.slowest, Duration::max);
        let Some(Failed { cases: more, tally: mut failed }) = failed else { return self.conclude(cases, tally, depth) };
        self.judgement.total += more.len();
        failed.absorb(tally);
        failed.is_follow_up = true;
        self.conclude(&Vec::from_iter(&more), failed, depth)
    }
}

impl FollowUp<'_, '_, '_> {
    fn run(&mut self, cases: &[TestCase]) -> Result<Option<Failed>, Stop> {
        let is_new = |test: &&TestCase| {
            self.tester.can_hold(test) && self.tester.is_fair(test) && !self.times.contains_key(&test.request)
        };
        let new: Vec<&TestCase> = cases.iter().filter(is_new).collect();
        let tally = self.tester.run(&new, &|_| false)?;
        self.times.extend(tally.times.iter().map(|&(index, time)| (new[index].request.clone(), time)));
        Ok((!tally.failed.is_empty()).then(|| Failed { cases: new.into_iter().cloned().collect(), tally }))
    }

    /// A probe grows as long as it would come near the limit if its time were quadratic, so a quick solution never
    /// waits for the large ones.
    fn probe(&mut self, smallest: &[TestCase], all: &FollowUps) -> Result<Option<Failed>, Stop> {
        let (mut cases, mut divisor) = (Cow::from(smallest), FollowUps::PROBE_DIVISOR);
        for (count, next_divisor) in STEPS {
            if let failed @ Some(_) = self.run(&cases)? {
                return Ok(failed);
            }
            let harmless = self.tester.runner.program.limits.time / (2 * divisor * divisor) as u32;
            let time = |test: &TestCase| self.times.get(&test.request).copied().unwrap_or_default();
            let mut slow: Vec<&TestCase> = cases.iter().filter(|test| time(test) > harmless).collect();
            slow.sort_by_key(|test| Reverse(time(test)));
            let is_wanted = |name: &str| slow.iter().take(count).any(|test| test.case.name == name);
            (cases, divisor) = (all.probes(self.tester.checker.judges, next_divisor, &is_wanted)?.into(), next_divisor);
        }
        self.run(&cases)
    }

    /// Has the `decoder`, whose workers have seen no value, decode what the solution encodes.
    fn decode_apart(&mut self, mut decoder: Tester<'_, '_>, cases: &[&TestCase]) -> Result<Option<Failed>, Stop> {
        let signature = &self.tester.checker.judges.kata.signature;
        for &test in cases.iter().take(ROUND_TRIPS) {
            let encoded = self.tester.runner.call(&Request::of_input(ENCODE, signature, &test.case.input))?;
            // Null, and bytes that are no text, cannot be carried over.
            let Outcome::Answer(text @ Value::Str(_)) = encoded.reply.outcome else { continue };
            let attempt = decoder.runner.call(&Request::call(DECODE, [&text], signature, &[]))?;
            if let Some(miss) = decoder.miss(test, attempt)? {
                let mut tally = Tally::default();
                tally.record(0, Miss { cause: Cause::SharedMemory, ..miss });
                return Ok(Some(Failed { cases: vec![test.clone()], tally }));
            }
        }
        Ok(None)
    }
}
