//! Names a mistake: finds the known wrong solution that fails the same cases with the same answers.

use std::{panic, thread};

use super::tally::{Cause, Tally};
use super::tester::Tester;
use crate::cache::Key;
use crate::model::Source;
use crate::suite::{Judges, TestCase};

/// A known mistake is tried on this many failing cases before it is tried on all.
const FIRST_LOOK: usize = 6;

/// The description of that mistake, which is one of `known`. `tally` is that of a run over `cases`.
pub fn looks_like(judges: &Judges<'_>, known: &[&Source], cases: &[&TestCase], tally: &Tally) -> Option<String> {
    let verdict = tally.misses.first().filter(|_| !tally.is_follow_up)?.rejection.verdict;
    // Being slow in the same way as another says nothing about why, and state shows only in order.
    if tally.misses.iter().any(|miss| miss.rejection.verdict.is_limit() || miss.cause == Cause::History) {
        return None;
    }
    let telling = &tally.failed[..tally.failed.len().min(FIRST_LOOK)];
    let telling_cases: Vec<&TestCase> = telling.iter().map(|&(index, _)| cases[index]).collect();
    let telling_failures: Vec<(usize, u64)> = telling.iter().map(|&(_, digest)| digest).enumerate().collect();
    let matches = |wrong: &Source| {
        let mistake = wrong.mistake().ok().filter(|mistake| mistake.verdicts.contains(&verdict))?;
        // A failure that takes several cases to show cannot be seen in a few of them.
        let needs_all = tally.misses.iter().any(|miss| miss.cause == Cause::Sameness);
        let is_alike = (needs_all || failures(judges, wrong, &telling_cases)? == telling_failures)
            && failures(judges, wrong, &cases[..tally.reached])? == tally.failed;
        is_alike.then_some(mistake.description)
    };
    thread::scope(|scope| {
        let searches: Vec<_> = known.iter().map(|wrong| scope.spawn(|| matches(wrong))).collect();
        searches.into_iter().find_map(|search| search.join().unwrap_or_else(|failure| panic::resume_unwind(failure)))
    })
}

/// None when the wrong solution cannot run here.
fn failures(judges: &Judges<'_>, wrong: &Source, cases: &[&TestCase]) -> Option<Vec<(usize, u64)>> {
    let asked: Vec<_> =
        cases.iter().map(|test| (&test.request, test.case.expect.as_ref().map(ToString::to_string))).collect();
    let (cache, key) = (&judges.engine.cache, Key::of(&("failures", &judges.key, &wrong.text, asked)));
    cache.recall(&key).or_else(|| {
        let failed = Tester::new(judges, judges.solution(wrong.clone())).run(cases, &|_| false).ok()?.failed;
        cache.remember(&key, &failed);
        Some(failed)
    })
}
