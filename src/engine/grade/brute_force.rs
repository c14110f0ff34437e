//! Grades a kata's brute force, on as many of the shortest inputs as it can finish quickly.

use std::time::Duration;

use super::grader::{Depth, Grader};
use super::tally::Tally;
use crate::exec::Runner;
use crate::model::Verdict;
use crate::suite::{Stop, TestCase};

const TIME_PER_CASE: Duration = Duration::from_millis(50);
/// For all the cases that it finishes.
const ALLOWANCE: Duration = Duration::from_millis(500);
/// After so many cases that it cannot finish, the longer ones are not tried.
const MOST_UNFINISHED: usize = 4;

impl Grader<'_, '_> {
    /// Slowness is no fault here. The judgement is of the cases that were finished.
    pub fn grade_brute_force(&mut self, cases: &[TestCase]) -> Result<(), Stop> {
        let mut cases = self.fair_cases(cases);
        if cases.is_empty() {
            return Ok(());
        }
        cases.retain(|test| Runner::is_small(&test.request));
        // Large numbers can slow a brute force as much as long lists, and both make a request longer.
        cases.sort_by_key(|test| test.request.bytes().len());
        self.tester.runner.limit_time(TIME_PER_CASE);
        let (mut rest, mut passed, mut allowance) = (&cases[..], 0, ALLOWANCE);
        for _ in 0..MOST_UNFINISHED {
            let mut tally = self.tester.run(rest, &|tally| !tally.failed.is_empty() || spent(tally) > allowance)?;
            passed += tally.passed;
            if !tally.failed.is_empty() && !tally.has_exceeded_a_limit() {
                (tally.passed, self.judgement.total) = (passed, cases.len());
                return self.conclude(rest, tally, Depth::Shrunk).map(drop);
            }
            (rest, allowance) = (&rest[tally.reached..], allowance.saturating_sub(spent(&tally)));
            if rest.is_empty() || allowance.is_zero() {
                break;
            }
        }
        (self.judgement.verdict, self.judgement.passed) = (Verdict::Accepted, passed);
        Ok(())
    }
}

fn spent(tally: &Tally) -> Duration {
    tally.times.iter().map(|(_, time)| *time).sum()
}
