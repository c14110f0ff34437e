//! How replies become verdicts and exit codes: limits, and state between cases.

use serde_json::json;

use crate::fixture::{DOUBLE, Run, Workspace, installed, needs};
use crate::languages::RUST;

pub const RIGHT: &str = "n * 2";

/// A workspace with the doubling kata, cases from 1 to 4, and `mine.rs` with this body.
pub fn doubling(body: &str) -> Workspace {
    let case = |n: i32| format!("[[case]]\nname = \"n is {n}\"\ninput.n = {n}\nexpect = {}\n", 2 * n);
    let kata = format!("{DOUBLE}[limits]\ntime_ms = 200\n{}", [1, 2, 3, 4].map(case).concat());
    Workspace::new().with("katas/double/kata.toml", kata).with("solutions/double/mine.rs", solution(body))
}

pub fn solution(body: &str) -> String {
    format!("impl Solution {{\n    pub fn double(n: i32) -> i32 {{\n        {body}\n    }}\n}}\n")
}

pub fn with_reference(workspace: Workspace, body: &str) -> Workspace {
    workspace.with("solutions/double/reference.rs", solution(body))
}

pub const MINE: &str = "solutions/double/mine.rs";

#[test]
fn a_crash_costs_that_case_only() {
    let run = doubling("if n == 2 { std::process::abort() } n * 2").test(&[]).exits(1).gives("runtime-error");
    assert_eq!((&run.result()["passed"], &run.result()["total"]), (&json!(3), &json!(4)));
    assert_eq!(run.failure()["case"], "n is 2");
}

#[test]
fn an_endless_loop_names_its_case_and_says_why_it_has_no_line_and_the_rest_is_not_run() {
    let workspace = doubling("while n == 2 { std::hint::black_box(n); } n * 2");
    let run = workspace.test(&[]).exits(1).gives("time-limit");
    assert_eq!((&run.failure()["case"], &run.result()["passed"]), (&json!("n is 2"), &json!(1)));
    run.says("there is no line to show");
    workspace.kata(&["test"]).says("2 cases were not run: testing stops when a limit is exceeded.");
}

#[test]
fn a_solution_that_sleeps_for_ever_gets_a_time_limit() {
    doubling("loop { std::thread::park(); if n < 0 { return 0 } }")
        .test(&[])
        .gives("time-limit")
        .says("sleeps or waits");
}

#[test]
fn a_limit_passed_only_through_earlier_cases_is_a_pass() {
    let piles_up = "std::mem::forget(std::hint::black_box(vec![1_u8; 40 << 20])); n * 2";
    let workspace = doubling(piles_up);
    workspace.write(
        "katas/double/kata.toml",
        workspace.read("katas/double/kata.toml").replace("time_ms = 200", "memory_mb = 100"),
    );
    workspace.test(&[]).exits(0).gives("accepted");
}

#[test]
fn each_failure_shows_its_own_prints() {
    let failures = doubling("println!(\"saw {n}\"); n + 2").test(&[]).result()["failures"].clone();
    let printed: Vec<_> = failures.as_array().unwrap().iter().map(|failure| failure["printed"].clone()).collect();
    assert_eq!(printed, ["saw 1\n", "saw 3\n", "saw 4\n"]);
}

#[test]
fn a_case_that_nothing_can_judge_is_refused_at_its_line() {
    let workspace = doubling(RIGHT).with("katas/double/cases/more.toml", "\n[[case]]\ninput.n = 9\n");
    workspace.kata(&["test"]).exits(2).says("has nothing to judge it").says("more.toml:");
}

#[test]
fn a_case_filter_that_matches_nothing_is_no_pass() {
    doubling(RIGHT).kata(&["test", "--case", "nonesuch"]).exits(2).says("no case has \"nonesuch\"");
}

#[test]
fn under_a_case_filter_every_solution_has_a_result() {
    let other = format!("{DOUBLE}[[case]]\nname = 'other'\ninput.n = 1\nexpect = 2\n");
    let workspace = doubling(RIGHT).with("katas/other/kata.toml", other).with("solutions/other/mine.rs", solution("0"));
    let report = workspace.test(&["--case", "n is"]).exits(0).json();
    let verdicts: Vec<_> = report["results"].as_array().unwrap().iter().map(|result| &result["verdict"]).collect();
    assert_eq!(verdicts, ["accepted", "skipped"]);
}

