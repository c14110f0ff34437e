//! The longer search that a mutant gets once the plain run has accepted it.

use std::collections::HashSet;

use super::grader::{Depth, Grader};
use super::tally::Tally;
use super::tester::Tester;
use crate::cache::Key;
use crate::model::{Failure, Source, Value};
use crate::suite::{Stop, TestCase, fresh_batch};

/// A count, and not a time, so that every run tries the same cases.
const BATCHES: usize = 10;
/// After so many cases on which a mutant proved to be merely slower, it is let go.
const SLOW_CASES: usize = 3;
/// An exceeded limit is a fault only where the reference needs less than one such part of it.
const SPARE: u32 = 1000;

/// Cases that the reference passes, the smallest first.
pub struct Hunt {
    reference: Source,
    cases: Vec<TestCase>,
}

impl Hunt {
    /// None if the unchanged reference fails one of the cases. Its judgement then says how.
    pub fn prepare(reference: &mut Grader<'_, '_>, seed: u64) -> Result<Option<Hunt>, Stop> {
        let (mut cases, mut seen) = (Vec::new(), HashSet::new());
        for number in 0..BATCHES {
            let batch = fresh_batch(&mut reference.tester.checker, seed, number)?.into_iter();
            cases.extend(batch.filter(|test| seen.insert(Key::of(&test.request))));
        }
        cases.sort_by_cached_key(|test| Value::size_of(&test.case.input));
        let all: Vec<&TestCase> = cases.iter().collect();
        let tally = reference.tester.run(&all, &has_failed)?;
        if has_failed(&tally) && !tally.has_exceeded_a_limit() {
            reference.judgement.total = all.len();
            return reference.conclude(&all, tally, Depth::Shrunk).map(|_| None);
        }
        // A brute force may not finish the largest.
        cases.truncate(tally.passed);
        Ok(Some(Hunt { reference: reference.tester.runner.program.source.clone(), cases }))
    }

    /// The first failure of a mutant, shrunk. With `counts_limits`, it may be that one of the kata's limits is exceeded.
    pub fn search(&self, mutant: &mut Grader<'_, '_>, counts_limits: bool) -> Result<Option<Failure>, Stop> {
        let all: Vec<&TestCase> = self.cases.iter().collect();
        let mut rest = &all[..];
        for _ in 0..SLOW_CASES {
            let mut tally = mutant.tester.run(rest, &has_failed)?;
            let Some(&(index, _)) = tally.failed.first() else { break };
            if tally.has_exceeded_a_limit() {
                // The mutant's own runner was hurried, so only its twin can tell a fault from slowness.
                let is_worth_it = counts_limits && self.is_easy(&mutant.tester, rest[index])?;
                let miss = if is_worth_it { mutant.tester.twin().try_alone(rest[index])? } else { None };
                let Some(miss) = miss else {
                    rest = &rest[index + 1..];
                    continue;
                };
                tally.misses = vec![miss];
            }
            mutant.conclude(rest, tally, Depth::Shrunk)?;
            return Ok(mutant.judgement.failures.first().cloned());
        }
        Ok(None)
    }

    fn is_easy(&self, mutant: &Tester<'_, '_>, test: &TestCase) -> Result<bool, Stop> {
        let judges = mutant.checker.judges;
        let mut reference = Tester::new(judges, judges.solution(self.reference.clone()));
        Ok(reference.runner.call(&test.request)?.reply.cpu * SPARE < reference.runner.program.limits.time)
    }
}

fn has_failed(tally: &Tally) -> bool {
    !tally.failed.is_empty()
}
