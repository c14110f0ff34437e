//! Which cases a suite holds, and when a kata cannot judge.

use super::{Judges, Selection, Suite, SuiteError};
use crate::exec::fake::{Fake, Fixture, crash, death, nums, sum};
use crate::language::{CrashKind, Profile};
use crate::model::Value;
use crate::run::{Limit, Outcome};

const TOO_SLOW: Outcome = Outcome::Exceeded(Limit::Time);

fn seeded(fixture: &Fixture, generate: usize, seed: u64) -> Result<Suite, SuiteError> {
    let (judges, written) = (Judges::new(&fixture.engine, &fixture.bundle), fixture.bundle.cases.clone());
    Suite::new(&judges, written, Vec::new(), Selection { case: None, generate: Some(generate), seed })
}

fn suite(fixture: &Fixture, generate: usize) -> Result<Suite, SuiteError> {
    seeded(fixture, generate, 0)
}

fn inputs(suite: &Suite) -> Vec<Vec<i64>> {
    suite.cases.iter().map(|test| nums(&test.case.input[0])).collect()
}

/// The places, among the written cases, of those that are refused.
fn refused(fixture: &Fixture) -> Vec<usize> {
    let Err(SuiteError::Unusable(problems)) = suite(fixture, 0) else { panic!("no case is refused") };
    let lines: Vec<usize> = fixture.bundle.cases.iter().map(|case| case.location().unwrap().line).collect();
    problems.iter().map(|problem| lines.binary_search(&problem.place().unwrap().1).unwrap()).collect()
}

fn assert_answers_are_sums(suite: &Suite) {
    for (test, nums) in suite.cases.iter().zip(inputs(suite)) {
        assert_eq!(test.oracle_answer, Some(Value::Int(nums.iter().sum())), "{nums:?}");
    }
}

#[test]
fn written_and_generated_cases_come_smallest_first() {
    let fixture = Fixture::new(&[(&[9; 12], Some(108)), (&[77], Some(77))]).with_reference(&Fake::new(sum));
    let lengths: Vec<usize> = inputs(&suite(&fixture, 20).unwrap()).iter().map(Vec::len).collect();
    assert!(lengths.is_sorted(), "{lengths:?}");
    assert_eq!((lengths.len(), lengths[0], lengths[21]), (22, 0, 30));
}

#[test]
fn the_reference_answers_each_case_without_an_expect() {
    let suite = suite(&Fixture::new(&[(&[40, 2], None)]).with_reference(&Fake::new(sum)), 20).unwrap();
    assert_eq!(suite.cases.len(), 21);
    assert_answers_are_sums(&suite);
}

#[test]
fn an_illegal_written_case_is_refused() {
    let fixture = Fixture::new(&[(&[1], Some(1)), (&[-1], Some(-1)), (&[2], Some(2))]);
    assert_eq!(refused(&fixture.with_rule(|nums| nums != [-1])), [1]);
}

#[test]
fn a_case_with_no_expect_and_no_reference_is_refused() {
    assert_eq!(refused(&Fixture::new(&[(&[1], Some(1)), (&[2], None)])), [1]);
}

#[test]
fn an_illegal_generated_input_is_drawn_again() {
    let fixture = Fixture::new(&[]).with_reference(&Fake::new(sum)).with_rule(|nums| nums.iter().sum::<i64>() % 2 == 0);
    let inputs = inputs(&suite(&fixture, 20).unwrap());
    assert_eq!(inputs.len(), 20);
    assert!(inputs.iter().all(|nums| nums.iter().sum::<i64>() % 2 == 0), "{inputs:?}");
}

#[test]
fn rules_that_refuse_nearly_every_input_make_the_kata_unusable() {
    let fixture = Fixture::new(&[]).with_reference(&Fake::new(sum)).with_rule(|nums| nums == [3, 1, 4]);
    assert!(matches!(suite(&fixture, 20), Err(SuiteError::Unusable(_))));
}

#[test]
fn a_slow_reference_leaves_unanswered_only_the_inputs_that_it_cannot_finish() {
    let suite_of = |reference: &Fake| suite(&Fixture::new(&[]).with_reference(reference), 40).unwrap();
    let whole = suite_of(&Fake::new(sum));
    let cut = suite_of(&Fake::failing(TOO_SLOW, |call| (3..=6).contains(&call.nums.len())));
    assert!(inputs(&whole).iter().filter(|nums| (3..=6).contains(&nums.len())).count() > 1);
    assert_eq!(inputs(&cut), inputs(&whole));
    for (test, nums) in cut.cases.iter().zip(inputs(&cut)) {
        let answer = (!(3..=6).contains(&nums.len())).then(|| Value::Int(nums.iter().sum()));
        assert_eq!(test.oracle_answer, answer, "{nums:?}");
    }
    assert_eq!((whole.notices.len(), cut.notices.len()), (0, 1));
}

#[test]
fn a_reference_that_cannot_finish_the_smallest_input_is_an_error() {
    let fixture = Fixture::new(&[]).with_reference(&Fake::failing(TOO_SLOW, |call| call.nums.is_empty()));
    assert!(matches!(suite(&fixture, 20), Err(SuiteError::Judge(_))));
}

#[test]
fn a_written_case_that_the_reference_cannot_finish_is_an_error() {
    let fixture = Fixture::new(&[(&[1], None)]).with_reference(&Fake::new(|_| TOO_SLOW));
    assert!(matches!(suite(&fixture, 0), Err(SuiteError::Judge(_))));
}

#[test]
fn a_reference_that_dies_overflows_or_returns_the_wrong_type_is_an_error() {
    for outcome in [death(), crash(CrashKind::Overflow), Outcome::Answer(Value::Str("ten".to_owned()))] {
        let reference =
            Fake::failing(outcome.clone(), |call| call.nums.len() == 30 && call.profile != Profile::Wrapping);
        let suite = suite(&Fixture::new(&[]).with_reference(&reference), 20);
        assert!(matches!(suite, Err(SuiteError::Judge(_))), "{outcome:?}");
    }
}

#[test]
fn answers_are_cached_for_each_seed() {
    let reference = Fake::new(sum);
    let fixture = Fixture::new(&[(&[40, 2], None)]).with_reference(&reference);
    let [first, again] = [1, 1].map(|seed| seeded(&fixture, 20, seed).unwrap());
    assert_eq!((inputs(&again), reference.calls().len()), (inputs(&first), 21));
    assert_answers_are_sums(&again);
    assert_ne!(inputs(&seeded(&fixture, 20, 2).unwrap()), inputs(&first));
}
