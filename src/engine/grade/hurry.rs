//! Gets a verdict sooner for someone who waits: heavy cases share two cores, and a slow solution skips ahead.
//!
//! Which worker gets which case follows from the cases alone, so that no result depends on the machine.

use std::iter::Peekable;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread::{self, Scope};
use std::time::Duration;

use super::tally::{Miss, Tally};
use super::tester::Tester;
use crate::exec::{Attempt, Runner, Unrunnable};
use crate::language::QuickBuild;
use crate::model::Value;
use crate::run::Outcome;
use crate::suite::{Stop, TestCase};

/// An input with more elements is heavy.
const LIGHT_ELEMENTS: usize = 1000;
/// How many of the largest light cases a slow solution skips ahead to.
const DECISIVE: usize = 8;
/// To count so far takes a noticeable time.
const MANY: i64 = 10_000_000;

impl Tester<'_, '_> {
    /// Like [`Tester::run`] over all the cases, which come smallest first.
    pub fn run_in_a_hurry(&mut self, cases: &[&TestCase]) -> Result<Tally, Stop> {
        let mut light = cases.iter().rposition(|test| !self.is_heavy(test)).map_or(0, |last| last + 1);
        light += usize::from(cases.len() - light == 1);
        // The second worker starts at once, and so it gets the largest case.
        let has_second = !self.runner.program.language.has_jit();
        let is_theirs = |index: &usize| has_second && (cases.len() - index) % 2 == 1;
        let (theirs, ours): (Vec<_>, Vec<_>) = (light..cases.len()).partition(is_theirs);
        let (mut second, mut tally) = (self.twin().runner, Tally::default());
        second.is_awaited = self.runner.is_awaited;
        thread::scope(|scope| -> Result<(), Stop> {
            let mut theirs = Lane::start(scope, &mut second, cases, theirs);
            self.put_light(cases, light, &mut tally, &mut theirs)?;
            if light == cases.len() || tally.must_stop() {
                return Ok(());
            }
            if tally.failed.is_empty() {
                let path = &self.runner.program.source.path;
                self.checker.judges.engine.working(format!("{path}: small cases pass; running the large ones"));
            }
            let (program, checker) = (self.runner.program.clone(), &mut self.checker);
            thread::scope(|scope| {
                let mut lanes = [Lane::start(scope, &mut self.runner, cases, ours), theirs];
                let attempts =
                    (light..cases.len()).map_while(|index| lanes[usize::from(is_theirs(&index))].attempts.next());
                tally.take_in(checker, &program, cases, attempts, &Tally::must_stop)
            })
        })?;
        self.runner.absorb(&second);
        self.finish(cases, tally, &|_| false)
    }

    /// What a quick build answers takes no time to speak of.
    fn is_heavy(&self, test: &TestCase) -> bool {
        let has_quick_build = self.runner.program.language.quick_build() != QuickBuild::None;
        !Runner::is_small(&test.request)
            || !has_quick_build && test.case.input.iter().map(Value::weight).sum::<usize>() > LIGHT_ELEMENTS
    }

    /// The first `count` cases. Once tiny ones have taken long, each of the next may come close to the limit without
    /// passing it, as those of an exponential solution do. So the hardest are tried first.
    fn put_light(
        &mut self,
        cases: &[&TestCase],
        count: usize,
        tally: &mut Tally,
        heavy: &mut Lane,
    ) -> Result<(), Stop> {
        let limit = self.runner.program.limits.time;
        let is_slow =
            |&&(index, time): &&(usize, Duration)| time > limit / 100 && Runner::is_tiny(&cases[index].request);
        let has_taken_long = |tally: &Tally| {
            tally.failed.is_empty() && tally.times.last().iter().any(is_slow) && {
                let times: Vec<Duration> = tally.times.iter().filter(is_slow).map(|&(_, time)| time).collect();
                // A right solution may have a hard case or two.
                times.iter().sum::<Duration>() > limit / if times.len() > 2 { 16 } else { 4 }
            }
        };
        self.put(cases, (0..count).collect(), tally, &|tally| tally.must_stop() || has_taken_long(tally))?;
        if tally.must_stop() || tally.reached == count {
            return Ok(());
        }
        let Some((index, miss)) = self.skip_ahead(cases, tally.reached..count, heavy)? else {
            return self.put(cases, (tally.reached..count).collect(), tally, &Tally::must_stop);
        };
        tally.has_skipped = index > tally.reached;
        tally.compared += usize::from(self.checker.judges.compares(cases[index]));
        tally.record(index, miss);
        Ok(())
    }

    /// A case that exceeds a limit. The first heavy one has been running all this time, so its result is the nearest.
    fn skip_ahead(
        &mut self,
        cases: &[&TestCase],
        light: Range<usize>,
        heavy: &mut Lane,
    ) -> Result<Option<(usize, Miss)>, Stop> {
        if let Some((index, attempt)) = heavy.attempts.next_if(|(_, attempt)| attempt.as_ref().is_ok_and(is_excess)) {
            return Ok(self.miss(cases[index], attempt?)?.map(|miss| (index, miss)));
        }
        let mut ahead = self.twin();
        ahead.runner.is_awaited = self.runner.is_awaited;
        ahead.runner.leave_quick_build();
        for index in self.decisive(cases, light) {
            if let Some(miss) = ahead.try_alone(cases[index])?.filter(|miss| is_excess(&miss.attempt)) {
                self.runner.absorb(&ahead.runner);
                return Ok(Some((index, miss)));
            }
        }
        Ok(None)
    }

    /// Those most likely to exceed the limit. A solution that counts one by one is slowest where the count is highest,
    /// and any other on the largest inputs.
    fn decisive(&self, cases: &[&TestCase], among: Range<usize>) -> Vec<usize> {
        let count = |&index: &usize| cases[index].right_answer(&self.checker.judges.kata.signature)?.as_int();
        let highest = among.clone().max_by_key(count).filter(|index| count(index) > Some(MANY));
        highest.into_iter().chain(among.rev().filter(|&index| Some(index) != highest)).take(DECISIVE).collect()
    }
}

fn is_excess(attempt: &Attempt) -> bool {
    matches!(attempt.reply.outcome, Outcome::Exceeded(_))
}

/// Cases that a runner goes through on a thread of its own. Dropping it stops that.
struct Lane {
    /// Each with the index of its case. They end with an error or an exceeded limit, as the run does.
    attempts: Peekable<mpsc::IntoIter<(usize, Result<Attempt, Unrunnable>)>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Lane {
    fn start<'s>(
        scope: &'s Scope<'s, '_>,
        runner: &'s mut Runner<'_>,
        cases: &'s [&TestCase],
        chosen: Vec<usize>,
    ) -> Lane {
        let ((sender, attempts), is_cancelled) = (mpsc::channel(), runner.is_cancelled.clone());
        scope.spawn(move || {
            for (&index, attempt) in
                chosen.iter().zip(runner.attempts(chosen.iter().map(|&index| &cases[index].request)))
            {
                let goes_on = attempt.as_ref().is_ok_and(|attempt| !is_excess(attempt));
                if sender.send((index, attempt)).is_err() || !goes_on {
                    break;
                }
            }
            runner.is_cancelled = Arc::default();
        });
        Lane { attempts: attempts.into_iter().peekable(), is_cancelled }
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
