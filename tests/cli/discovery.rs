//! Katas, cases and solutions are found where they lie, and targets choose among them.

use std::os::unix::fs::symlink;

use crate::fixture::{DOUBLE, Run, Workspace};

const RIGHT: &str = "impl Solution { pub fn double(n: i32) -> i32 { 2 * n } }";
const WRONG: &str = "impl Solution { pub fn double(n: i32) -> i32 { n * n } }";
const CASE: &str = "[[case]]\ninput = { n = 2 }\nexpect = 4\n";

/// The kata `double-it`, number 9001, and no solution.
fn doubling() -> Workspace {
    Workspace::new().with("katas/double-it/kata.toml", format!("leetcode = 9001\ndifficulty = 'easy'\n{DOUBLE}{CASE}"))
}

fn tested(run: &Run) -> Vec<String> {
    let results = run.json()["results"].as_array().unwrap().clone();
    let mut paths: Vec<String> = results.iter().map(|result| result["solution"].as_str().unwrap().into()).collect();
    paths.sort();
    paths
}

#[test]
fn a_dropped_case_file_is_picked_up() {
    let workspace = doubling().with("solutions/double-it/mine.rs", WRONG);
    workspace.test(&[]).exits(0);
    workspace.write("katas/double-it/cases/deep/odd.toml", "\n[[case]]\ninput.n = 3\nexpect = 6\n");
    let failure = workspace.test(&[]).exits(1).failure();
    assert_eq!(failure["case"], "deep/odd.toml #1");
    assert_eq!(failure["file"], "katas/double-it/cases/deep/odd.toml");
    assert_eq!(failure["line"], 3);
}

#[test]
fn every_target_runs_each_solution_once_and_no_known_mistake() {
    let workspace = doubling()
        .with("solutions/double-it/mine.rs", RIGHT)
        .with("solutions/double-it/ada/2.rs", RIGHT)
        .with("solutions/double-it/notes.md", "")
        .with("solutions/double-it/wrong/squares.rs", WRONG);
    let overlapping = ["double-it", "./solutions/../solutions/double-it/mine.rs"];
    for targets in [&[][..], &["double-it"], &["9001"], &["."], &["--kata", "9001"], &overlapping] {
        let run = workspace.test(targets).exits(0);
        assert_eq!(tested(&run), ["solutions/double-it/ada/2.rs", "solutions/double-it/mine.rs"], "{targets:?}");
    }
}

#[test]
fn the_workspace_is_found_from_a_folder_inside_it() {
    let workspace = doubling().with("solutions/double-it/mine.rs", RIGHT);
    let mut command = workspace.command(&["test", "--format", "json"]);
    let run: Run = command.current_dir(workspace.path().join("solutions/double-it")).output().unwrap().into();
    assert_eq!(tested(&run.exits(0)), ["mine.rs"]);
}

#[test]
fn a_kata_of_the_workspace_replaces_the_built_in_one() {
    let workspace = Workspace::new()
        .with("katas/snakes-and-ladders/kata.toml", format!("{DOUBLE}{CASE}"))
        .with("solutions/snakes-and-ladders/mine.rs", RIGHT);
    assert_eq!(workspace.test(&[]).exits(0).result()["total"], 1);
}

#[test]
fn a_lone_cases_folder_adds_to_a_built_in_kata_whose_judge_stays_its_own() {
    let board = "[[case]]\nname = 'my own'\ninput.board = [[-1, -1], [-1, -1]]\n";
    let workspace = Workspace::new()
        .with("katas/snakes-and-ladders/cases/mine.toml", board)
        .with("solutions/snakes-and-ladders/reference.rs", "fn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 { 77 }");
    assert_eq!(workspace.test(&["--case", "my own"]).exits(1).failure()["expected"], 1);
    workspace.test(&["--generate", "0"]).exits(1).says("built-in/katas/snakes-and-ladders/");
}

#[test]
fn a_repository_is_walked_however_it_names_things() {
    let mut solved = [
        "repo/9001-double-it.rs",
        "repo/solution/9000-9099/9001.Double It/Solution2.rs",
        "repo/src/s9001_double_it.rs",
        "repo/DoubleIt/main.rs",
        "repo/9001_shift.rs",
    ]
    .to_vec();
    let passed_over = [
        "repo/double-it-ii.rs",
        "repo/9002.Double It II/Solution.rs",
        "repo/9000-9099/Solution.rs",
        "repo/DoubleIt/double_it_test.rs",
        "repo/unnamed.rs",
        "repo/target/9001.rs",
        "repo/.old/9001.rs",
    ];
    let workspace = doubling()
        .with("repo/by header.rs", format!("// @lc app=leetcode id=9001 lang=rust\n{RIGHT}"))
        .with("repo/other/9001.rs", format!("// @lc app=leetcode id=9002 lang=rust\n{RIGHT}"))
        .with("repo/DoubleIt/mod.rs", "mod main;");
    solved.iter().chain(&passed_over).for_each(|path| workspace.write(path, RIGHT));
    symlink("..", workspace.path().join("repo/src/loop")).unwrap();
    solved.push("repo/by header.rs");
    solved.sort_unstable();
    assert_eq!(tested(&workspace.test(&["repo"]).exits(0)), solved);
}

