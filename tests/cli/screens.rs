//! What a person sees: whole screens, colour, and the progress line.

use insta::assert_snapshot;

use crate::fixture::{DOUBLE, Run, Workspace, needs};
use crate::terminal::Terminal;

const CASES: &str = r#"[[case]]
name = "zero"
input = { n = 0 }
expect = 0
[[case]]
name = "three"
input = { n = 3 }
expect = 6
"#;

const MAZE: &str = r#"
title = "Maze"
[function]
name = "carve"
returns = "maze"
[[function.param]]
name = "maze"
type = "maze"
[judge]
invariants = ["size", "walls-agree", "closed-border", "connected", "acyclic"]
compare = "none"
[generate]
enabled = false
[[case]]
name = "a square"
input = { maze = "2x2" }
"#;

/// The solution is `mine.rs`, and `body` starts on its second line.
fn doubling(body: &str) -> Workspace {
    Workspace::new()
        .with("katas/double/kata.toml", DOUBLE)
        .with("katas/double/cases/few.toml", CASES)
        .with("solutions/double/mine.rs", solution(body))
}

fn solution(body: &str) -> String {
    format!("impl Solution {{ pub fn double(n: i32) -> i32 {{\n{body}\n}} }}\n")
}

/// The screen down to its commands, which have tests of their own.
#[track_caller]
fn screen(run: Run) -> String {
    let run = run.exits(1).says("\n  Again: kata test ");
    run.stdout.split("\n  Again: ").next().unwrap().to_owned()
}

#[test]
fn an_accepted_solution_is_one_line() {
    let workspace =
        doubling("2 * n").with("solutions/double/reference.rs", "fn double(n: i32) -> i32 { n.wrapping_mul(2) }");
    let run = workspace.kata(&["test", "solutions/double/mine.rs"]).exits(0);
    assert!(run.stdout.starts_with("✓ double  mine.rs  accepted, 838 cases, "), "{}", run.stdout);
    assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (1, ""));
}

