//! `kata run`: one input of the user's own.

use std::fs;

use crate::fixture::{DOUBLE, Workspace, needs};

fn doubling(body: &str) -> Workspace {
    Workspace::new().with("katas/double/kata.toml", DOUBLE).with("double.py", format!("def double(n):\n    {body}\n"))
}

#[test]
fn it_shows_the_prints_and_the_answer_and_stores_nothing() {
    needs!("python3");
    let workspace = doubling("print('got', n); return 2 * n");
    workspace.kata(&["run", "double.py", "n=21"]).exits(0).says("got 21").says("42").says(" ms");
    workspace.fed(&["run", "double.py"], "4\n50\n").exits(0).says("got 4").says("100");
    assert_eq!(fs::read_dir(workspace.path()).unwrap().count(), 2);
}

#[test]
fn it_judges_the_answer_where_something_can() {
    needs!("python3");
    let workspace = doubling("return n * n");
    workspace.kata(&["run", "double.py", "n=3", "expect=6"]).exits(1).says("wrong answer");
    workspace.write("solutions/double/reference.py", "def double(n):\n    return n + n\n");
    workspace.kata(&["run", "double.py", "n=3"]).exits(1).says("expected  6");
    workspace.kata(&["run", "double.py", "n=2"]).exits(0);
}

#[test]
fn a_crash_fails_and_a_bad_input_is_refused() {
    needs!("python3");
    let workspace = doubling("return 1 // n");
    workspace.kata(&["run", "double.py", "n=0"]).exits(1).says("ZeroDivisionError");
    workspace.kata(&["run", "double.py", "m=0"]).exits(2).says("no parameter `m`");
}
