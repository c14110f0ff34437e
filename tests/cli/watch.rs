//! `kata watch` and `kata interview`, through a real pseudo-terminal.

use std::fs;

use rustix::process::Signal;

use crate::fixture::needs;
use crate::practice::{MINE, doubling, returning, started};
use crate::terminal::Terminal;

const SCREEN_GIVEN_BACK: &str = "\x1b[?25h\x1b[?1049l";

#[test]
fn every_way_of_saving_runs_the_tests() {
    needs!("python3");
    let workspace = started();
    let path = |name: &str| workspace.path().join(name);
    let mut watch = Terminal::run(workspace.command(&["watch"]));
    watch.shows("Return twice").shows("quit");
    workspace.write(MINE, returning("111"));
    watch.shows("returned  111");
    workspace.write("solutions/double/.mine.tmp", returning("222"));
    fs::rename(path("solutions/double/.mine.tmp"), path(MINE)).unwrap();
    watch.shows("returned  222");
    fs::rename(path(MINE), path("solutions/double/mine.py~")).unwrap();
    workspace.write(MINE, returning("2 * n"));
    watch.shows("accepted: n for the next");
    workspace.write("katas/double/cases/new/odd.toml", "[[case]]\ninput = { n = 5 }\nexpect = 333\n");
    watch.shows("expected  333").types("q").shows(SCREEN_GIVEN_BACK).exits(0);
}

/// The system tells a folder nothing of a write through another folder's hard link, as it tells nothing of a write to
/// a shared folder from another machine.
#[test]
fn a_save_that_the_system_does_not_report_is_noticed() {
    needs!("python3");
    let workspace = started().with(MINE, returning("111")).with("far/away/note", "");
    for (file, link) in [(MINE, "far/away/solution"), ("katas/double/kata.toml", "far/away/kata")] {
        fs::hard_link(workspace.path().join(file), workspace.path().join(link)).unwrap();
    }
    let mut watch = Terminal::run(workspace.command(&["watch"]));
    watch.shows("returned  111");
    workspace.write("far/away/solution", returning("222 if n == 2 else 2 * n"));
    watch.shows("returned  222");
    workspace.write("far/away/kata", workspace.read("far/away/kata").replace("expect = 4", "expect = 333"));
    watch.shows("expected  333").types("q").shows(SCREEN_GIVEN_BACK).exits(0);
}

#[test]
fn a_first_case_for_a_built_in_kata_is_noticed() {
    needs!("python3");
    let workspace = doubling();
    fs::remove_dir_all(workspace.path().join("katas")).unwrap();
    workspace.write("solutions/same-tree/mine.py", "def isSameTree(p, q):\n    return 1 +");
    let mut watch = Terminal::run(workspace.command(&["watch", "same-tree"]));
    watch.shows("waiting for a save");
    workspace.write("katas/same-tree/cases/own.toml", "[[");
    watch.shows("own.toml").types("q").shows(SCREEN_GIVEN_BACK).exits(0);
}

#[test]
fn a_save_cancels_a_run_that_would_not_end() {
    needs!("python3");
    let workspace = started().with(MINE, returning("sum(iter(int, 1))"));
    let patient = workspace.read("katas/double/kata.toml") + "[limits]\ntime_ms = 60_000\n";
    workspace.write("katas/double/kata.toml", patient);
    let mut watch = Terminal::run(workspace.command(&["watch"]));
    watch.shows("testing…");
    workspace.write(MINE, returning("2 * n"));
    watch.shows("accepted: n for the next").types("\x03").shows(SCREEN_GIVEN_BACK).exits(0);
    assert_eq!(workspace.read("progress.jsonl").matches("verdict").count(), 1);
}

#[test]
fn keys_give_a_hint_stress_and_the_next_kata() {
    needs!("python3");
    let workspace = started().with(MINE, returning("0"));
    let mut watch = Terminal::run(workspace.command(&["watch"]));
    watch.shows("waiting for a save").types("h").shows("Think of adding");
    watch.types("s").shows("stressing").shows("wrong answer").types("n").shows("weakest topic");
    watch.types("q").shows(SCREEN_GIVEN_BACK).exits(0);
    workspace.kata(&[]).says("Working on").never_says("double");
}

#[test]
fn a_failure_is_laid_out_for_the_width_of_the_terminal() {
    needs!("python3");
    let long = "word ".repeat(24) + "end";
    let workspace = started().with(MINE, format!("def double(n):\n    raise ValueError('{long}')\n"));
    let mut watch = Terminal::of_width(150, workspace.command(&["watch"]));
    watch.shows("waiting for a save").shows("quit");
    assert!(watch.all().contains(&format!("ValueError: {long}")), "{}", watch.all());
}

#[test]
fn a_signal_gives_the_terminal_back() {
    let workspace = started();
    Terminal::run(workspace.command(&["watch"])).shows("quit").signal(Signal::TERM).shows(SCREEN_GIVEN_BACK).exits(0);
}

#[test]
fn without_a_terminal_they_say_what_to_use() {
    for command in ["watch", "interview"] {
        started().kata(&[command]).exits(2).says("needs a terminal").says("kata test");
    }
}

#[test]
fn an_interview_shows_only_the_examples_until_it_is_submitted() {
    needs!("python3");
    let workspace = doubling();
    let mut interview = Terminal::run(workspace.command(&["interview", "--tag", "sums"]));
    interview.shows("44:5").shows("Return twice");
    workspace.write(MINE, returning("2 * abs(n)"));
    interview.shows("the examples pass").types("q").shows("The clock is still running").exits(0);
    assert!(!interview.all().contains("below zero") && !interview.all().contains("sums"));

    let mut interview = Terminal::run(workspace.command(&["interview"]));
    interview.shows(MINE).types("s").shows("end the interview").types("y").shows("Submitted").shows("wrong answer");
    interview.shows("of 45:00").shows("1 on the examples").shows("1 missed").shows("below zero");
    interview.shows("o solutions/double/reference.py").shows("kata watch").exits(1);
    Terminal::run(workspace.command(&["interview", "--tag", "sums"])).shows("you have seen every such kata").exits(2);
}

#[test]
fn an_interview_ends_when_its_time_is_up() {
    needs!("python3");
    let workspace = doubling();
    let mut interview = Terminal::run(workspace.command(&["interview", "--tag", "sums", "--minutes", "0.01"]));
    interview.shows(SCREEN_GIVEN_BACK).shows("Time is up").shows("0:01 of 0:01").shows("kata reveal").exits(1);
}

#[test]
fn a_key_runs_one_typed_input() {
    needs!("python3");
    let workspace = started().with(MINE, returning("2 * n"));
    let mut watch = Terminal::run(workspace.command(&["watch"]));
    watch.shows("accepted: n for the next").types("i").shows("n = ").types("321\r").shows("642");
    watch.types("q").shows(SCREEN_GIVEN_BACK).exits(0);
}
