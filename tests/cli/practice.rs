//! Starting a kata, asking for help, and the progress that this leaves behind.

use std::fs;
use std::process::{Command, Stdio};

use crate::fixture::{DOUBLE, Run, Workspace, installed, needs};
use crate::revisions::{commit, git};
use crate::terminal::Terminal;

pub const MINE: &str = "solutions/double/mine.py";
const STATEMENT: &str = "# Double\n\nReturn *twice* `n`.\n\n## Hints\n\n1. Think of adding.\n2. Add it to itself.\n";
const EXAMPLE: &str = "[[case]]\nname = \"a small one\"\ninput = { n = 2 }\nexpect = 4\n";

/// A kata with one example, one hidden case and a tag of its own.
pub fn doubling() -> Workspace {
    Workspace::new()
        .with("katas/double/kata.toml", format!("leetcode = 9001\ntags = [\"sums\"]\n{DOUBLE}{EXAMPLE}"))
        .with("katas/double/README.md", STATEMENT)
        .with("katas/double/cases/edges.toml", "[[case]]\nname = \"below zero\"\ninput = { n = -7 }\nexpect = -14\n")
        .with("solutions/double/reference.py", returning("n + n  # the secret"))
}

pub fn started() -> Workspace {
    let workspace = doubling();
    workspace.kata(&["start", "double"]).exits(0);
    workspace
}

pub fn returning(value: &str) -> String {
    format!("class Solution:\n    def double(self, n):\n        return {value}\n")
}

