//! A name that the user types means its kata, and never lands on another problem.

use crate::fixture::{DOUBLE, Workspace, needs};
use crate::practice::{MINE, returning, started};
use crate::terminal::Terminal;

#[test]
fn a_name_may_be_an_id_a_number_a_title_or_a_word_of_one_id() {
    let workspace = Workspace::new();
    for name in ["Two Sum", "two_sum", "TwoSum", "1"] {
        workspace.kata(&["show", name]).exits(0).says("1. Two Sum");
    }
    workspace.kata(&["show", "Maze by Recursive Backtracking"]).exits(0).says("randomizeDirection");
    workspace.kata(&["show", "ladders"]).exits(0).says("Snakes and Ladders");
    workspace.kata(&["show", "tree"]).exits(2).says("name one, such as");
}

#[test]
fn without_a_terminal_a_near_name_only_suggests() {
    let workspace = Workspace::new();
    for (name, near) in [
        ("2sum", "two-sum"),
        ("3sums", "3sum"),
        ("tow-sum", "two-sum"),
        ("word-search-iii", "word-search-ii"),
        ("Word Break III", "word-break-ii"),
        ("maximum-path", "binary-tree-maximum-path-sum"),
    ] {
        workspace.kata(&["start", name]).exits(2).says(&format!("did you mean `{near}`?"));
    }
    for command in ["show", "hint", "reveal", "add", "bless", "check", "test", "stress", "growth", "debug", "watch"] {
        workspace.kata(&[command, "3sums"]).exits(2).says("there is no kata `3sums`").says("did you mean `3sum`?");
    }
    assert_eq!(workspace.path().read_dir().unwrap().count(), 0);
    let sequel = workspace.with("katas/doubling-ii/kata.toml", DOUBLE);
    sequel.kata(&["start", "doubling"]).exits(2).says("did you mean `doubling-ii`?");
}

#[test]
fn on_a_terminal_a_near_name_counts_after_a_yes() {
    needs!("python3");
    let workspace = started().with(MINE, returning("2 * n"));
    let asked = |args: &[&str], reply| {
        let mut terminal = Terminal::run(workspace.command(args));
        terminal.shows("There is no kata `duoble`. Use `double`? [y/N]").types(reply);
        terminal
    };
    asked(&["start", "duoble"], "\n").shows("kata list").exits(2);
    asked(&["start", "duoble"], "y\n").shows("Return twice").exits(0);
    asked(&["test", "duoble", "--examples"], "y\n").shows("accepted").exits(0);
    asked(&["debug", MINE, "--kata", "duoble"], "y\n").shows("accepted").exits(0);
}

#[test]
fn the_address_of_a_problem_is_its_name() {
    let workspace = Workspace::new();
    for address in [
        "https://leetcode.com/problems/two-sum/description/",
        "https://leetcode.com/problems/two-sum?envType=study-plan-v2&envId=top-interview-150",
        "leetcode.com/problems/two-sum/solutions/123/word-ladder/",
        "https://leetcode.cn/problems/two-sum/#top",
    ] {
        workspace.kata(&["show", address]).exits(0).says("1. Two Sum");
    }
    let address = "https://leetcode.com/problems/two-sum/";
    workspace.kata(&["test", address]).exits(2).says("`two-sum` has no solution");
    workspace.kata(&["start", address, "--lang", "python"]).exits(0).says("solutions/two-sum/mine.py");
    // The address names one problem exactly, so a part of another's id is not enough.
    workspace
        .kata(&["show", "https://leetcode.com/problems/ladders/"])
        .exits(2)
        .says("no kata for the problem `ladders`");
}
