//! An endless supply of cases, for searches that go on longer than a plain run.

use super::case::TestCase;
use super::checker::Checker;
use super::draws::drawn;
use super::error::SuiteError;
use super::generated::answer;
use crate::generate::{self, Draw};

const BATCH: usize = 1024;
/// Most mistakes show on small inputs, which are cheap, but some need room.
const ROOMY_EVERY: usize = 512;
/// How many cases of a batch a slow oracle is waited for in vain. Fresh ones are cheaper.
const MOST_LOST: usize = 2;

/// The batch of this number, with its answers, the smallest case first.
pub fn fresh_batch(checker: &mut Checker<'_, '_>, seed: u64, number: usize) -> Result<Vec<TestCase>, SuiteError> {
    let size = generate::affordable(&checker.judges.kata, BATCH);
    let first = number * size;
    let draws: Vec<Draw> = (first..first + size)
        .map(|index| if index % ROOMY_EVERY == 0 { Draw::large(index / ROOMY_EVERY) } else { Draw::small(index) })
        .collect();
    let mut cases = drawn(checker, &draws, seed, false)?;
    cases.sort_by_key(|test| test.request.bytes().len());
    answer(checker, &mut cases, MOST_LOST)?;
    cases.retain(|test| checker.judges.compares(test));
    for (index, test) in cases.iter_mut().enumerate() {
        test.case.name = format!("generated {}", first + index + 1);
    }
    Ok(cases)
}
