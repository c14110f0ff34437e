//! What a verdict rests on where the kata has no reference, or a slow one.

use crate::fixture::{Workspace, needs};

const KATA: &str = r#"
title = "Gap"
[function]
name = "gap"
returns = "int"
[[function.param]]
name = "nums"
type = "int[]"
len = [1, 100_000]
range = [-1000, 1000]
[limits]
time_ms = 100
[[case]]
input = { nums = [3, 1, 4] }
expect = 3
"#;
const MINE: &str = "solutions/gap/mine.py";
const RIGHT: &str = "max(nums) - min(nums)";
const QUADRATIC: &str = "max(a - b for a in nums for b in nums)";

fn returning(answer: &str) -> String {
    format!("def gap(nums):\n    return {answer}\n")
}

fn with_solution(answer: &str) -> Workspace {
    Workspace::new().with("katas/gap/kata.toml", KATA).with(MINE, returning(answer))
}

#[test]
fn a_pass_on_written_cases_says_so_with_the_next_step() {
    needs!("python3");
    let workspace = with_solution("3");
    workspace.kata(&["test", MINE]).exits(0).says("accepted on 1 written case only").says("--against FILE");
    let result = workspace.test(&[MINE]).result();
    assert_eq!([&result["compared"], &result["passed"], &result["total"]], [1, 1, 1]);
}

#[test]
fn a_crash_or_a_limit_on_an_unjudged_input_is_a_warning() {
    needs!("python3");
    let crashing = with_solution("nums[1] * 0 + 3");
    crashing.kata(&["test", MINE]).exits(0).says("nums = [0]").says("IndexError");
    assert_eq!(crashing.test(&[MINE]).gives("accepted").result()["total"], 1);
    with_solution(QUADRATIC).kata(&["test", MINE]).exits(0).says("time limit");
}

#[test]
fn inputs_that_outgrow_the_reference_still_test_the_limits() {
    needs!("python3");
    let workspace = with_solution(RIGHT).with("solutions/gap/reference.py", returning(QUADRATIC));
    workspace.kata(&["test", MINE]).exits(0).says("only test for crashes and limits");
    workspace.write(MINE, returning("max(b - a for a in nums for b in nums)"));
    workspace.test(&[MINE]).exits(1).gives("time-limit");
}

#[test]
fn against_names_the_reference_of_one_run_and_both_files() {
    needs!("python3");
    needs!("node");
    let other = "var gap = (nums) => nums.reduce((a, b) => Math.max(a, b)) - nums.reduce((a, b) => Math.min(a, b));";
    let workspace = with_solution("max(nums + [0]) - min(nums)").with("other.js", other);
    workspace
        .kata(&["test", MINE, "--against", "other.js"])
        .exits(1)
        .says("nums = [-1]")
        .says("other.js")
        .says("mine.py");
    workspace.kata(&["stress", MINE, "--against", "other.js"]).exits(1).says("wrong answer");
    workspace.write(MINE, returning(RIGHT));
    assert_eq!(workspace.test(&[MINE, "--against", "other.js"]).exits(0).result()["compared"], 1001);
}

#[test]
fn progress_tells_such_a_pass_from_a_full_one() {
    needs!("python3");
    let workspace = with_solution(RIGHT);
    workspace.kata(&["start", "gap"]).exits(0);
    workspace.kata(&["test", MINE]).exits(0);
    workspace.kata(&["progress"]).says("written cases only");
    workspace.write("solutions/gap/reference.py", returning("sorted(nums)[-1] - min(nums)"));
    workspace.kata(&["test", MINE]).exits(0);
    workspace.kata(&["progress"]).never_says("written cases only");
}
