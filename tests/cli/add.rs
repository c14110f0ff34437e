//! `kata add`: what it writes, and when it writes nothing.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::thread;

use crate::fixture::{DOUBLE, Workspace, installed};
use crate::revisions::RIGHT;

const ADDED: &str = "katas/double/cases/added.toml";

fn unreferenced() -> Workspace {
    Workspace::new().with("katas/double/kata.toml", DOUBLE)
}

pub fn doubling() -> Option<Workspace> {
    installed("python3").then(|| unreferenced().with("solutions/double/reference.py", RIGHT))
}

#[test]
fn the_reference_fills_in_answers_and_doubts_wrong_ones() {
    let Some(workspace) = doubling() else { return };
    workspace.fed(&["add", "double"], "3\n3\n").exits(0).says("Added 1 case").says("is already there");
    workspace.fed(&["add", "double"], "Input: n = 4\nOutput: 9").exits(0).says("disagrees").says("it answers 8");
    workspace
        .kata(&["add", "double", "n=3", "expect=7"])
        .exits(0)
        .says("it expects 6, not 7")
        .says("Nothing was added");
    let cases = "[[case]]\ninput = { n = 3 }\nexpect = 6\n\n[[case]]\ninput = { n = 4 }\nexpect = 9\n";
    assert_eq!(workspace.read(ADDED), format!("#:schema ../../../.kata/cases.schema.json\n\n{cases}"));
}

#[test]
fn the_last_failure_becomes_a_case_that_still_fails() {
    let Some(workspace) = doubling() else { return };
    workspace.write("solutions/double/mine.py", "def double(n):\n    return 2 * abs(n)\n");
    workspace.kata(&["add", "double", "--last"]).exits(2).says("no failure");
    workspace.test(&["solutions/double/mine.py"]).exits(1);
    workspace.kata(&["add", "double", "--last", "--name", "a \"negative\""]).exits(0).says("expect = -2");
    let failure = workspace.test(&["solutions/double/mine.py", "--generate", "0"]).exits(1).failure();
    assert_eq!((failure["case"].as_str(), failure["input"]["n"].as_i64()), (Some("a \"negative\""), Some(-1)));
}

#[test]
fn on_any_error_nothing_is_written() {
    let Some(workspace) = doubling() else { return };
    workspace.write("katas/double/rules.py", "def validate(n):\n    return 'unlucky' if n == 13 else ''\n");
    workspace.fed(&["add", "double"], "1\n5000").exits(2).says("outside the range").says("standard input:2");
    workspace.fed(&["add", "double"], "1\n13").exits(2).says("illegal: unlucky");
    workspace.fed(&["add", "double"], b"\xff\xfe1\0").exits(2).says("not UTF-8");
    workspace.fed(&["add", "double"], "1\n".repeat(3 << 20)).exits(2).says("larger than 4 MiB");
    workspace.kata(&["add", "double", "7"]).exits(2).says("name=value");
    workspace.write("solutions/double/reference.py", "def double(n):\n    return 2 // n\n");
    workspace.fed(&["add", "double"], "1\n0").exits(3).says("ZeroDivisionError");
    fs::remove_dir_all(workspace.path().join("solutions")).unwrap();
    workspace.kata(&["add", "double", "n=1"]).exits(2).says("no reference to give one");
    assert!(!workspace.path().join("katas/double/cases").exists());
}

#[test]
fn a_files_comments_line_ends_and_permissions_survive() {
    let typed = "\u{feff}# mine\r\n[[case]]   # first\r\nname='x'\r\ninput.n=0x1\r\nexpect=2";
    let workspace = unreferenced().with(ADDED, typed);
    let path = workspace.path().join(ADDED);
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    workspace.kata(&["add", "double", "n=2", "expect=4", "--name", "x"]).exits(0);
    assert_eq!(
        workspace.read(ADDED),
        format!("{typed}\r\n\r\n[[case]]\r\nname = \"x 2\"\r\ninput = {{ n = 2 }}\r\nexpect = 4\r\n")
    );
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    fs::set_permissions(&path, Permissions::from_mode(0o444)).unwrap();
    workspace.kata(&["add", "double", "n=3", "expect=6"]).exits(2).says("read-only");
}

#[test]
fn writers_at_once_lose_nothing_and_share_no_name() {
    let workspace = &unreferenced();
    thread::scope(|scope| {
        for n in 0..8 {
            scope.spawn(move || {
                workspace.kata(&["add", "double", &format!("n={n}"), "expect=0", "--name", "same"]).exits(0)
            });
        }
    });
    assert_eq!(workspace.read(ADDED).matches("[[case]]").count(), 8);
    assert!(workspace.read(ADDED).contains("name = \"same 8\""));
}

#[test]
fn a_full_file_is_followed_by_another() {
    let workspace = unreferenced().with(ADDED, format!("#{}\n", "x".repeat((4 << 20) - 10)));
    workspace.kata(&["add", "double", "n=1", "expect=2"]).exits(0).says("cases/added-2.toml");
    workspace.kata(&["add", "double", "n=1"]).exits(0).says("added-2.toml:4");
}

#[test]
fn a_built_in_kata_takes_a_maze_as_a_picture_and_no_snapshot_where_any_answer_stands() {
    let workspace = Workspace::new();
    let add = ["add", "maze-backtracker", "maze=2x1", "start=[1,0]", "directions={ seed = 31 }"];
    workspace.kata(&[&add[..], &["expect=2x1"]].concat()).exits(2).says("the answer cannot be right");
    workspace.kata(&add).exits(0).says("expect = '''\n+--+--+\n|     |\n+--+--+\n'''");
    workspace.kata(&add).exits(0).says("Nothing was added");
    workspace.kata(&["add", "perfect-maze", "width=3", "height=9", "seed=31"]).exits(0).never_says("expect");
}