#[test]
fn a_wrong_answer_shows_its_case_both_answers_and_harmless_prints() {
    let workspace = doubling(r#"println!("\x1b[2Jn is {n}"); n * n"#);
    assert_snapshot!(screen(workspace.kata(&["test"])), @r#"
    ✗ double  mine.rs  wrong answer, 1 of 2 cases failed

      Failing input ("three")  katas/double/cases/few.toml:6
        n = 3
      - expected  6
      + returned  9

      Printed
        │ \u001b[2Jn is 3
    "#);
}

#[test]
fn a_panic_shows_the_users_own_line() {
    assert_snapshot!(screen(doubling("[0, 2, 4][n as usize]").kata(&["test"])), @r#"
    ✗ double  mine.rs  runtime error, 1 of 2 cases failed

      Failing input ("three")  katas/double/cases/few.toml:6
        n = 3
      - expected  6

      index out of bounds: the len is 3 but the index is 3
      at solutions/double/mine.rs:2
        │ [0, 2, 4][n as usize]
    "#);
}

#[test]
fn an_input_that_fails_only_after_others_is_not_called_the_smallest() {
    let workspace = doubling(
        "static CALLS: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
         2 * n + CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed)",
    );
    workspace.write("katas/double/cases/more.toml", "[[case]]\ninput = { n = 4 }\nexpect = 8\n");
    assert_snapshot!(screen(workspace.kata(&["test"])));
}

#[test]
fn the_answers_of_in_place_and_checked_katas_are_called_what_they_are() {
    let workspace = Workspace::new()
        .with("turn.rs", "fn rotate(_: &mut Vec<Vec<i32>>) {}")
        .with("find.rs", "fn longest_palindrome(_: String) -> String { String::new() }");
    let screen = |file, kata| workspace.kata(&["test", file, "--kata", kata, "--generate", "0"]).exits(1);
    screen("turn.rs", "rotate-image").says("+ matrix afterwards").never_says("returned");
    screen("find.rs", "longest-palindromic-substring").says("- one right answer").never_says("expected");
}

#[test]
fn a_list_with_a_cycle_is_explained() {
    needs!("python3");
    let ring = "def reverseList(head):\n    if head:\n        head.next = head\n    return head\n";
    let kata = "title = 'Turn'\ngenerate.enabled = false\ncase = [{ input.head = [1], expect = [1] }]\n\
        function = { name = 'reverseList', returns = 'ListNode', param = [{ name = 'head', type = 'ListNode' }] }";
    let workspace = Workspace::new().with("katas/turn/kata.toml", kata).with("solutions/turn/ring.py", ring);
    assert_snapshot!(screen(workspace.kata(&["test"])));
}

#[test]
fn an_endless_loop_says_why_it_has_no_line() {
    let workspace = crate::judging::doubling("while n == 2 { std::hint::black_box(n); } n * 2");
    assert_snapshot!(screen(workspace.kata(&["test"])));
}

#[test]
fn an_expected_value_from_the_users_reference_names_that_file() {
    let workspace = doubling("2 * n")
        .with("katas/double/cases/more.toml", "[[case]]\nname = 'nine'\ninput.n = 9\n")
        .with("solutions/double/reference.rs", solution("if n == 9 { 0 } else { 2 * n }"));
    assert_snapshot!(screen(workspace.kata(&["test", "solutions/double/mine.rs", "--generate", "0"])));
}

#[test]
fn a_maze_is_drawn_with_its_cycle() {
    let ring = "impl Solution { pub fn carve(mut maze: Vec<Vec<MazeCell>>) -> Vec<Vec<MazeCell>> {
        let (width, height) = (maze[0].len(), maze.len());
        for (y, row) in maze.iter_mut().enumerate() {
            for (x, cell) in row.iter_mut().enumerate() {
                (cell.n, cell.e, cell.s, cell.w) = (y + 1 == height, x + 1 == width, y == 0, x == 0);
            }
        }
        maze
    } }";
    let workspace = Workspace::new().with("katas/maze/kata.toml", MAZE).with("solutions/maze/ring.rs", ring);
    assert_snapshot!(screen(workspace.kata(&["test"])));
}

#[test]
fn one_wrong_line_that_fails_67_talkative_cases_is_one_screen() {
    let workspace = doubling(r#"for step in 0..200 { println!("step {step}"); } n + 2"#);
    let cases = (10..75).map(|n| format!("[[case]]\ninput = {{ n = {n} }}\nexpect = {}\n", 2 * n));
    workspace.write("katas/double/cases/many.toml", cases.collect::<String>());
    let run = workspace.kata(&["test"]).exits(1);
    assert!(run.stdout.lines().count() <= 40, "{}", run.stdout);
    assert_snapshot!(screen(run));
}

#[test]
fn a_run_of_several_ends_with_a_table_and_a_count() {
    let workspace = doubling("2 * n").with("solutions/double/other.rs", solution("n * n"));
    let run = workspace.kata(&["test"]).exits(1);
    let end = "\n\n  kata    rust\n  double  ✓ 1 ✗ 1\n\n2 solutions: 1 accepted, 1 wrong answer\n";
    assert!(run.stdout.ends_with(end), "{}", run.stdout);
}

#[test]
fn a_pipe_gets_no_colour_unless_it_is_forced() {
    let workspace = doubling("n * n");
    let run = |forced| -> Run {
        let mut command = workspace.command(&["test"]);
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").envs(forced).output().unwrap().into()
    };
    run(None).exits(1).never_says("\x1b");
    run(Some(("CLICOLOR_FORCE", "1"))).exits(1).says("\x1b[31m✗");
}

#[test]
fn a_terminal_gets_progress_during_a_long_run_and_colour_unless_it_is_refused() {
    let workspace = doubling("std::thread::sleep(std::time::Duration::from_millis(300)); 2 * n");
    let on_a_terminal = |no_color: &str| {
        let mut kata = workspace.command(&["test", "--generate", "0"]);
        kata.env("TERM", "xterm").env("NO_COLOR", no_color);
        let mut terminal = Terminal::run(kata);
        terminal.shows("2 written cases").exits(0);
        terminal.all()
    };
    let (erase_line, coloured, plain) = ("\x1b[2K", on_a_terminal(""), on_a_terminal("1"));
    assert!(coloured.contains(erase_line) && coloured.contains("\x1b[32m✓"), "{coloured:?}");
    assert!(plain.contains("✓ double  mine.rs  accepted") && !plain.contains("\x1b[32m"), "{plain:?}");
    workspace.kata(&["test", "--generate", "0"]).exits(0).never_says(erase_line);
}
