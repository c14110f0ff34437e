//! The generated cases of a plain run, with their right answers, and their cache.

use std::time::Duration;

use super::case::{RawDraw, TestCase, brief};
use super::checker::Checker;
use super::draws::{HUGE_INTEGERS, drawn, legal};
use super::error::SuiteError;
use super::judges::Judges;
use crate::cache::Key;
use crate::generate::{self, Draw, Space};
use crate::model::{BuildRole, Case, Exact, Origin, Value};

/// How many cases a slow oracle is waited for in vain.
const MOST_LOST: usize = 48;
/// How much CPU time an oracle gets for all the cases that it does finish.
const ALLOWANCE: Duration = Duration::from_secs(8);
const PASSES: usize = 16;
/// How many of the smallest inputs the oracle must answer.
const SMALLEST: usize = 5;
/// The start of the names of the cases that must not all get one answer.
pub const VARIED: &str = "generated variation";

#[derive(Default)]
pub struct Batch {
    pub cases: Vec<TestCase>,
    pub notices: Vec<String>,
    /// Whether further cases are worth making: these are not all that there are, and they were cheap to draw.
    pub leaves_more: bool,
}

/// A case as it is cached: its name, input, raw draw and answer.
type Stored<V> = (String, Vec<V>, Option<RawDraw>, Vec<V>);

pub fn generated(checker: &mut Checker<'_, '_>, count: usize, seed: u64) -> Result<Batch, SuiteError> {
    cached(checker.judges, &Key::of(&(count, seed)), || generate_afresh(checker, count, seed))
}

/// The batch that `key` stands for among those of this kata.
pub fn cached(
    judges: &Judges<'_>,
    key: &Key,
    make: impl FnOnce() -> Result<Batch, SuiteError>,
) -> Result<Batch, SuiteError> {
    let oracle = judges.needed_oracle()?.map(|oracle| oracle.source.lang);
    let key = Key::of(&("generated", &judges.key, oracle, judges.can_judge_new_inputs(), key));
    if let Some((stored, notices, leaves_more)) = judges.engine.cache.recall::<(Vec<Stored<Value>>, _, _)>(&key) {
        let restore = |(name, input, raw_draw, mut answer): Stored<Value>| {
            let case = Case { name, origin: Origin::Generated, input, expect: None };
            TestCase { oracle_answer: answer.pop(), raw_draw, ..TestCase::new(case, &judges.kata.signature) }
        };
        return Ok(Batch { cases: stored.into_iter().map(restore).collect(), notices, leaves_more });
    }
    let batch = make()?;
    let stored: Vec<_> = batch.cases.iter().map(store).collect();
    judges.engine.cache.remember(&key, &(stored, &batch.notices, batch.leaves_more));
    Ok(batch)
}

/// The answer goes in a list, for an `Option` would come back empty where the answer is null.
fn store(TestCase { case, oracle_answer, raw_draw, .. }: &TestCase) -> Stored<Exact<'_>> {
    (
        case.name.clone(),
        case.input.iter().map(Exact).collect(),
        raw_draw.clone(),
        oracle_answer.iter().map(Exact).collect(),
    )
}

fn generate_afresh(checker: &mut Checker<'_, '_>, count: usize, seed: u64) -> Result<Batch, SuiteError> {
    let kata = &checker.judges.kata;
    checker.judges.engine.working(format!("generating cases for {}", kata.id));
    let affordable = generate::affordable(kata, count);
    // A tenth more is better than to leave a few inputs out, as a count of 1000 would of 0 to 1000.
    let is_free = matches!(checker.judges.build_role(), None | Some(BuildRole::Steers));
    let every_input = generate::every_input(kata, count + count / 10).filter(|_| is_free);
    let is_complete = every_input.is_some();
    let mut cases = match every_input {
        Some(inputs) => legal(checker, Space::Input, inputs)?.into_iter().flatten().collect(),
        None => drawn(checker, &generate::schedule(affordable), seed, true)?,
    };
    for (index, test) in cases.iter_mut().enumerate() {
        test.case.name = format!("generated {}", index + 1);
    }
    if let Some(param) = kata.judging.varies_with {
        let large = drawn(checker, &[Draw::large(0)], seed, false)?;
        let inputs = large.iter().flat_map(|test| generate::vary(kata, &test.case.input, param, seed)).collect();
        for (index, mut test) in legal(checker, Space::Input, inputs)?.into_iter().flatten().enumerate() {
            test.case.name = format!("{VARIED} {}", index + 1);
            cases.push(test);
        }
    }
    cases.sort_by_cached_key(|test| Value::size_of(&test.case.input));
    let (lost, mut notices) = (answer(checker, &mut cases, MOST_LOST)?, Vec::new());
    if checker.met_huge_integer {
        notices.push(format!("{}: no generated case has {HUGE_INTEGERS}", kata.id));
    }
    if affordable < count {
        notices.push(format!(
            "{}: {affordable} cases are generated, not {count}, because its smallest input is large",
            kata.id
        ));
    }
    let leaves_more = !is_complete && notices.is_empty();
    if lost > 0 {
        notices.push(format!(
            "{}: the reference cannot finish {lost} generated cases, so those only test for crashes and limits",
            kata.id
        ));
    }
    Ok(Batch { cases, notices, leaves_more })
}

/// Gives the cases the oracle's answers, and counts those that are left without one. It is asked no more once it
/// has failed to finish `most_lost` of them, or has used its allowance.
pub fn answer(checker: &mut Checker<'_, '_>, cases: &mut [TestCase], most_lost: usize) -> Result<usize, SuiteError> {
    if !checker.judges.asks_oracle() {
        return Ok(0);
    }
    let mut open: Vec<usize> = (0..cases.len()).collect();
    let mut allowance = ALLOWANCE;
    for lost in 1..=most_lost {
        let asked: Vec<&TestCase> = open.iter().map(|&index| &cases[index]).collect();
        let answers = checker.oracle_answers_within(&asked, &mut allowance)?;
        for (index, answer) in open.drain(..answers.len()).zip(answers) {
            cases[index].oracle_answer = Some(answer);
        }
        if open.is_empty() || allowance.is_zero() {
            break;
        }
        refuse_if_smallest(checker.judges, cases, open.remove(0))?;
        if lost < most_lost {
            checker.hurry_the_oracle();
            // In several passes, so that cases of all sizes are kept if it loses too many.
            open.sort_by_key(|index| index % PASSES);
        }
    }
    Ok(cases.iter().filter(|test| test.oracle_answer.is_none()).count())
}

/// An oracle that cannot finish one of the smallest inputs is not slow, but wrong.
fn refuse_if_smallest(judges: &Judges<'_>, cases: &[TestCase], lost: usize) -> Result<(), SuiteError> {
    let input = &cases[lost].case.input;
    let size = Value::size_of(input);
    let smaller = cases.iter().filter(|test| Value::size_of(&test.case.input) < size).count();
    let Some(oracle) = judges.oracle()?.filter(|_| smaller < (cases.len() / 20).clamp(1, SMALLEST)) else {
        return Ok(());
    };
    let (path, input) = (&oracle.source.path, brief(input));
    Err(SuiteError::Judge(format!(
        "the reference in {path} cannot finish ({input}) within its limits, though that is one of the smallest \
         inputs.\nCorrect the reference, or add a constraint to kata.toml if the input is illegal."
    )))
}
