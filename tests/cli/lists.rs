//! Study lists: the built-in ones, the user's own, and following one.

use crate::fixture::{Run, Workspace};
use crate::practice::solved;

const FRIDAY: &str = "title = 'Before Friday'\nkatas = ['coin-change', 15]\n\
    [[section]]\ntitle = 'Warm-up'\nkatas = ['Two Sum', '3sum']\n";

fn friday() -> Workspace {
    Workspace::new().with("lists/friday.toml", FRIDAY)
}

fn ids(run: Run) -> Vec<String> {
    run.exits(0).stdout.lines().skip(1).filter_map(|line| line.split(' ').next()).map(String::from).collect()
}

#[test]
fn every_built_in_list_is_whole() {
    let workspace = Workspace::new();
    for (name, length) in [
        ("blind-75", 75),
        ("neetcode-150", 150),
        ("grind-75", 75),
        ("top-100-liked", 100),
        ("top-interview-150", 150),
        ("leetcode-75", 75),
        ("grind-169", 169),
        ("neetcode-250", 250),
    ] {
        assert_eq!(ids(workspace.kata(&["list", "--list", name])).len(), length, "{name}");
    }
}

#[test]
fn a_list_keeps_its_order_and_names_each_kata_once() {
    let workspace = friday();
    assert_eq!(ids(workspace.kata(&["list", "--list", "friday"])), ["coin-change", "3sum", "two-sum"]);
    assert_eq!(ids(workspace.kata(&["list", "--list", "friday", "--difficulty", "easy"])), ["two-sum"]);
    workspace.kata(&["list", "--list", "friday", "--tag", "trie"]).exits(2).says("no kata of the list `friday`");
}

#[test]
fn an_own_list_replaces_the_built_in_one_of_its_name() {
    let workspace = Workspace::new().with("lists/blind-75.toml", "katas = [1]");
    assert_eq!(ids(workspace.kata(&["list", "--list", "blind-75"])), ["two-sum"]);
}

#[test]
fn a_faulty_list_is_refused_with_its_cause() {
    let workspace = friday();
    for command in ["list", "next", "interview", "progress"] {
        workspace.kata(&[command, "--list", "monday"]).exits(2).says("no list `monday`").says("`friday`");
    }
    for (text, cause) in [
        ("katas = ['tow-sum']", "did you mean `two-sum`?"),
        ("katas = [99999]", "99999"),
        ("katas = [true]", "id in quotes"),
        ("kata = [1]", "did you mean `katas`?"),
        ("title = 'Empty'", "lists no kata"),
    ] {
        workspace.write("lists/bad.toml", text);
        workspace.kata(&["list", "--list", "bad"]).exits(2).says("lists/bad.toml").says(cause);
    }
    workspace.kata(&["list", "--list", "friday"]).exits(0);
}

#[test]
fn next_follows_the_list_that_was_named_last() {
    let workspace = friday();
    workspace.kata(&["next", "--list", "friday"]).exits(0).says("Coin Change").never_says("To follow a study list");
    workspace.write("progress.jsonl", workspace.read("progress.jsonl") + &solved("coin-change", "2999-01-01"));
    workspace.kata(&["next"]).exits(0).says("15. 3Sum").says("solved 1 of 3");
    workspace.kata(&["next", "--no-list"]).exits(0).never_says("friday");
    workspace.kata(&["next"]).exits(0).never_says("friday");
}

#[test]
fn a_review_comes_before_the_list() {
    let workspace = friday().with("progress.jsonl", solved("valid-anagram", "2020-01-01"));
    workspace.kata(&["next", "--list", "friday"]).exits(0).says("Valid Anagram").says("due for review");
}

#[test]
fn only_the_first_next_offers_the_lists() {
    let workspace = friday();
    workspace.kata(&["next"]).exits(0).says("To follow a study list").says("Blind 75").says("Before Friday");
    workspace.kata(&["next"]).exits(0).never_says("To follow a study list");
}

#[test]
fn progress_shows_a_list_by_section() {
    let workspace = friday().with("progress.jsonl", solved("two-sum", "2999-01-01"));
    let page = workspace.kata(&["progress", "--list", "friday"]).exits(0).says("Before Friday").stdout;
    assert!(page.lines().any(|line| line.starts_with("Warm-up") && line.contains("1/1")), "{page}");
}

#[test]
fn a_tag_may_be_spelt_as_on_leetcode() {
    let listed = |tag| ids(Workspace::new().kata(&["list", "--tag", tag]));
    assert_eq!(listed("Dynamic Programming"), listed("dynamic-programming"));
}
