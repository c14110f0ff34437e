//! The oracle: where right answers come from, and that its faults convict no solution.

use serde_json::json;

use crate::fixture::{Workspace, installed, needs};
use crate::judging::{MINE, RIGHT, doubling, with_reference};

#[test]
fn a_case_without_expect_takes_the_oracles_answer() {
    let workspace = with_reference(doubling("if n == 9 { 0 } else { n * 2 }"), RIGHT);
    workspace.write("katas/double/cases/more.toml", "[[case]]\ninput.n = 9\n");
    let failure = workspace.test(&[MINE, "--generate", "0"]).exits(1).failure();
    assert_eq!((&failure["expected"], &failure["actual"]), (&json!(18), &json!(0)));
    let note = "The expected value comes from solutions/double/reference.rs. If it is wrong, fix that file.";
    assert_eq!(failure["notes"], json!([note]));
}

#[test]
fn no_reference_is_named_for_a_written_answer_or_a_built_in_kata() {
    let written = with_reference(doubling("if n == 2 { 0 } else { n * 2 }"), RIGHT);
    assert_eq!(written.test(&[MINE, "--generate", "0"]).exits(1).failure()["notes"], json!([]));
    let built_in = Workspace::new()
        .with("katas/climbing-stairs/cases/mine.toml", "[[case]]\nname = 'mine'\ninput.n = 17\n")
        .with("climbing-stairs.rs", "fn climb_stairs(_: i32) -> i32 { 0 }");
    built_in.test(&["climbing-stairs.rs", "--case", "mine"]).exits(1).never_says("comes from");
}

#[test]
fn the_oracle_is_not_compared_with_itself() {
    let workspace =
        with_reference(doubling(RIGHT), RIGHT).with("katas/double/cases/more.toml", "[[case]]\ninput.n = 9\n");
    assert_eq!(workspace.test(&["solutions/double/reference.rs"]).exits(0).result()["total"], 4);
}

#[test]
fn a_reference_that_crashes_is_not_blamed_on_the_solution() {
    let workspace = with_reference(doubling(RIGHT), "assert!(n >= 0); n * 2");
    workspace.test(&[MINE]).exits(3).gives("judge-error").says("reference.rs");
}

#[test]
fn a_reference_that_fails_a_written_case_convicts_nobody() {
    let workspace = with_reference(doubling(RIGHT), "n + 2");
    workspace.test(&[MINE]).exits(3).gives("judge-error").says("cannot be trusted");
}

#[test]
fn an_expect_that_the_reference_fails_too_is_doubted() {
    let workspace = with_reference(doubling(RIGHT), RIGHT)
        .with("katas/double/cases/slip.toml", "[[case]]\ninput.n = 5\nexpect = 11\n");
    workspace.test(&[MINE]).exits(1).says("Is its `expect` right?");
}

#[test]
fn sizes_that_the_reference_cannot_finish_stay_unjudged_with_a_notice() {
    let workspace = with_reference(doubling(RIGHT), "while n.abs() > 900 { std::hint::black_box(n); } n * 2");
    workspace.test(&[MINE]).exits(0).says("generated cases, so those only test for crashes and limits");
}

#[test]
fn a_reference_that_hangs_on_the_least_input_is_a_judge_error_every_time() {
    let workspace = with_reference(doubling(RIGHT), "while n == 0 { std::hint::black_box(n); } n * 2");
    for _ in 0..2 {
        workspace.test(&[MINE]).exits(3).gives("judge-error").says("one of the smallest");
    }
}

#[test]
fn a_slow_reference_loses_only_the_inputs_that_it_is_slow_on() {
    let slow = "while (100..110).contains(&n) { std::hint::black_box(n); } n * 2";
    let workspace = with_reference(doubling("if n > 700 { 0 } else { n * 2 }"), slow);
    assert_eq!(
        workspace.test(&[MINE]).gives("wrong-answer").says("cannot finish 9").failure()["input"],
        json!({"n": 701})
    );
}

#[test]
fn a_reference_that_overflows_is_a_judge_error_with_its_line() {
    let kata = "title = 'Square'\ncase = [{ input.x = 2, expect = 4 }]\n[function]\nname = 'square'\nreturns = 'long'\n\
        param = [{ name = 'x', type = 'int', range = [0, 100_000] }]";
    let references = [
        ("rustc", "reference.rs", "fn square(x: i32) -> i64 {\n    (x * x) as i64\n}"),
        ("g++", "reference.cpp", "long long square(int x) {\n    return x * x;\n}"),
    ];
    for (_, file, source) in references.into_iter().filter(|(program, ..)| installed(program)) {
        let workspace = Workspace::new()
            .with("katas/k/kata.toml", kata)
            .with(&format!("solutions/k/{file}"), source)
            .with("solutions/k/mine.rs", "fn square(x: i32) -> i64 { i64::from(x).pow(2) }");
        workspace.test(&["solutions/k/mine.rs"]).exits(3).gives("judge-error").says("overflow").says("line 2");
    }
}

#[test]
fn a_javascript_reference_is_given_no_integer_that_it_would_round() {
    needs!("node");
    let kata = "title = 'Odd'\ncase = [{ input.x = 3, expect = true }]\n[function]\nname = 'odd'\nreturns = 'bool'\n\
        param = [{ name = 'x', type = 'long', range = [0, 1_000_000_000_000_000_000] }]";
    let workspace = Workspace::new()
        .with("katas/k/kata.toml", kata)
        .with("solutions/k/reference.js", "var odd = (x) => x % 2 === 1;")
        .with("solutions/k/mine.rs", "fn odd(x: i64) -> bool { x % 2 == 1 }");
    workspace.test(&["solutions/k/mine.rs"]).exits(0).says("no generated case has integers that");
}
