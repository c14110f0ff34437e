//! Which worker gets a request, and which of its replies stands.

use std::sync::Arc;

use super::fake::{Fake, Fixture, crash, death, sum};
use super::{Attempt, NoAnswer, Pace, Pacing, Program, Runner, Unrunnable};
use crate::language::CrashKind;
use crate::language::Profile::{Optimised, Quick, Wrapping};
use crate::model::{Value, Verdict};
use crate::run::{Limit, Outcome, Request};

const TOO_SLOW: Outcome = Outcome::Exceeded(Limit::Time);

type NewRunner = for<'a> fn(Arc<Program<'a>>) -> Runner<'a>;

fn with_runner<T>(path: &str, fake: &Fake, new: NewRunner, test: impl FnOnce(&mut Runner<'_>) -> T) -> T {
    let mut fixture = Fixture::new(&[]);
    let (source, kata) = (fixture.source(path, "", fake), &fixture.bundle.kata);
    test(&mut new(Arc::new(Program::new(&fixture.engine, source, kata.signature.interface(), kata.limits))))
}

fn requests(lists: &[&[i64]]) -> Vec<Request> {
    let signature = Fixture::new(&[]).bundle.kata.signature;
    let inputs = lists.iter().map(|nums| [Value::List(nums.iter().copied().map(Value::Int).collect())]);
    inputs.map(|input| Request::call(0, &input, &signature, &input)).collect()
}

fn attempts(path: &str, fake: &Fake, lists: &[&[i64]]) -> Vec<Attempt> {
    let requests = requests(lists);
    with_runner(
        path,
        fake,
        |program| Runner::new(program),
        |runner| runner.attempts(&requests).map(Result::unwrap).collect(),
    )
}

fn answers(attempts: &[Attempt]) -> Vec<Result<i64, Verdict>> {
    let limits = Fixture::new(&[]).bundle.kata.limits;
    let answer = |attempt: &Attempt| match &attempt.reply.outcome {
        Outcome::Answer(answer) => Ok(answer.as_int().unwrap()),
        outcome => Err(NoAnswer::of(outcome, limits).verdict),
    };
    attempts.iter().map(answer).collect()
}

fn why_unrunnable(start_up: &[Outcome]) -> Unrunnable {
    let fake = Fake::starting_with(start_up);
    with_runner("mine.py", &fake, |program| Runner::new(program), |runner| runner.warm_up().unwrap_err())
}

#[test]
fn a_dead_worker_is_replaced_and_costs_one_case() {
    let fake = Fake::failing(death(), |call| call.nums == [2]);
    let attempts = attempts("mine.py", &fake, &[&[1], &[2], &[3], &[4]]);
    assert_eq!(answers(&attempts), [Ok(1), Err(Verdict::RuntimeError), Ok(3), Ok(4)]);
    assert_eq!(attempts.iter().map(|attempt| attempt.cost_a_worker).collect::<Vec<_>>(), [false, true, false, false]);
    assert_eq!(fake.calls(), [(Optimised, 0), (Optimised, 1), (Optimised, 0), (Optimised, 1)]);
}

#[test]
fn only_small_requests_go_to_the_quick_build() {
    let fake = Fake::new(sum);
    assert_eq!(answers(&attempts("mine.rs", &fake, &[&[1], &[1; 10_000], &[3]])), [Ok(1), Ok(10_000), Ok(3)]);
    assert_eq!(fake.calls(), [(Quick, 0), (Optimised, 0), (Quick, 1)]);
}

#[test]
fn an_exceeded_limit_is_confirmed_in_a_fresh_optimised_worker() {
    let fake = Fake::failing(TOO_SLOW, |call| call.nums == [2]);
    let attempts = attempts("mine.rs", &fake, &[&[1; 10_000], &[2]]);
    assert_eq!(answers(&attempts), [Ok(10_000), Err(Verdict::TimeLimit)]);
    assert_eq!(fake.calls(), [(Optimised, 0), (Quick, 0), (Optimised, 0)]);
}

#[test]
fn a_limit_that_only_the_quick_build_exceeds_does_not_count() {
    let fake = Fake::failing(TOO_SLOW, |call| call.profile == Quick);
    assert_eq!(answers(&attempts("mine.rs", &fake, &[&[1], &[2]])), [Ok(1), Ok(2)]);
    assert_eq!(fake.calls(), [(Quick, 0), (Optimised, 0), (Optimised, 0)]);
}

#[test]
fn memory_that_earlier_cases_left_behind_does_not_count() {
    let fake = Fake::failing(Outcome::Exceeded(Limit::Memory), |call| call.earlier == 1);
    assert_eq!(answers(&attempts("mine.py", &fake, &[&[1], &[2], &[3], &[4]])), [Ok(1), Ok(2), Ok(3), Ok(4)]);
}

#[test]
fn a_limit_in_a_fresh_optimised_worker_is_not_waited_for_twice() {
    let fake = Fake::new(|_| TOO_SLOW);
    assert_eq!(answers(&attempts("mine.py", &fake, &[&[1]])), [Err(Verdict::TimeLimit)]);
    assert_eq!(fake.calls(), [(Optimised, 0)]);
}

#[test]
fn a_runner_that_follows_a_pace_does_not_wait_for_a_limit_twice() {
    let (fake, requests) = (Fake::failing(TOO_SLOW, |call| call.nums == [2]), requests(&[&[1], &[2]]));
    let attempts: Vec<_> = with_runner(
        "mine.py",
        &fake,
        |program| Runner::new(program),
        |runner| {
            runner.pacing = Pacing::Follows(Arc::new(Pace::default()));
            runner.attempts(&requests).map(Result::unwrap).collect()
        },
    );
    assert_eq!(answers(&attempts), [Ok(1), Err(Verdict::TimeLimit)]);
    assert_eq!(fake.calls(), [(Optimised, 0), (Optimised, 1)]);
}

#[test]
fn endless_recursion_stays_a_stack_overflow_where_the_optimiser_makes_it_a_loop() {
    let fake = Fake::new(|call| if call.profile == Quick { crash(CrashKind::StackOverflow) } else { TOO_SLOW });
    assert!(attempts("mine.rs", &fake, &[&[1]])[0].reply.outcome.is_stack_overflow());
    assert_eq!(fake.calls(), [(Quick, 0), (Optimised, 0)]);
}

#[test]
fn a_slow_case_still_gets_the_memory_checks() {
    let fake = Fake::new(|call| match (call.profile, call.earlier) {
        (Quick, 1) => TOO_SLOW,
        (Quick, _) if call.nums == [2] => crash(CrashKind::Error),
        _ => sum(call),
    });
    assert_eq!(answers(&attempts("mine.cpp", &fake, &[&[1], &[2]])), [Ok(1), Err(Verdict::RuntimeError)]);
}

#[test]
fn integer_overflow_is_run_again_in_the_wrapping_build() {
    let fake = Fake::failing(crash(CrashKind::Overflow), |call| call.nums == [1] && call.profile != Wrapping);
    let attempts = attempts("mine.rs", &fake, &[&[1], &[2]]);
    assert_eq!(answers(&attempts), [Ok(1), Ok(2)]);
    assert!(attempts[0].overflow.is_some() && attempts[1].overflow.is_none());
    assert_eq!(fake.calls(), [(Quick, 0), (Wrapping, 0), (Quick, 1)]);
}

#[test]
fn integer_overflow_in_a_reference_is_a_crash() {
    let (fake, requests) =
        (Fake::failing(crash(CrashKind::Overflow), |call| call.profile != Wrapping), requests(&[&[1]]));
    let attempt =
        with_runner("reference.rs", &fake, |program| Runner::for_judging(program), |runner| runner.call(&requests[0]));
    assert_eq!(answers(&[attempt.unwrap()]), [Err(Verdict::RuntimeError)]);
}

#[test]
fn replies_to_abandoned_requests_are_never_taken_for_later_ones() {
    let requests = requests(&[&[1], &[2], &[3]]);
    let attempts = with_runner(
        "mine.py",
        &Fake::new(sum),
        |program| Runner::new(program),
        |runner| {
            let first = runner.attempts(&requests).next().unwrap();
            [first.unwrap(), runner.call(&requests[2]).unwrap()]
        },
    );
    assert_eq!(answers(&attempts), [Ok(1), Ok(3)]);
}

#[test]
fn the_stage_of_a_failed_start_tells_whose_fault_it_is() {
    assert!(matches!(why_unrunnable(&[death()]), Unrunnable::Broken(_)));
    assert!(matches!(why_unrunnable(&[TOO_SLOW]), Unrunnable::Broken(_)));
    assert!(matches!(why_unrunnable(&[Outcome::Started, death()]), Unrunnable::Failed { .. }));
    let unfit = Outcome::Unfit { message: String::new(), line: Some(3) };
    assert!(matches!(why_unrunnable(&[Outcome::Started, unfit]), Unrunnable::Rejected { line: Some(3), .. }));
}
