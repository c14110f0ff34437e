//! Warns of an accepted solution whose time clearly grows faster than the kata's target.
//!
//! The times of the run only raise the suspicion, so a solution that meets the target hardly waits.
//! A suspect is then timed as by `kata growth`, and that curve decides.

use std::cmp::Reverse;
use std::time::Duration;

use super::grader::Grader;
use super::tally::Tally;
use super::tester::Tester;
use super::timing::{self, LONGEST, best_time, size_of};
use crate::exec::Runner;
use crate::model::{Curve, Point, Target, Verdict};
use crate::suite::TestCase;

/// A case is large if no other is more than so many times its size, and modest if the suspect is at least that.
const SIZE_GAP: usize = 8;
/// Larger cases would cost too much to run again.
const MOST_MODEST: usize = 512;
/// Of so many of the largest modest cases, the slowest few are run again: the others may have ended early.
const MODEST: usize = 48;
const RUN_AGAIN: usize = 4;
const CALLS: usize = 3;
/// No pause of a garbage collector or JIT explains so long a call, so it is not repeated.
const BEYOND_DOUBT: Duration = Duration::from_millis(200);
/// A curve that is clearly too steep is not followed beyond this time.
const PLAIN_TO_SEE: Duration = Duration::from_millis(20);

impl Grader<'_, '_> {
    /// `tally` is that of a run over `cases`. Whatever goes wrong while measuring means no warning, and nothing else.
    pub fn warn_of_growth(&mut self, cases: &[&TestCase], tally: &Tally) {
        let is_accepted = self.judgement.verdict == Verdict::Accepted;
        let target = Target::of(&self.tester.checker.judges.kata).filter(|_| is_accepted);
        let warning = target.and_then(|target| {
            let size = self.tester.suspicious_size(cases, tally, target.power)?;
            Some(warning(self.tester.power_up_to(size, target.power)?, &target, &self.judgement.solution))
        });
        self.judgement.warnings.extend(warning);
    }
}

impl Tester<'_, '_> {
    /// The size of the slowest large case, if it took too long beside the modest ones.
    fn suspicious_size(&mut self, cases: &[&TestCase], tally: &Tally, power: u32) -> Option<usize> {
        let signature = &self.checker.judges.kata.signature;
        let generated = tally.times.iter().filter(|&&(index, _)| cases[index].case.is_generated());
        let timed = generated.map(|&(index, time)| {
            let input = &cases[index].case.input;
            // Beside a list or a string, a number is more often a value than a size.
            let length = if input.iter().all(|value| value.weight() == 1) { LONGEST } else { 0 };
            (cases[index], Point { size: size_of(signature, input, length), time })
        });
        let ((large_case, large), modest) = suspects(timed.collect(), power)?;
        // The modest cases first ran in the quick build, or before the JIT had done its work.
        if !Runner::is_small(&large_case.request) {
            self.runner.leave_quick_build();
        }
        let mut explained = Duration::ZERO;
        for (test, Point { size, .. }) in modest {
            let time = best_time(&mut self.runner, test, CALLS, Duration::ZERO).ok()?.ok()?;
            explained = explained.max(Point { size, time }.most_time_at(large.size, power));
            if large.time <= explained {
                return None;
            }
        }
        let is_sure = large.time > BEYOND_DOUBT
            || best_time(&mut self.runner, large_case, CALLS, explained).ok()?.ok()? > explained;
        is_sure.then_some(large.size)
    }

    /// The power that the time follows up to about this size, if it is clearly above the `allowed` one.
    fn power_up_to(&mut self, size: usize, allowed: u32) -> Option<u32> {
        let judges = self.checker.judges;
        let is_enough = |curve: &Curve| {
            let is_plain = |last: &Point| last.time > PLAIN_TO_SEE && curve.power_above(allowed).is_some();
            curve.points.last().is_some_and(|last| last.size >= size || is_plain(last))
        };
        let inputs = timing::doubling_inputs(judges).map_while(Result::ok);
        timing::curve(judges, &mut self.runner, inputs, &is_enough).ok()?.power_above(allowed)
    }
}

type Timed<T> = (T, Point);

/// The slowest large case, if it is slow enough to judge by, and the modest ones to compare it with.
fn suspects<T: Copy>(mut timed: Vec<Timed<T>>, power: u32) -> Option<(Timed<T>, Vec<Timed<T>>)> {
    timed.sort_by_key(|(_, point)| Reverse(point.size));
    let largest = timed.first()?.1.size;
    let large = timed.iter().filter(|(_, point)| point.size * SIZE_GAP >= largest);
    let suspect = *large.max_by_key(|(_, point)| point.time).filter(|(_, point)| point.is_telling())?;
    timed.retain(|(_, point)| point.size <= MOST_MODEST.min(suspect.1.size / SIZE_GAP));
    timed.truncate(MODEST);
    // The time of a tiny case is that of the call itself, which multiplied up would explain any time.
    let most_modest = timed.first()?.1.size;
    timed.retain(|(_, point)| point.size * SIZE_GAP >= most_modest);
    timed.sort_by_key(|(_, point)| Reverse(point.most_time_at(largest, power)));
    timed.truncate(RUN_AGAIN);
    Some((suspect, timed))
}

fn warning(power: u32, target: &Target, path: &str) -> String {
    let found = if power == 2 { "quadratic in the size of the input, O(n²)" } else { "cubic or worse, O(n³)" };
    let file = shlex::try_quote(path).unwrap_or(path.into());
    format!("Its time is {found}, but the target is {}. To see how it grows:\nkata growth {file}", target.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The places of the suspect and of the modest cases, among cases given as a size and microseconds.
    fn chosen(cases: &[(usize, u64)]) -> Option<(usize, Vec<usize>)> {
        let points = cases.iter().map(|&(size, time)| Point { size, time: Duration::from_micros(time) });
        let ((suspect, _), modest) = suspects(points.enumerate().collect(), 1)?;
        Some((suspect, modest.into_iter().map(|(place, _)| place).collect()))
    }

    #[test]
    fn the_slowest_large_case_is_compared_with_modest_ones_that_did_not_end_early() {
        let large = [(10_000, 5), (9000, 40_000), (1000, 90_000)];
        let modest = [(256, 1), (250, 50), (240, 40), (230, 1), (220, 30), (210, 20)];
        assert_eq!(chosen(&[&large[..], &modest].concat()), Some((1, vec![4, 5, 7, 8])));
    }

    #[test]
    fn a_tiny_case_explains_nothing() {
        assert_eq!(chosen(&[(3000, 60_000), (250, 400), (100, 70), (1, 3)]), Some((0, vec![1, 2])));
    }

    #[test]
    fn short_times_and_a_narrow_range_of_sizes_raise_no_suspicion() {
        assert_eq!(chosen(&[(1, 50_000), (100, 1), (10_000, 900)]), None);
        assert_eq!(chosen(&[(5000, 10), (10_000, 900_000)]), None);
        assert_eq!(chosen(&[]), None);
    }
}