#[test]
fn no_folder_above_the_target_names_a_problem() {
    let workspace = doubling().with("9001/repo/Solution.rs", RIGHT);
    workspace.test(&["9001/repo"]).exits(2).says("nothing to run");
}

#[test]
fn a_file_by_itself_is_known_by_its_function_unless_it_names_another_problem() {
    let workspace = doubling().with("u1/mine.rs", RIGHT).with("double-it-ii.rs", RIGHT).with("blank.rs", "");
    assert_eq!(workspace.test(&["u1/mine.rs"]).exits(0).result()["kata"], "double-it");
    workspace.write(".tmpP8lQVi/mine.rs", RIGHT);
    workspace.test(&[".tmpP8lQVi/mine.rs"]).exits(0);
    workspace.test(&["double-it-ii.rs"]).exits(2).says("`double-it-ii`").says("--kata");
    workspace.test(&["double-it-ii.rs", "--kata", "double-it"]).exits(0);
    workspace.test(&["blank.rs"]).exits(2).says("cannot tell which kata");
}

#[test]
fn doubt_lists_the_candidates() {
    let workspace = doubling().with("katas/twice/kata.toml", DOUBLE).with("mine.rs", RIGHT);
    workspace.test(&["mine.rs"]).exits(2).says("`double-it` or `twice`");
}

#[test]
fn a_name_that_means_two_katas_with_one_function_is_not_guessed() {
    for file in ["213.house-robber.py", "house-robber-2.py"] {
        let workspace = Workspace::new().with(file, "def rob(nums): pass");
        for target in [file, "."] {
            workspace.test(&[target]).exits(2).says("`house-robber` or `house-robber-ii`").says("--kata");
        }
    }
}

#[test]
fn a_misspelt_folder_of_solutions_is_never_green() {
    let workspace = doubling().with("solutions/double-it/mine.rs", RIGHT).with("solutions/duoble-it/yours.rs", WRONG);
    for targets in [&[][..], &["solutions"]] {
        workspace.test(targets).exits(2).says("solutions/duoble-it names no kata").says("did you mean `double-it`?");
    }
}

#[test]
fn a_link_among_the_solutions_is_named_and_not_followed() {
    let workspace = doubling().with("solutions/double-it/mine.rs", RIGHT).with("elsewhere.rs", RIGHT);
    symlink("../../elsewhere.rs", workspace.path().join("solutions/double-it/linked.rs")).unwrap();
    workspace.test(&[]).exits(2).says("solutions/double-it/linked.rs is a symbolic link");

    let workspace = doubling().with("solutions/notes.md", "").with("elsewhere/mine.rs", RIGHT);
    symlink("../elsewhere", workspace.path().join("solutions/double-it")).unwrap();
    workspace.test(&["double-it"]).exits(2).says("solutions/double-it is a symbolic link").never_says("mine.rs");
}

#[test]
fn nothing_to_run_is_an_error_with_the_next_step() {
    let workspace = doubling().with("notes.txt", "");
    workspace.test(&[]).exits(2).says("nothing to run").says("solutions/<kata id>/");
    workspace.test(&["double-it"]).exits(2).says("save one in solutions/double-it/");
    workspace.test(&["duble-it"]).exits(2).says("did you mean `double-it`?");
    workspace.test(&["9999"]).exits(2).says("no kata has the number 9999");
    workspace.test(&["gone.rs"]).exits(2).says("no file or folder `gone.rs`");
    workspace.test(&["notes.txt"]).exits(2).says("a solution ends in one of .rs");
    workspace.write("solutions/double-it/mine.rs", RIGHT);
    workspace.test(&["--lang", "java"]).exits(2).says("no solution in java");
}

#[test]
fn the_list_shows_every_kata_without_reading_its_cases() {
    let run = doubling().with("katas/double-it/cases/broken.toml", "[[").kata(&["list"]).exits(0);
    let rows: Vec<Vec<&str>> = run.stdout.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[0], ["id", "number", "difficulty", "title"]);
    assert!(rows.contains(&vec!["double-it", "9001", "easy", "Double"]), "{}", run.stdout);
    run.says("snakes-and-ladders");
}

#[test]
fn an_own_kata_wins_over_a_built_in_one_for_the_same_problem() {
    let kata = DOUBLE.replace("\"double\"", "\"climbStairs\"").replace("[function]", "leetcode = 70\n[function]")
        + "[[case]]\ninput = { n = 2 }\nexpect = 4\n";
    let workspace = Workspace::new().with("katas/steps/kata.toml", kata);
    for file in ["70.rs", "u1/mine.rs", "Climbing Stairs.rs"] {
        workspace.write(file, "fn climb_stairs(n: i32) -> i32 { 2 * n }");
        assert_eq!(workspace.test(&[file]).exits(0).result()["kata"], "steps", "{file}");
    }
    workspace.kata(&["show", "70"]).exits(0).says("Double");
}