#[test]
fn the_time_of_every_thread_counts() {
    let work = "let mut at = 1_u64; for _ in 0..20_000_000 { at = std::hint::black_box(at.wrapping_mul(7)) } n * 2";
    let time = |body: &str| {
        let workspace = doubling(body);
        workspace.write("katas/double/kata.toml", format!("{DOUBLE}[[case]]\ninput.n = 1\nexpect = 2\n"));
        workspace.test(&[]).exits(0).result()["slowest_ms"].as_f64().unwrap()
    };
    // A waiting thread uses a thousandth of the time.
    assert!(time(&format!("std::thread::spawn(move || {{ {work} }}).join().unwrap()")) > time(work) / 20.0);
}

#[test]
fn a_time_limit_says_that_smaller_cases_passed_and_the_shape_of_this_one() {
    let kata = "title = 'Sum'\nlimits.time_ms = 100\n\
        function = { name = 'addUp', returns = 'int', param = [{ name = 'nums', type = 'int[]' }] }\n\
        case = [{ input.nums = [1], expect = 1 }, { input.nums = [4, 3, 2, 1], expect = 10 }]";
    let slow = "fn add_up(nums: Vec<i32>) -> i32 { while std::hint::black_box(nums.len()) > 1 {} nums[0] }";
    let run = RUST.run(kata, slow).gives("time-limit");
    run.says("Every smaller case passed (1). In this one, `nums` is a list of 4 values, in descending order.");
}

#[test]
fn a_function_that_is_declared_and_never_defined_is_a_compile_error() {
    let run = doubling("unsafe extern \"C\" { fn nowhere(n: i32) -> i32; } unsafe { nowhere(n) }").test(&[]);
    run.gives("compile-error").says("nowhere");
}

#[test]
fn slow_small_cases_keep_their_memory_checks() {
    needs!("g++");
    let case = |n: i32| format!("[[case]]\ninput.n = {n}\nexpect = {}\n", 2 * n);
    let kata = DOUBLE.replace("\"double\"", "\"twice\"") + &(1..=8).map(case).collect::<String>();
    let source = "int twice(int n) {
        for (auto start = clock(); clock() - start < CLOCKS_PER_SEC / 10;) {}
        int* few = new int[4]();
        volatile int read = few[n == 8 ? 4 : 0];
        return n * 2 + 0 * read;
    }";
    let workspace = Workspace::new().with("katas/k/kata.toml", kata).with("solutions/k/mine.cpp", source);
    assert_eq!(workspace.test(&[]).gives("runtime-error").failure()["input"], json!({"n": 8}));
}

#[test]
fn a_missing_toolchain_may_skip_only_a_reference() {
    let workspace = with_reference(doubling(RIGHT), RIGHT).with("solutions/double/reference.py", "");
    let without_python = |workspace: &Workspace| -> Run {
        workspace.command(&["test"]).env("KATA_PYTHON", "/nowhere/python").output().unwrap().into()
    };
    without_python(&workspace).exits(0).says("skipped");
    without_python(&workspace.with("solutions/double/mine.py", "")).exits(2).says("KATA_PYTHON");
}

#[test]
fn a_failure_is_shrunk_and_can_be_repeated() {
    let workspace = with_reference(doubling("if n >= 37 { 0 } else { n * 2 }"), RIGHT);
    assert_eq!(workspace.test(&[MINE]).exits(1).failure()["input"], json!({"n": 37}));
    let again = workspace.test(&["--last"]).exits(1);
    assert_eq!((&again.result()["total"], &again.failure()["input"]), (&json!(1), &json!({"n": 37})));
    assert_eq!(workspace.read(".kata/.gitignore"), "*\n");

    workspace.kata(&["test", "--last", "--kata", "two-sum"]).exits(2).says("no failure of two-sum");

    workspace.write(MINE, solution(RIGHT));
    workspace.test(&[MINE, "--last"]).exits(0);
    let in_ci = workspace.command(&["test", "--last"]).env("CI", "true").output().unwrap();
    Run::from(in_ci).exits(2).says("never done in CI");
}

#[test]
fn a_mistake_is_named_only_on_a_full_match() {
    let known = format!("// expect wrong-answer: forgets the sign.\n{}", solution("n.abs() * 2"));
    let workspace =
        with_reference(doubling("2 * if n < 0 { -n } else { n }"), RIGHT).with("solutions/double/wrong/sign.rs", known);
    workspace.kata(&["test", MINE]).exits(1).says("Looks like: forgets the sign.");
    workspace.write(MINE, solution("if n < -900 { 0 } else { n.abs() * 2 }"));
    workspace.kata(&["test", MINE]).exits(1).never_says("Looks like");
}

