//! What a solution still has to pass once it has passed the kata's cases.

use std::cmp::Reverse;
use std::time::Duration;
use std::{panic, thread};

use super::grader::{Depth, Grader};
use super::tester::{Cause, Miss, Tally, Tester};
use crate::model::{Signature, Value};
use crate::run::{Outcome, Request};
use crate::suite::{Stop, Suite, SuiteError, TestCase, probes, tailored};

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

/// The outcome of a run over more cases: their times if they pass.
type Times = Result<Vec<(String, Duration)>, Box<Failed>>;

impl Grader<'_, '_> {
    /// Grades cases of this suite, and then what follows them up. That counts only if it fails, so that
    /// all accepted solutions have one total.
    pub fn grade_suite(&mut self, suite: &Suite, cases: &[&TestCase], depth: Depth) -> Result<Tally, Stop> {
        let (judges, program) = (self.tester.checker.judges, self.tester.runner.program.clone());
        let seed = suite.follow_up_seed.filter(|_| !judges.is_own_judge(&program.source));
        let decodes_apart =
            matches!(judges.kata.signature, Signature::RoundTrip(_)) && !judges.kata.judging.shares_memory;
        if seed.is_none() && !decodes_apart {
            return self.grade(cases, depth);
        }
        let mut decoder = decodes_apart.then(|| self.tester.twin());
        let (tally, more) = thread::scope(|scope| {
            let preparing = scope.spawn(|| {
                // It meets any error again when it is used.
                _ = decoder.as_mut().map(|decoder| decoder.runner.warm_up());
                let more =
                    |seed| Ok((tailored(judges, &program.source, seed)?, suite.small_probes(judges, seed)?, seed));
                seed.map(more).transpose()
            });
            let tally = self.run(cases, depth);
            let more: Result<_, SuiteError> = preparing.join().unwrap_or_else(|error| panic::resume_unwind(error));
            (tally, more)
        });
        let (tally, mut failed) = (tally?, None);
        if let Some(decoder) = decoder.as_mut().filter(|_| tally.failed.is_empty()) {
            failed = self.tester.decode_apart(decoder, cases)?;
        }
        if tally.failed.is_empty()
            && failed.is_none()
            && let Some((tailored, probes, seed)) = more?
        {
            failed = match self.tester.try_more(&tailored)? {
                Ok(_) => self.tester.probe(probes, Suite::PROBE_DIVISOR, seed)?,
                Err(failed) => Some(*failed),
            };
        }
        let Some(Failed { cases: more, tally: mut failed }) = failed else { return self.conclude(cases, tally, depth) };
        self.judgement.total += more.len();
        failed.absorb(tally);
        failed.is_follow_up = true;
        self.conclude(&Vec::from_iter(&more), failed, depth)
    }
}

impl Tester<'_, '_> {
    fn try_more(&mut self, cases: &[TestCase]) -> Result<Times, Stop> {
        let fair: Vec<&TestCase> = cases.iter().filter(|test| self.can_hold(test)).collect();
        let tally = self.run(&fair, &|_| false)?;
        Ok(match tally.failed.is_empty() {
            true => Ok(tally.times.iter().map(|&(index, time)| (fair[index].case.name.clone(), time)).collect()),
            false => Err(Box::new(Failed { cases: fair.into_iter().cloned().collect(), tally })),
        })
    }

    /// Runs the `small` probes, which are one part in `divisor` of the largest size. One grows as long as it would
    /// come near the limit if its time were quadratic, so a quick solution never waits for the large ones.
    fn probe(&mut self, small: &[TestCase], mut divisor: usize, seed: u64) -> Result<Option<Failed>, Stop> {
        let mut outcome = self.try_more(small)?;
        let mut cases = Vec::new();
        for (count, next_divisor) in STEPS {
            let Ok(mut times) = outcome else { break };
            times.retain(|&(_, time)| time * (divisor * divisor) as u32 > self.runner.program.limits.time / 2);
            times.sort_by_key(|&(_, time)| Reverse(time));
            times.truncate(count);
            let is_wanted = |name: &str| times.iter().any(|(slow, _)| slow == name);
            let mut larger = probes(self.checker.judges, next_divisor, &is_wanted, seed)?;
            larger.retain(|test| small.iter().chain(&cases).all(|earlier| earlier.request != test.request));
            (outcome, divisor) = (self.try_more(&larger)?, next_divisor);
            cases.extend(larger);
        }
        Ok(outcome.err().map(|failed| *failed))
    }

    /// Has the `decoder`, whose workers have seen no value, decode what this one encodes. The cases have all passed.
    fn decode_apart(&mut self, decoder: &mut Tester<'_, '_>, cases: &[&TestCase]) -> Result<Option<Failed>, Stop> {
        let signature = &self.checker.judges.kata.signature;
        for &test in cases.iter().take(ROUND_TRIPS) {
            let encoded = self.runner.call(&Request::call(ENCODE, &test.case.input, signature, &[]))?;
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
