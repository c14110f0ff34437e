//! The verdict that a solution gets, and the failure that is shown for it.

use super::{Depth, Grader, looks_like};
use crate::exec::fake::{Call, Fake, Fixture, crash, death, int, nums, sum};
use crate::language::{CrashKind, Profile};
use crate::model::{Judgement, Value, Verdict};
use crate::run::{Limit, Outcome};
use crate::suite::{Judges, Selection, Suite};

/// The judgement, and the known mistake that the solution looks like.
fn grade(mut fixture: Fixture, solution: &Fake, generate: usize) -> (Judgement, Option<String>) {
    let source = fixture.source("mine.rs", "", solution);
    let judges = Judges::new(&fixture.engine, &fixture.bundle);
    let selection = Selection { case: None, generate: Some(generate), seed: 0 };
    let suite = Suite::new(&judges, fixture.bundle.cases.clone(), Vec::new(), selection).unwrap();
    let mut grader = Grader::new(&judges, source);
    let cases = grader.fair_cases(&suite.cases);
    let tally = grader.grade(&cases, Depth::Shrunk).map_err(|stop| grader.stopped(stop).unwrap()).ok();
    (grader.judgement, tally.and_then(|tally| looks_like(&judges, &Vec::from_iter(&judges.wrong), &cases, &tally)))
}

/// With a right reference, and a right `expect` for each list.
fn sound_kata(lists: &[&[i64]]) -> Fixture {
    let written: Vec<_> = lists.iter().map(|&nums| (nums, Some(nums.iter().sum()))).collect();
    Fixture::new(&written).with_reference(&Fake::new(sum))
}

fn judge(lists: &[&[i64]], solution: &Fake) -> Judgement {
    grade(sound_kata(lists), solution, 0).0
}

fn counts(judgement: &Judgement) -> (Verdict, usize, usize) {
    (judgement.verdict, judgement.passed, judgement.failed)
}

fn shown_input(judgement: &Judgement) -> Vec<i64> {
    nums(&judgement.failures[0].input[0].value)
}

fn wrong_when(is_hit: fn(&Call) -> bool) -> Fake {
    Fake::failing(int(9999), is_hit)
}

#[test]
fn a_right_solution_passes_every_case() {
    let (judgement, _) = grade(sound_kata(&[&[1, 2]]), &Fake::new(sum), 20);
    assert_eq!((counts(&judgement), judgement.total), ((Verdict::Accepted, 21, 0), 21));
}

#[test]
fn a_death_fails_one_case_and_the_others_still_run() {
    let judgement = judge(&[&[1], &[2], &[3]], &Fake::failing(death(), |call| call.nums == [2]));
    assert_eq!(counts(&judgement), (Verdict::RuntimeError, 2, 1));
}

#[test]
fn an_exceeded_limit_ends_the_run_and_is_not_shrunk() {
    let solution = Fake::failing(Outcome::Exceeded(Limit::Time), |call| call.nums.len() > 1);
    let judgement = judge(&[&[1], &[5, 6, 7], &[5, 6, 7, 8]], &solution);
    assert_eq!((counts(&judgement), shown_input(&judgement)), ((Verdict::TimeLimit, 1, 1), vec![5, 6, 7]));
}

#[test]
fn after_many_deaths_only_written_cases_are_run() {
    let solution = Fake::failing(death(), |call| call.nums != [99; 30]);
    assert_eq!(counts(&grade(sound_kata(&[&[99; 30]]), &solution, 20).0), (Verdict::RuntimeError, 1, 5));
}

#[test]
fn a_driver_that_dies_before_it_starts_is_not_the_solutions_fault() {
    assert_eq!(judge(&[&[1]], &Fake::starting_with(&[death()])).verdict, Verdict::JudgeError);
    assert_eq!(judge(&[&[1]], &Fake::starting_with(&[Outcome::Started, death()])).verdict, Verdict::RuntimeError);
}

