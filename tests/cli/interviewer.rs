//! Posing a problem to someone else.

use crate::fixture::{DOUBLE, Workspace, needs};
use crate::practice::{MINE, doubling, returning};
use crate::terminal::Terminal;

#[test]
fn a_copy_is_a_sound_kata_that_leaves_the_original_its_names() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.kata(&["new", "flip-rows", "--copy", "867"]).exits(0).says("kata check flip-rows");
    workspace.kata(&["check", "--lang", "python", "--generate", "30"]).exits(0).says("2 references, 2 mistakes");
    assert!(workspace.read("katas/flip-rows/README.md").starts_with("# Flip Rows\n"));
    assert!(!workspace.read("katas/flip-rows/kata.toml").contains("edition"));
    for name in ["867", "Transpose Matrix"] {
        workspace.kata(&["show", name]).exits(0).says("867. Transpose Matrix");
    }
    workspace.kata(&["new", "two-sum", "--copy", "two-sum"]).exits(0);
    assert!(workspace.read("katas/two-sum/kata.toml").contains("leetcode = 1\n"));
}

#[test]
fn a_copy_overwrites_nothing() {
    let workspace = doubling().with("solutions/variant/reference.py", "mine");
    workspace.kata(&["new", "variant", "--copy", "two-sum"]).exits(2).says("reference.py is there already");
    assert!(!workspace.path().join("katas/variant").exists());
    for id in ["double", "3sum"] {
        workspace.kata(&["new", id, "--copy", "two-sum"]).exits(2).says("there already is a kata");
    }
}

#[test]
fn generated_cases_are_shown_as_a_case_file_with_right_answers() {
    needs!("python3");
    let workspace = doubling().with(MINE, returning("2 * n"));
    let cases = workspace.kata(&["show", "double", "--generated", "5"]).exits(0).stdout;
    assert_eq!([cases.matches("[[case]]").count(), cases.matches("expect = ").count()], [5, 5]);
    workspace.write("more.toml", cases);
    assert_eq!(workspace.test(&[MINE, "--cases", "more.toml", "--generate", "0"]).exits(0).result()["passed"], 7);
    workspace.kata(&["show", "double", "--generated", "0"]).exits(0).never_says("[[case]]");
    workspace.kata(&["show", "double", "--generated", "5000"]).exits(0).says("generates only");
}

#[test]
fn a_kata_without_a_reference_is_checked_as_far_as_it_can_be() {
    needs!("python3");
    let workspace =
        Workspace::new().with("katas/double/kata.toml", format!("{DOUBLE}[[case]]\ninput.n = 2\nexpect = 4\n"));
    workspace
        .write("solutions/double/wrong/same.py", "# expect wrong-answer: no change\ndef double(n):\n    return n\n");
    workspace.kata(&["check", "--lang", "python"]).exits(0).says("1 mistake, 1 starter").says("taken as written");
}

#[test]
fn a_chosen_interview_gives_no_help_and_its_debrief_can_be_sent_on() {
    needs!("python3");
    let readme = "# Double\n\nReturn twice `n`.\n\n## For the interviewer\n\nExpect a sum.\n\n## Hints\n\n1. Add.\n";
    let workspace = doubling().with("katas/double/README.md", readme).with(MINE, "# last week\n");
    workspace.kata(&["interview", "double", "--report", "html=katas/x.html"]).exits(2).says("no report is written");
    workspace.kata(&["interview", "double", "--report", "html=absent/x.html"]).exits(2).says("cannot be written");
    let mut interview = Terminal::run(workspace.command(&["interview", "double"]));
    interview.shows("Return twice").types("q").shows("still running").exits(0);
    assert!(!interview.all().contains("Expect a sum"));
    assert_eq!(workspace.read(".attempts/double/1.py"), "# last week\n");
    for command in [&["hint"][..], &["reveal", "--yes"], &["show", "--generated", "1"]] {
        workspace.kata(command).exits(2).says("is not shown while the interview on double is on");
    }
    workspace.kata(&["show"]).exits(0).never_says("Expect a sum");
    Terminal::run(workspace.command(&["interview", "two-sum"])).shows("on double is still on").exits(2);

    workspace.write(MINE, returning("2 * abs(n)  # <b>```"));
    let mut interview =
        Terminal::run(workspace.command(&["interview", "--report=markdown=d.md", "--report=html=d.html"]));
    interview.shows(MINE).types("s").shows("end the interview").types("y").shows("kata reveal").exits(1);
    let (markdown, page) = (workspace.read("d.md"), workspace.read("d.html"));
    for part in ["wrong answer", "of 45:00", "on the examples", "peak memory", "2 * abs(n)"] {
        assert!(markdown.contains(part) && page.contains(part), "{part}\n{markdown}");
    }
    assert!(markdown.contains("````text") && !page.contains("<b>") && !markdown.contains("u001b"));
    workspace.kata(&["hint"]).exits(0).says("Add.");
    workspace.kata(&["show"]).says("Expect a sum");
}
