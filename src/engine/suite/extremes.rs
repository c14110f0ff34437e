//! Climbs towards the inputs with the greatest and the least answers, which random inputs seldom have.

use super::case::TestCase;
use super::checker::Checker;
use super::draws::legal;
use super::error::SuiteError;
use super::follow_up::FollowUps;
use super::generated::answer;
use crate::generate::{self, Space};
use crate::model::{Random, Value};

/// A heavier input would not be compact as a written case.
const MOST_WEIGHT: usize = 500;
const STARTS: usize = 2;
const ROUNDS: usize = 4000;
const CANDIDATES: usize = 8;
const MOST_EDITS: usize = 3;

/// For each direction, a case whose answer goes beyond those of all the `known` ones, if one is found.
pub fn extremes(checker: &mut Checker<'_, '_>, known: &[TestCase], seed: u64) -> Result<Vec<TestCase>, SuiteError> {
    let (judges, mut found) = (checker.judges, Vec::new());
    let probes = |divisor| -> Result<Vec<TestCase>, SuiteError> {
        let all = FollowUps::new(seed, false).probes(judges, divisor, &|_| true)?;
        Ok(all.into_iter().filter(|test| judges.compares(test)).collect())
    };
    let (small_shapes, shapes) = (probes(FollowUps::PROBE_DIVISOR)?, probes(1)?);
    for (sign, name) in [(1, "largest"), (-1, "smallest")] {
        let score = |test: &TestCase| test.right_answer(&judges.kata.signature).map(|answer| sign * height(answer));
        let is_compact = |test: &&TestCase| Value::size_of(&test.case.input).0 <= MOST_WEIGHT;
        let mut starts: Vec<&TestCase> = known.iter().chain(&shapes).filter(is_compact).collect();
        starts.sort_by_key(|test| std::cmp::Reverse(score(test)));
        let mut tops = Vec::new();
        for (stream, start) in (0..).zip(starts.into_iter().take(STARTS)) {
            checker.judges.engine.working(format!("looking for the {name} answer of {}", judges.kata.id));
            tops.push(climb(checker, start.clone(), &score, &mut Random::new(seed, stream))?);
        }
        let record = known.iter().chain(&small_shapes).filter_map(score).max();
        found.extend(tops.into_iter().max_by_key(score).filter(|top| score(top) > record));
    }
    Ok(found)
}

/// A number is itself, and any other answer is as high as it is long.
fn height(answer: &Value) -> i128 {
    match answer {
        Value::Int(number) => (*number).into(),
        Value::Float(number) => *number as i128,
        _ => answer.weight() as i128,
    }
}

/// Edits that change nothing are taken too, for it often takes many before the answer moves.
fn climb(
    checker: &mut Checker<'_, '_>,
    mut best: TestCase,
    score: &dyn Fn(&TestCase) -> Option<i128>,
    random: &mut Random,
) -> Result<TestCase, SuiteError> {
    let kata = &checker.judges.kata;
    for _ in 0..ROUNDS {
        let edited = |_| {
            let mut input = best.case.input.clone();
            (0..=random.below(MOST_EDITS)).for_each(|_| generate::edit(kata, &mut input, random));
            input
        };
        let mut cases =
            Vec::from_iter(legal(checker, Space::Input, (0..CANDIDATES).map(edited).collect())?.into_iter().flatten());
        let lost = answer(checker, &mut cases, 1)?;
        cases.retain(|test| checker.judges.compares(test));
        best = cases.into_iter().fold(best, |best, test| if score(&test) >= score(&best) { test } else { best });
        if lost > 0 {
            break;
        }
    }
    Ok(best)
}
