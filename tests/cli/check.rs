//! `kata check`: each way in which a kata can be unsound.

use crate::add::doubling;
use crate::fixture::{DOUBLE, Run, Workspace, installed};

const CASES: &str = "katas/double/cases/mine.toml";
const WRONG: &str = "solutions/double/wrong/unsigned.py";
const UNSIGNED: &str = "def double(n):\n    return 2 * abs(n)\n";

fn sound() -> Option<Workspace> {
    let workspace = doubling()?.with(CASES, "[[case]]\ninput.n = 2\nexpect = 4\n");
    Some(workspace.with(WRONG, format!("# expect wrong-answer: drops the sign\n{UNSIGNED}")))
}

fn check(workspace: &Workspace) -> Run {
    workspace.kata(&["check", "--lang", "python", "--generate", "20"])
}

#[test]
fn a_sound_kata_says_what_was_tried() {
    let Some(workspace) = sound() else { return };
    check(&workspace).exits(0).says("✓ double  21 cases, 1 reference, 1 mistake, 1 starter");
}

#[test]
fn an_invalid_or_illegal_case_is_refused() {
    let Some(workspace) = sound() else { return };
    workspace.write("katas/double/rules.py", "def validate(n):\n    return 'even' if n == 2 else ''\n");
    check(&workspace).exits(2).says("is illegal: even");
    workspace.write(CASES, "[[case]]\ninput.n = 1\nexpected = 2\n");
    check(&workspace).exits(2).says("did you mean `expect`?").never_says("✓");
}

#[test]
fn a_reference_must_agree_with_the_cases_and_with_the_oracle() {
    let Some(workspace) = sound() else { return };
    workspace.write("katas/double/cases/slip.toml", "[[case]]\ninput.n = 3\nexpect = 7\n");
    check(&workspace).exits(1).says("reference.py").says("wrong answer");
    workspace.write("katas/double/cases/slip.toml", "");
    workspace.write("solutions/double/reference.rs", "fn double(n: i32) -> i32 { 2 * n }");
    workspace.write("solutions/double/reference.py", UNSIGNED);
    check(&workspace).exits(1).says("reference.py").says("n = -1");
}

#[test]
fn a_mistake_must_get_the_verdict_that_it_declares() {
    let Some(workspace) = sound() else { return };
    workspace.kata(&["check", "--lang", "python", "--generate", "0"]).exits(1).says("unsigned.py is not caught");
    workspace.write(WRONG, format!("# expect time-limit|runtime-error: slow\n{UNSIGNED}"));
    check(&workspace).exits(1).says("gets wrong-answer, but declares time-limit or runtime-error");
    workspace.write(WRONG, UNSIGNED);
    check(&workspace).exits(2).says("declares no mistake");
}

#[test]
fn a_missing_toolchain_proves_nothing() {
    let Some(workspace) = sound() else { return };
    let without_node = |args| Run::from(workspace.command(args).env("KATA_NODE", "/nowhere/node").output().unwrap());
    without_node(&["check", "--lang", "javascript"]).exits(2).says("starter cannot be tried here");
    workspace.write("solutions/double/wrong/other.js", "// expect wrong-answer: no\nvar double = () => 0;");
    without_node(&["check", "--lang", "python", "--generate", "20"]).exits(2).says("other.js cannot be tried here");
}

#[test]
fn a_starter_that_passes_shows_that_the_cases_ask_nothing() {
    let definition = "title = 'Idle'\nfunction = { name = 'idle', param = [{ name = 'a', type = 'int[]' }] }\n\
        judge.result = 'a'\ncase = [{ input.a = [1], expect = [1] }]";
    if installed("g++") {
        Workspace::new()
            .with("katas/idle/kata.toml", definition)
            .kata(&["check", "--lang", "cpp"])
            .exits(1)
            .says("starter passes");
    }
}

#[test]
fn a_reference_near_the_time_limit_is_only_a_warning() {
    let Some(workspace) = sound() else { return };
    // It burns 40% of the 400 ms of CPU time that Python gets here, however busy the machine is.
    let slow = "import time\ndef double(n):\n    end = time.process_time() + 0.16 * (n == 2)\n    while time.process_time() < end:\n        pass\n    return 2 * n\n";
    workspace.write("katas/double/kata.toml", format!("{DOUBLE}[limits]\ntime_ms = 100\n"));
    workspace.write("solutions/double/reference.py", slow);
    check(&workspace).exits(0).says("near the time limit");
}

#[test]
fn a_brute_force_must_agree_wherever_it_finishes() {
    let Some(workspace) = sound() else { return };
    let brute_force = |body| workspace.write("katas/double/brute_force.py", format!("def double(n):\n    {body}\n"));
    brute_force("return n + n");
    check(&workspace).exits(0).says("brute force on 21");
    brute_force("return n + n + (n < 0)");
    check(&workspace).exits(1).says("brute_force.py").says("wrong answer");
    brute_force("while True: pass");
    check(&workspace).exits(0).says("finishes only 0 of the cases");
}
