//! `kata check --mutants`, and the flags that give `kata check` a part of the katas.

use crate::fixture::{DOUBLE, Run, Workspace, needs};
use crate::revisions::{RIGHT, commit, git, with_double};

const REFERENCE: &str = "solutions/double/reference.py";
const MAGNITUDE: &str = "def double(n):\n    if n < 0:\n        n = -n\n    return n + n\n";

/// Its one written case has the input 3.
fn kata(reference: &str) -> Workspace {
    let definition = format!("{DOUBLE}[[case]]\ninput.n = 3\n");
    Workspace::new().with("katas/double/kata.toml", definition).with(REFERENCE, reference)
}

fn mutants(workspace: &Workspace, args: &[&str]) -> Run {
    workspace.kata(&[&["check", "--mutants"], args].concat())
}

fn last_line(run: &Run) -> &str {
    run.stdout.lines().last().unwrap()
}

#[test]
fn cases_that_catch_every_mutant_pass() {
    needs!("python3");
    let run = mutants(&kata(RIGHT), &[]).exits(0).says("✓ double");
    assert_eq!(last_line(&run), "4 mutants: 4 caught, 0 holes, 0 probably harmless");
}

#[test]
fn a_hole_shows_the_changed_line_and_a_shrunk_input_at_any_number_of_jobs() {
    needs!("python3");
    let workspace = kata(MAGNITUDE);
    let [one, three] = ["1", "3"].map(|jobs| mutants(&workspace, &["--generate", "0", "--jobs", jobs]).exits(1));
    assert_eq!(one.stdout, three.stdout);
    let run = one.says("Hole at solutions/double/reference.py:3\n  - n = -n\n  + pass\n").says("n = -1\n");
    assert_eq!(last_line(&run), "8 mutants: 3 caught, 3 holes, 2 probably harmless");
}

#[test]
fn harmless_survivors_are_counted_and_listed_on_request() {
    needs!("python3");
    let workspace = kata(MAGNITUDE);
    mutants(&workspace, &[]).exits(0).says("6 caught, 0 holes, 2 probably harmless").never_says("n <= 0");
    mutants(&workspace, &["--list-harmless"])
        .exits(0)
        .says("Probably harmless at solutions/double/reference.py:2\n  - if n < 0:\n  + if n <= 0:\n");
}

#[test]
fn a_mutant_that_does_not_load_is_not_counted() {
    needs!("python3");
    mutants(&kata(&format!("Pair = tuple[int, int]\n{RIGHT}")), &[]).exits(0).says("4 mutants: 4 caught");
}

#[test]
fn an_endless_loop_is_caught_or_is_a_hole() {
    needs!("python3");
    let workspace = kata("def double(n):\n    while n < -5:\n        n = -n\n    return n + n\n");
    workspace.write("katas/double/kata.toml", format!("{DOUBLE}[limits]\ntime_ms = 100\n[[case]]\ninput.n = 3\n"));
    mutants(&workspace, &["--generate", "0"]).exits(1).says("+ pass").says("time limit: exceeded");
    workspace.write("katas/double/cases/more.toml", "case = [{ input.n = -5 }, { input.n = -6 }]");
    mutants(&workspace, &["--generate", "0"]).exits(0).says("0 holes, 0 probably harmless");
}

#[test]
fn a_mutant_that_is_merely_slower_is_no_hole() {
    needs!("python3");
    // A line that starts with `def` gets no faults.
    let reference = "from time import process_time as now\n\
        def wait(end): any(now() > end for _ in iter(int, 1))\n\
        def slowly(n): wait(now() + 0.2 * (n == -1)); return 2 * n\n\
        def quickly(n): return 2 * n\n\
        def double(n):\n    if n:\n        return quickly(n)\n    return slowly(n)\n";
    mutants(&kata(reference), &["--generate", "0", "--list-harmless"])
        .says("Probably harmless at solutions/double/reference.py:7\n  - return quickly(n)\n  + pass\n")
        .never_says("time limit");
}

#[test]
fn a_reference_that_fails_the_longer_search_is_blamed_and_not_its_mutants() {
    needs!("python3");
    let rules = "def check(n, answer, right):\n    return '' if answer == 2 * n else 'not twice n'\n";
    let workspace = kata(MAGNITUDE).with("katas/double/rules.py", rules);
    mutants(&workspace, &["--generate", "0"]).exits(1).says("wrong answer").says("n = -1").never_says("Hole");
}

#[test]
fn a_kata_without_a_python_reference_is_skipped_and_alone_is_an_error() {
    needs!("python3");
    let workspace = kata(RIGHT).with("katas/other/kata.toml", DOUBLE);
    mutants(&workspace, &[]).exits(0).says("other is skipped").says("write solutions/other/reference.py");
    mutants(&workspace, &["other"]).exits(2).says("no mutant was tried");
}

fn two_katas() -> Workspace {
    let workspace = with_double(Workspace::new(), "");
    let definition = workspace.read("katas/double/kata.toml");
    workspace.with("katas/twice/kata.toml", definition).with("solutions/twice/reference.py", RIGHT)
}

#[test]
fn shards_share_out_the_katas() {
    needs!("python3");
    let workspace = two_katas();
    mutants(&workspace, &["--shard", "1/2"]).exits(0).says("✓ double").never_says("twice");
    workspace.kata(&["check", "--lang", "python", "--shard", "2/2"]).exits(0).says("✓ twice").never_says("double");
    mutants(&workspace, &["--shard", "3/3"]).exits(0).says("shard 3/3 is empty");
}

#[test]
fn a_kata_changes_with_its_folder_its_references_and_its_mistakes() {
    needs!("python3");
    needs!("git");
    let mut workspace = two_katas();
    git(&workspace, &["init"]);
    let check = |workspace: &Workspace| workspace.kata(&["check", "--lang", "python", "--changed-since", "HEAD"]);
    for (path, text) in [
        ("katas/twice/cases/more.toml", "[[case]]\ninput.n = 1\n"),
        ("solutions/twice/reference.py", "def double(n):\n    return n + n\n"),
        ("solutions/twice/wrong/same.py", "# expect wrong-answer: no change\ndef double(n):\n    return n\n"),
    ] {
        workspace = commit(workspace).with(path, text);
        check(&workspace).exits(0).says("✓ twice").never_says("double");
    }
    mutants(&workspace, &["--changed-since", "HEAD"]).exits(0).says("✓ twice").never_says("double");
    mutants(&workspace, &["double", "--changed-since", "HEAD"]).exits(0).says("nothing to check");
    check(&commit(workspace).with("solutions/twice/mine.py", RIGHT)).exits(0).says("nothing to check").never_says("✓");
}
