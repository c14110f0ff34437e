//! Searches for a failure with fresh small cases on several threads, and keeps none that pass.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{panic, thread};

use super::tally::Tally;
use super::tester::Tester;
use crate::suite::{Stop, TestCase, fresh_batch};

/// When a search ends that finds nothing.
pub struct Deadline<'d> {
    /// Counted from when the solution has been built.
    pub after: Option<Duration>,
    pub is_interrupted: &'d AtomicBool,
}

/// What a search has come to.
#[derive(Default)]
pub struct Searched {
    /// The batch that has a failure, or none.
    pub cases: Vec<TestCase>,
    /// Of that batch, with the passes of all the others.
    pub tally: Tally,
    pub peak_memory_kb: u64,
    pub time: Duration,
}

struct Search<'d> {
    seed: u64,
    deadline: Deadline<'d>,
    began: Instant,
    batches: AtomicUsize,
    passed: AtomicUsize,
    /// The first batch with a failure, or what stopped the search.
    found: OnceLock<Result<Batch, Stop>>,
}

type Batch = (Vec<TestCase>, Tally);

impl Tester<'_, '_> {
    /// Goes on until a case fails or the deadline has come.
    pub fn stress(&self, seed: u64, jobs: NonZeroUsize, deadline: Deadline<'_>) -> Result<Searched, Stop> {
        // The threads meet any error again.
        _ = self.twin().runner.warm_up();
        let (batches, passed, found) = Default::default();
        let search = Search { seed, deadline, began: Instant::now(), batches, passed, found };
        let parts: Vec<(Tally, u64)> = thread::scope(|scope| {
            let threads: Vec<_> = (0..jobs.get()).map(|_| scope.spawn(|| search.take_part(self.twin()))).collect();
            threads.into_iter().map(|part| part.join().unwrap_or_else(|error| panic::resume_unwind(error))).collect()
        });
        let time = search.began.elapsed();
        let (cases, mut tally) = search.found.into_inner().transpose()?.unwrap_or_default();
        let peak_memory_kb = parts.iter().map(|(_, peak_kb)| *peak_kb).max().unwrap_or(0);
        parts.into_iter().for_each(|(passes, _)| tally.absorb(passes));
        Ok(Searched { cases, tally, peak_memory_kb, time })
    }
}

impl Search<'_> {
    /// One thread's part: the batches that passed, and the peak memory of its workers.
    fn take_part(&self, mut tester: Tester<'_, '_>) -> (Tally, u64) {
        let mut passes = Tally::default();
        while !self.is_over() && self.found.get().is_none() {
            match self.try_batch(&mut tester) {
                Ok((_, tally)) if tally.failed.is_empty() => {
                    let passed = self.passed.fetch_add(tally.passed, Ordering::Relaxed) + tally.passed;
                    let seconds = self.began.elapsed().as_secs();
                    let progress = format!("{passed} cases in {seconds} s and no failure; press Ctrl-C to stop");
                    tester.checker.judges.engine.working(progress);
                    passes.absorb(tally);
                }
                found => _ = self.found.set(found),
            }
        }
        (passes, tester.runner.peak_memory_kb())
    }

    fn is_over(&self) -> bool {
        let Deadline { after, is_interrupted } = self.deadline;
        is_interrupted.load(Ordering::Relaxed) || after.is_some_and(|after| self.began.elapsed() > after)
    }

    fn try_batch(&self, tester: &mut Tester<'_, '_>) -> Result<Batch, Stop> {
        let mut cases = fresh_batch(&mut tester.checker, self.seed, self.batches.fetch_add(1, Ordering::Relaxed))?;
        cases.retain(|test| tester.can_hold(test));
        let tally = tester.run(&cases.iter().collect::<Vec<_>>(), &|_| self.is_over())?;
        Ok((cases, tally))
    }
}