#[test]
fn a_run_repeats_at_any_number_of_jobs_and_from_an_empty_cache() {
    let workspace = with_reference(doubling("if n % 7 == 6 { 0 } else { n * 2 }"), RIGHT)
        .with("solutions/double/other.rs", solution("n.abs() * 2"));
    let findings = |run: Run| -> Vec<_> {
        let results = run.json()["results"].as_array().unwrap().clone();
        results.iter().map(|result| json!([result["solution"], result["passed"], result["failures"]])).collect()
    };
    let mut cold = workspace.command(&["test", "--format", "json", "--jobs", "3"]);
    let cold = cold.env("KATA_CACHE_DIR", workspace.path().join("cache")).output().unwrap();
    assert_eq!(findings(cold.into()), findings(workspace.test(&["--jobs", "1"])));
}

#[test]
fn a_random_seed_is_told() {
    let run = with_reference(doubling(RIGHT), RIGHT).test(&[MINE, "--seed", "random"]).exits(0);
    assert!(run.stderr.contains(&format!("--seed {}", run.json()["seed"])), "{}", run.all());
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_as_it_is() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = doubling("n + 2").command(&["test"]).stdout(writer).output().unwrap();
    Run::from(output).exits(1).never_says("panicked");
}

#[test]
fn stress_finds_shrinks_and_stores_a_failure() {
    let workspace = with_reference(doubling("if n <= -5 { 0 } else { n * 2 }"), RIGHT);
    let run = workspace.kata(&["stress", MINE, "--seed", "1", "--format", "json"]).exits(1);
    assert_eq!(run.failure()["input"], json!({"n": -5}));
    assert_eq!(workspace.test(&["--last"]).failure()["input"], json!({"n": -5}));
}

#[test]
fn stress_needs_something_to_judge_new_inputs() {
    doubling(RIGHT)
        .kata(&["stress", MINE])
        .exits(2)
        .says("generates no cases")
        .says("save a brute force as solutions/double/reference");
}

#[test]
fn growth_plots_the_solution_beside_the_reference() {
    let workspace = Workspace::new().with("perfect-maze.rs", include_str!("../../solutions/perfect-maze/kruskal.rs"));
    workspace.kata(&["growth", "perfect-maze.rs"]).exits(0).says("* perfect-maze.rs").says("o built-in/").says("slope");
}

#[test]
fn doctor_says_how_to_get_what_is_missing() {
    let output = Workspace::new().command(&["doctor"]).env("KATA_PYTHON", "/nowhere/python").output().unwrap();
    Run::from(output).exits(0).says("self-test passed").says("KATA_PYTHON names /nowhere/python");
}

#[test]
fn clean_removes_the_cache_and_nothing_else_in_its_folder() {
    let workspace = doubling(RIGHT).with("cache/notes.txt", "mine");
    let entries = || std::fs::read_dir(workspace.path().join("cache/kata-store/entries")).unwrap().count();
    let run = |command| workspace.command(&[command]).env("KATA_CACHE_DIR", "cache").output().unwrap().status.code();
    assert_eq!((run("test"), entries() > 0), (Some(0), true));
    assert_eq!((run("clean"), entries()), (Some(0), 0));
    assert_eq!(workspace.read("cache/notes.txt"), "mine");
}

#[test]
fn a_round_trip_may_encode_to_null() {
    let codecs = [
        (
            "python3",
            "codec.py",
            "class Codec:\n    def serialize(self, root): return None\n    def deserialize(self, data): return data",
        ),
        ("node", "codec.js", "var serialize = (root) => null;\nvar deserialize = (data) => data;"),
        (
            "javac",
            "Codec.java",
            "class Codec { String serialize(TreeNode root) { return null; } TreeNode deserialize(String data) { return null; } }",
        ),
    ];
    for (_, file, source) in codecs.into_iter().filter(|(program, ..)| installed(program)) {
        let workspace =
            Workspace::new().with(file, source).with("nothing.toml", "[[case]]\nname = 'only this'\ninput.root = []");
        workspace
            .test(&[file, "--kata", "297", "--cases", "nothing.toml", "--case", "only this", "--generate", "0"])
            .exits(0);
    }
}

#[test]
fn a_solution_saved_as_utf16_is_told_so() {
    let utf16: Vec<u8> = solution(RIGHT).encode_utf16().flat_map(u16::to_le_bytes).collect();
    doubling(RIGHT).with(MINE, utf16).kata(&["test"]).exits(2).says("mine.rs is not UTF-8 text");
}

#[test]
fn a_kata_without_a_reference_is_checked_with_a_notice() {
    doubling(RIGHT).kata(&["check", "--lang", "rust"]).exits(0).says("double has no reference");
}