fn runs(workspace: &Workspace) -> usize {
    workspace.read("progress.jsonl").matches(r#""event":"run""#).count()
}

/// The lines of a kata that was solved at this time, in half an hour.
pub fn solved(kata: &str, day: &str) -> String {
    let line = |time, rest| format!(r#"{{"v":1,"at":"{day}T{time}:00Z","kata":"{kata}","language":"python",{rest}}}"#);
    let run = line("10:30", r#""event":"run","verdict":"accepted","digest":"a""#);
    format!("{}\n{run}\n", line("10:00", r#""event":"start""#))
}

#[test]
fn a_start_shows_the_statement_and_spoils_nothing() {
    let workspace = doubling();
    let run = workspace.kata(&["start", "9001"]).exits(0).says("Return twice `n`.").says("n = 2").says("answer: 4");
    run.says("-1000 <= n <= 1000").says(MINE).never_says("adding").never_says("-7").never_says("secret");
    assert!(workspace.read(MINE).contains("def double(self, n: int) -> int:"));
}

#[test]
fn an_empty_folder_becomes_a_workspace_that_remembers_the_language() {
    let workspace = Workspace::new();
    workspace.kata(&[]).exits(0).says("kata next");
    workspace.kata(&["hint"]).exits(2).says("kata next");
    workspace.kata(&["start", "two-sum", "--lang", "java"]).exits(0);
    let inside = workspace.command(&["start", "same-tree"]).current_dir(workspace.path().join("solutions")).output();
    Run::from(inside.unwrap()).exits(0);
    assert!(workspace.read("solutions/same-tree/mine.java").contains("isSameTree"));
    workspace.kata(&[]).exits(0).says("Working on solutions/same-tree/mine.java");
}

#[test]
fn work_is_never_overwritten_and_an_earlier_attempt_is_kept_untested() {
    needs!("python3");
    let workspace = started().with("__builtins__.pyi", "own");
    for (number, attempt) in ["1", "2"].into_iter().enumerate() {
        workspace.write(MINE, attempt);
        workspace.kata(&["start"]).exits(0).says("Go on in");
        assert_eq!(workspace.read(MINE), attempt);
        workspace.kata(&["start", "--again"]).exits(0);
        assert_eq!(workspace.read(&format!(".attempts/double/{}.py", number + 1)), attempt);
    }
    assert_eq!(workspace.read("__builtins__.pyi"), "own");
    workspace.write(MINE, returning("2 * n"));
    workspace.kata(&["test"]).exits(0).never_says("attempts");
}

#[test]
fn what_editors_need_is_taken_for_no_solution() {
    needs!("python3");
    let workspace = doubling();
    for (lang, extension) in [("rust", "rs"), ("cpp", "cpp"), ("java", "java"), ("js", "js"), ("python", "py")] {
        workspace.kata(&["start", "double", "--lang", lang]).exits(0);
        fs::remove_file(workspace.path().join("solutions/double/mine").with_extension(extension)).unwrap();
    }
    assert_eq!(workspace.test(&["."]).exits(0).result()["solution"], "solutions/double/reference.py");
}

#[test]
fn a_commit_of_practice_holds_no_other_submission_than_the_solution() {
    needs!("python3");
    let workspace = doubling();
    git(&workspace, &["init"]);
    let workspace = commit(workspace);
    for (lang, extension) in [("rust", "rs"), ("cpp", "cpp"), ("java", "java"), ("js", "js")] {
        workspace.kata(&["start", "double", "--lang", lang]).exits(0);
        fs::remove_file(workspace.path().join("solutions/double/mine").with_extension(extension)).unwrap();
    }
    workspace.write(MINE, returning("0"));
    workspace.kata(&["start", "--again", "--lang", "python"]).exits(0);
    let workspace = commit(workspace.with(MINE, returning("2 * n")));
    assert_eq!(workspace.test(&["--changed-since", "HEAD~1"]).exits(0).result()["solution"], MINE);
    assert!(git(&workspace, &["ls-files"]).contains(".attempts/double/1.py"));
}

#[test]
fn compilers_understand_a_starter_through_the_files_beside_it() {
    let checks = [
        ("rust", "rustc", "--edition=2024 --crate-type=lib --emit=metadata .editor/lib.rs"),
        ("cpp", "g++", "@compile_flags.txt -fsyntax-only mine.cpp"),
        ("java", "javac", "-sourcepath .editor -d .classes mine.java"),
    ];
    for (lang, program, args) in checks.into_iter().filter(|(_, program, _)| installed(program)) {
        let workspace = Workspace::new();
        workspace.kata(&["start", "same-tree", "--lang", lang]).exits(0);
        let folder = workspace.path().join("solutions/same-tree");
        Run::of(Command::new(program).args(args.split(' ')).current_dir(folder)).exits(0);
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let workspace = started();
    workspace.kata(&["hint"]).exits(0).says("Hint 1 of 2").says("adding").never_says("itself");
    workspace.kata(&["hint"]).exits(0).says("itself");
    workspace.kata(&["hint"]).exits(0).says("no more hints").never_says("secret");
}

#[test]
fn the_reference_is_shown_only_after_a_yes() {
    let workspace = started();
    workspace.kata(&["reveal"]).exits(2).says("--yes").never_says("secret");
    Terminal::run(workspace.command(&["reveal"])).shows("[y/N]").types("\n").shows("Nothing was shown").exits(0);
    assert!(!workspace.read("progress.jsonl").contains("reveal"));
    Terminal::run(workspace.command(&["reveal"])).shows("[y/N]").types("y\n").shows("secret").exits(0);
    assert!(workspace.read("progress.jsonl").contains("reveal"));
}

#[test]
fn only_a_whole_run_of_the_started_file_is_an_attempt() {
    needs!("python3");
    let workspace = started();
    workspace.kata(&["test", MINE]).exits(1);
    let workspace = workspace.with(MINE, returning("2 * n")).with("solutions/double/other.py", returning("2 * n"));
    for partial in [&["--case", "small"][..], &["--generate", "0"], &["--examples"]] {
        workspace.kata(&[&["test", MINE], partial].concat()).exits(0);
    }
    workspace.kata(&["test", "solutions/double/other.py"]).exits(0);
    assert_eq!(runs(&workspace), 0);
    workspace.kata(&["list", "--status", "started"]).exits(0).says("double").never_says("two-sum");

    workspace.kata(&["hint"]).exits(0);
    workspace.kata(&["test"]).exits(0);
    assert_eq!(runs(&workspace), 1);
    workspace.kata(&["list", "--status", "solved"]).exits(0).says("double");
    workspace.kata(&["progress"]).exits(0).says("████████████████      1/1").says("1 run  1 hint");
}

#[test]
fn ci_records_nothing() {
    needs!("python3");
    let workspace = started().with(MINE, returning("2 * n"));
    let before = workspace.read("progress.jsonl");
    for args in [&["test"][..], &["hint"], &["reveal", "--yes"], &["start", "1"]] {
        Run::of(workspace.command(args).env("CI", "true")).exits(0);
    }
    assert_eq!(workspace.read("progress.jsonl"), before);
}

#[test]
fn a_ci_variable_that_says_no_keeps_progress_on() {
    for value in ["false", "False", "0", "no", "off", ""] {
        let workspace = doubling();
        Run::of(workspace.command(&["start", "double"]).env("CI", value)).exits(0);
        assert!(workspace.read("progress.jsonl").contains("start"), "{value}");
    }
}

#[test]
fn extreme_dates_and_numbers_are_passed_over_and_named() {
    let sound = solved("double", "2020-01-01");
    let line = |rest: &str| format!(r#"{{"v":1,"at":"2019-01-01T00:00:00Z","kata":"two-sum",{rest}}}"#);
    for odd in [
        solved("two-sum", "+262142-12-31"),
        solved("two-sum", "-262143-01-01"),
        line(&format!(r#""event":"hint","number":{}"#, u64::MAX)),
        line(&format!(r#""event":"start","language":"python","interview_seconds":{}"#, u64::MAX)),
    ] {
        let workspace = doubling().with("progress.jsonl", format!("{sound}\n{odd}"));
        workspace.kata(&["list", "--status", "solved"]).exits(0).says("double").never_says("two-sum");
        for args in [&[][..], &["progress"], &["list"], &["next"]] {
            workspace.kata(args).exits(0).says("line 4").says("progress.jsonl cannot be read");
        }
    }
    let spread = solved("double", "1970-01-01") + &solved("double", "9999-12-31");
    doubling()
        .with("progress.jsonl", spread.replace('\n', "\r"))
        .kata(&["progress"])
        .exits(0)
        .says("Solved last")
        .never_says("note");
}

#[test]
fn constraints_promise_no_more_than_holds() {
    let show = |id| {
        let page = Workspace::new().kata(&["show", id]).exits(0).stdout;
        page.split_once("Constraints").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    for (id, promise) in [
        ("56", "0 <= intervals[i][j] <= 10^4 - intervals[i][0] <= intervals[i][1] - aim"),
        ("252", "0 <= intervals[i][j] <= 10^6 - intervals[i][0] < intervals[i][1] - aim"),
        ("435", "<= 5 * 10^4 - intervals[i][0] < intervals[i][1] - aim"),
        ("23", "10^4 - lists[i] is sorted in ascending order"),
        ("21", "100 - list1 is sorted in ascending order"),
        ("207", "numCourses - 1 - all lists in prerequisites are unique"),
        ("909", "n == board.length - 2 <= n <= 20 - board[i].length == n"),
    ] {
        assert!(show(id).contains(promise), "{}", show(id));
    }
}

#[test]
fn lines_that_are_cut_off_unknown_or_out_of_order_harm_nothing() {
    let lines = solved("double", "2020-01-01");
    let (start, run) = lines.trim_end().split_once('\n').unwrap();
    let newer = solved("two-sum", "2020-01-01").replace(r#""v":1"#, r#""v":2"#);
    for text in [format!("\u{feff}{run}\r\n=======\n{newer}{start}"), format!("{lines}{}", &start[..30])] {
        let workspace = doubling().with("progress.jsonl", &text);
        workspace.kata(&["start", "same-tree"]).exits(0);
        assert!(workspace.read("progress.jsonl").starts_with(&text));
        workspace.kata(&["list", "--status", "due"]).exits(0).says("double").never_says("two-sum");
        workspace.kata(&["list", "--status", "started"]).exits(0).says("same-tree");
    }
}

#[test]
fn writers_at_the_same_time_lose_nothing() {
    let workspace = doubling().with("progress.jsonl", "{\"v\":1,\"at");
    let start = |_| workspace.command(&["reveal", "double", "--yes"]).stdout(Stdio::null()).spawn().unwrap();
    for mut writer in (0..12).map(start).collect::<Vec<_>>() {
        assert!(writer.wait().unwrap().success());
    }
    let text = workspace.read("progress.jsonl");
    let whole = text.lines().filter(|line| serde_json::from_str::<serde_json::Value>(line).is_ok());
    assert_eq!((whole.count(), text.lines().count()), (12, 13));
}

#[test]
fn a_review_comes_before_anything_new_and_begins_afresh() {
    let workspace = doubling().with("progress.jsonl", solved("double", "2020-01-01")).with(MINE, "old");
    workspace.kata(&["next"]).exits(0).says("due for review").says(MINE);
    assert_eq!(workspace.read(".attempts/double/1.py"), "old");
    workspace.kata(&["next"]).exits(0).says("weakest topic");
}

#[test]
fn a_new_kata_comes_from_the_topic_with_least_solved() {
    let kata = |topic, level| format!("difficulty = \"{level}\"\ntags = [\"{topic}\", \"own\"]\n{DOUBLE}{EXAMPLE}");
    let workspace = Workspace::new()
        .with("katas/a1/kata.toml", kata("a", "easy"))
        .with("katas/a2/kata.toml", kata("a", "easy"))
        .with("katas/b1/kata.toml", kata("b", "hard"))
        .with("katas/b2/kata.toml", kata("b", "medium"))
        .with("progress.jsonl", solved("a1", "2999-01-01"));
    workspace.kata(&["next", "--tag", "own"]).exits(0).says("solutions/b2/mine.py");
    workspace.kata(&["list", "--tag", "own", "--difficulty", "hard"]).exits(0).says("b1").never_says("b2");
    workspace.kata(&["list", "--tag", "nonsense"]).exits(2).says("use one of");
}

#[test]
fn help_is_grouped_fits_80_columns_and_has_a_man_page_and_completions() {
    let workspace = Workspace::new();
    let help = Run::of(workspace.command(&["--help"]).env("COLUMNS", "80")).exits(0);
    assert_eq!(help.stdout.lines().find(|line| line.chars().count() > 80), None);
    help.says("Practising:\n  next").says("Authoring:").says("Judging and CI:").says("doctor");
    workspace.kata(&["man"]).exits(0).says(".SH \"KATA WATCH\"").says("minutes");
    workspace.kata(&["completions", "bash"]).exits(0).says("--again");
}

#[test]
fn a_start_dated_in_the_future_does_not_stay_the_current_kata() {
    let workspace = Workspace::new().with("progress.jsonl", solved("jump-game", "9000-01-01"));
    workspace.kata(&["start", "climbing-stairs"]).exits(0);
    workspace.kata(&["show"]).exits(0).says("Climbing Stairs");
}