#[test]
fn harmless_integer_overflow_is_accepted_with_a_warning() {
    let judgement =
        judge(&[&[1], &[2]], &Fake::failing(crash(CrashKind::Overflow), |call| call.profile != Profile::Wrapping));
    assert_eq!((counts(&judgement), judgement.warnings.len()), ((Verdict::Accepted, 2, 0), 1));
}

#[test]
fn a_failure_is_shrunk_to_the_least_input() {
    let judgement = judge(&[&[3, -8, 61, 5]], &wrong_when(|call| call.nums.iter().any(|&number| number >= 7)));
    assert_eq!((judgement.verdict, shown_input(&judgement)), (Verdict::WrongAnswer, vec![7]));
    let failure = &judgement.failures[0];
    assert_eq!((&failure.expected, &failure.actual), (&Some(Value::Int(7)), &Some(Value::Int(9999))));
    assert!(failure.shrunk && !failure.caveats.passes_alone);
}

#[test]
fn a_shrunk_failure_keeps_its_verdict() {
    let solution = Fake::new(|call| if call.nums.len() < 3 { crash(CrashKind::Error) } else { int(9999) });
    let judgement = judge(&[&[5, 6, 7, 8, 9]], &solution);
    assert_eq!((judgement.verdict, shown_input(&judgement)), (Verdict::WrongAnswer, vec![0, 0, 0]));
}

#[test]
fn a_shrunk_input_is_legal() {
    let fixture = sound_kata(&[&[50, 60, 70]]).with_rule(|nums| nums.first().is_some_and(|&first| first >= 4));
    assert_eq!(shown_input(&grade(fixture, &wrong_when(|_| true), 0).0), [4]);
}

#[test]
fn state_between_cases_is_told() {
    let judgement = judge(&[&[1], &[5, 6]], &wrong_when(|call| call.earlier > 0));
    assert_eq!((counts(&judgement), shown_input(&judgement)), ((Verdict::WrongAnswer, 1, 1), vec![5, 6]));
    assert!(judgement.failures[0].caveats.passes_alone);
}

#[test]
fn a_smaller_input_that_fails_only_after_others_is_not_shown() {
    let judgement = judge(&[&[5, 6]], &wrong_when(|call| call.nums == [5, 6] || call.earlier > 0));
    assert_eq!((shown_input(&judgement), judgement.failures[0].shrunk), (vec![5, 6], false));
}

#[test]
fn a_reference_that_fails_a_written_case_cannot_fail_a_solution() {
    let fixture = Fixture::new(&[(&[1], Some(1))]).with_reference(&wrong_when(|_| true));
    assert_eq!(grade(fixture, &Fake::new(sum), 20).0.verdict, Verdict::JudgeError);
}

#[test]
fn an_expect_that_the_reference_fails_too_is_doubted() {
    let fixture = Fixture::new(&[(&[5, 6], Some(12))]).with_reference(&Fake::new(sum));
    let (judgement, _) = grade(fixture, &Fake::new(sum), 0);
    assert_eq!((judgement.verdict, judgement.failures[0].notes.len()), (Verdict::WrongAnswer, 1));
}

#[test]
fn a_known_mistake_is_named_only_on_a_full_match() {
    let named = |solution: Fake| {
        let mut fixture = sound_kata(&[&[1], &[2], &[3], &[4], &[5], &[6], &[7], &[8], &[9], &[10]]);
        let known = wrong_when(|call| (2..=9).any(|number| call.nums == [number]));
        let source = fixture.source("wrong.py", "# expect wrong-answer: the known one", &known);
        fixture.bundle.wrong.push(source);
        grade(fixture, &solution, 0).1
    };
    let failing_up_to = |last: i64, answer: i64| {
        Fake::new(move |call| if (2..=last).any(|number| call.nums == [number]) { int(answer) } else { sum(call) })
    };
    assert_eq!(named(failing_up_to(9, 9999)).as_deref(), Some("the known one"));
    assert_eq!(named(failing_up_to(8, 9999)), None, "one case fewer");
    assert_eq!(named(failing_up_to(10, 9999)), None, "one case more");
    assert_eq!(named(failing_up_to(9, 1234)), None, "other answers");
}
