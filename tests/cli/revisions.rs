//! `--judge-from`, `--changed-since` and `--untrusted`, against pull requests that try to choose their own judge.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::fixture::{DOUBLE, Run, Workspace, needs, repository};

pub const RIGHT: &str = "def double(n):\n    return 2 * n\n";
pub const WRONG: &str = "def double(n):\n    return n\n";
const EXAMPLE: &str = "[[case]]\ninput = { n = 0 }\nexpect = 0\n";
const JUDGED: [&str; 4] = ["--judge-from", "main", "--changed-since", "main"];

pub fn git(workspace: &Workspace, args: &[&str]) -> String {
    let mut git = workspace.program("git");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]).args(args);
    git.env("GIT_CONFIG_GLOBAL", "/dev/null");
    Run::of(&mut git).exits(0).stdout.trim().to_owned()
}

pub fn commit(workspace: Workspace) -> Workspace {
    git(&workspace, &["add", "--all"]);
    git(&workspace, &["commit", "--allow-empty", "--message", "change"]);
    workspace
}

/// A kata whose one example lets [`WRONG`] pass, so that only its reference catches it.
pub fn with_double(workspace: Workspace, root: &str) -> Workspace {
    workspace
        .with(&format!("{root}katas/double/kata.toml"), format!("{DOUBLE}{EXAMPLE}"))
        .with(&format!("{root}solutions/double/reference.py"), RIGHT)
}

/// On a branch off `main`, with the workspace in `root`.
pub fn pull_request(root: &str) -> Workspace {
    let workspace = with_double(Workspace::new(), root).with(&format!("{root}solutions/double/old.py"), RIGHT);
    git(&workspace, &["init", "--initial-branch", "main"]);
    let workspace = commit(workspace);
    git(&workspace, &["switch", "--create", "submission"]);
    workspace
}

/// Each as `file verdict`.
fn results(run: &Run) -> Vec<String> {
    let said = |result: &serde_json::Value| {
        let file = result["solution"].as_str().unwrap().split_once("solutions/double/").unwrap().1;
        format!("{file} {}", result["verdict"].as_str().unwrap())
    };
    run.json()["results"].as_array().unwrap().iter().map(said).collect()
}

fn link(workspace: &Workspace, path: &str) {
    let (place, moved) = (workspace.path().join(path), workspace.path().join("moved"));
    fs::rename(&place, &moved).unwrap();
    symlink(moved, place).unwrap();
}

#[test]
fn a_pull_request_cannot_change_its_judge() {
    needs!("python3");
    let lenient = format!("{DOUBLE}{EXAMPLE}[generate]\nenabled = false\n");
    for (path, forged) in [
        ("katas/double/kata.toml", lenient.as_str()),
        ("solutions/double/reference.py", WRONG),
        ("katas/double/rules.py", "def validate(n):\n    return '' if n == 0 else 'no'\n"),
    ] {
        let workspace = pull_request("").with("solutions/double/new.py", WRONG).with(path, forged);
        let workspace = commit(workspace.with(".gitattributes", "* export-ignore -diff\n"));
        workspace.test(&["solutions/double/new.py"]).exits(0);
        assert!(results(&workspace.test(&JUDGED).exits(1)).contains(&"new.py wrong-answer".to_owned()), "{path}");
    }
}

#[test]
fn a_replace_ref_changes_no_judge() {
    needs!("python3");
    let workspace = commit(pull_request("").with("solutions/double/new.py", WRONG));
    let objects = ["reference.py", "new.py"]
        .map(|file| git(&workspace, &["rev-parse", &format!("HEAD:solutions/double/{file}")]));
    git(&workspace, &["replace", &objects[0], &objects[1]]);
    workspace.test(&JUDGED).exits(1).gives("wrong-answer");
}

#[test]
fn a_kata_that_only_the_pull_request_has_judges_nothing() {
    needs!("python3");
    let shadowing = |id| {
        let workspace = pull_request("").with(&format!("katas/{id}/kata.toml"), format!("{DOUBLE}{EXAMPLE}"));
        commit(workspace.with(&format!("solutions/{id}/new.py"), WRONG))
    };
    shadowing("mine").test(&JUDGED).exits(2).says("solutions/mine/new.py cannot be judged").says("no kata of `main`");
    shadowing("snakes-and-ladders").test(&JUDGED).exits(1);
}

#[test]
fn a_submitted_reference_is_judged_and_may_not_be_skipped() {
    needs!("python3");
    let workspace = commit(pull_request("").with("solutions/double/reference.py", WRONG));
    workspace.test(&JUDGED).exits(1).gives("wrong-answer");

    let workspace =
        commit(pull_request("").with("solutions/double/reference.java", "").with("solutions/double/new.py", RIGHT));
    let mut without_java = workspace.command(&["test", "--judge-from", "main"]);
    Run::of(without_java.env("PATH", only_git_and_python(&workspace))).exits(2).says("skipped");
}

/// What `kata doctor` finds. It is shown one toolchain, to be quick.
fn is_confined(workspace: &Workspace) -> bool {
    let doctor = workspace.command(&["doctor"]).env("PATH", only_git_and_python(workspace)).output().unwrap();
    Run::from(doctor).says("confinement").stdout.contains("✓ confinement")
}

fn only_git_and_python(workspace: &Workspace) -> std::path::PathBuf {
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let folder = workspace.path().join(".bin");
    fs::create_dir(&folder).unwrap();
    symlink(Run::from(python).stdout.trim(), folder.join("python3")).unwrap();
    symlink(which::which("git").unwrap(), folder.join("git")).unwrap();
    folder
}

#[test]
fn a_submission_can_neither_hide_nor_pick_another_kata() {
    needs!("python3");
    let workspace = pull_request("").with("solutions/double/new.py", WRONG).with("solutions/double/kata.toml", "");
    workspace.test(&["--judge-from", "main"]).exits(1);
    let workspace = pull_request("").with("solutions/double/new.py", "# @lc app=leetcode id=909 lang=python3\n");
    workspace.test(&JUDGED).exits(2).says("new.py is in the folder of double");
}

#[test]
fn no_link_on_the_way_is_followed() {
    for path in
        ["solutions/double/old.py", "solutions/double", "solutions", "katas", "katas/double", "katas/double/kata.toml"]
    {
        let workspace = pull_request("");
        link(&workspace, path);
        let (workspace, refusal) = (commit(workspace), format!("{path} is a symbolic link"));
        let flags: [&[&str]; 4] = [
            &[],
            &["--changed-since", "main"],
            &["--judge-from", "HEAD"],
            &["--kata", "double", "solutions/double/old.py"],
        ];
        for flags in flags {
            workspace.test(flags).exits(2).says(&refusal);
        }
    }
    let workspace = pull_request("course/");
    link(&workspace, "course");
    workspace.test(&["--root", "course/", "--changed-since", "main"]).exits(2).says("course is a symbolic link");
}

#[test]
fn only_what_changed_since_the_merge_base_is_tested() {
    needs!("python3");
    let workspace = pull_request("course/");
    git(&workspace, &["switch", "main"]);
    let workspace = commit(workspace.with("course/solutions/double/old.py", WRONG));
    git(&workspace, &["switch", "submission"]);
    let changed = || workspace.test(&["--root", "course", "--changed-since", "main"]);
    workspace.write("README.md", "elsewhere");
    assert!(results(&changed().exits(0).says("nothing to test")).is_empty());

    workspace.write("course/solutions/double/-é \"x\"\n.py", RIGHT);
    assert_eq!(results(&changed().exits(0)), ["-é \"x\"\n.py accepted"]);
    git(&workspace, &["clean", "--force"]);
    git(&workspace, &["mv", "course/solutions/double/old.py", "course/solutions/double/renamed.py"]);
    assert_eq!(results(&changed()), ["renamed.py accepted"]);
    git(&workspace, &["rm", "--force", "course/solutions/double/renamed.py"]);
    changed().exits(0).says("nothing to test");
}

#[test]
fn a_changed_kata_or_oracle_has_all_its_solutions_tested() {
    needs!("python3");
    let all = ["old.py accepted", "reference.py accepted"];
    let workspace = pull_request("course/").with("course/katas/double/cases/more.toml", EXAMPLE);
    assert_eq!(results(&workspace.test(&[&["--root", "course"], &JUDGED[..]].concat())), all);
    let workspace = pull_request("").with("solutions/double/reference.py", format!("{RIGHT}# again\n"));
    assert_eq!(results(&workspace.test(&["--changed-since", "main"])), all);
    assert_eq!(results(&workspace.test(&["--changed-since", "main", "solutions/double/old.py"])), all[..1]);
    pull_request("").with("katas/new/kata.toml", "titel = 1").test(&["--changed-since", "main"]).exits(2).says("titel");
}

#[test]
fn a_changed_file_that_cannot_be_judged_is_named() {
    needs!("python3");
    for path in
        ["solutions/double/new.rb", "solutions/doubel/new.py", "solutions/new.py", "solutions/double/wrong/new.tx"]
    {
        commit(pull_request("").with(path, RIGHT)).test(&JUDGED).exits(2).says(path);
    }
    commit(pull_request("").with("solutions/double/build/.new.py", WRONG)).test(&JUDGED).exits(1);
}

#[test]
fn a_known_mistake_must_get_the_verdict_that_it_declares() {
    needs!("python3");
    let submit =
        |first_line, code| pull_request("").with("solutions/double/wrong/a.py", format!("{first_line}\n{code}"));
    let kept = submit("# expect wrong-answer: forgets to double", WRONG);
    kept.kata(&[&["test"], &JUDGED[..]].concat()).exits(0).says("✓ double  wrong/a.py  wrong answer, as declared");
    submit("# expect time-limit: slow", WRONG)
        .test(&JUDGED)
        .exits(1)
        .says("gets wrong-answer, but declares time-limit");
    submit("# expect accepted: none", RIGHT).test(&JUDGED).exits(1).says("is not caught");
    submit("", WRONG).test(&JUDGED).exits(2).says("declares no mistake");
}

#[test]
fn a_revision_that_cannot_be_had_gets_its_mend() {
    let workspace = commit(pull_request(""));
    for flag in ["--judge-from", "--changed-since"] {
        workspace.test(&[&format!("{flag}=--output=decoy")]).exits(2).says("cannot find the revision `--output=decoy`");
        with_double(Workspace::new(), "").test(&[flag, "main"]).exits(2).says("inside a git repository");
    }
    assert_eq!(git(&workspace, &["status", "--short"]), "");
    let clone = Workspace::new();
    git(&clone, &["clone", "--depth=1", "--no-single-branch", &format!("file://{}", workspace.path().display()), "."]);
    clone.test(&["--changed-since", "origin/main"]).exits(2).says("git fetch --unshallow");
    clone.test(&["--judge-from", "HEAD~1"]).exits(2).says("fetch-depth: 0");
}

#[test]
fn a_committed_cache_is_refused() {
    let workspace = commit(pull_request("").with(".cache/kata-store/entries/forged", ""));
    let mut kata = workspace.command(&["test", "--judge-from", "main"]);
    Run::of(kata.env("KATA_CACHE_DIR", ".cache")).exits(2).says("contains committed files");
}

#[test]
fn untrusted_runs_only_where_doctor_finds_confinement_and_nothing_is_exposed() {
    needs!("python3");
    let workspace = with_double(Workspace::new(), "");
    let is_confined = is_confined(&workspace);
    workspace.test(&["--untrusted"]).exits(if is_confined { 0 } else { 2 });
    // Any file that every solution may read will do for private cases: the run ends before it is opened.
    let library = Command::new("python3").args(["-c", "import os; print(os.__file__)"]).output().unwrap();
    let run = workspace.test(&["--untrusted", "--private-cases", Run::from(library).stdout.trim()]);
    assert!(results(&run.exits(2).says("which solutions may read")).is_empty());
}

#[test]
fn the_actions_script_judges_shards_and_merges_them() {
    needs!("python3");
    let (workspace, runner) = (commit(pull_request("").with("solutions/double/new.py", WRONG)), Workspace::new());
    let step = |reports: &str, inputs: &[(&str, &str)]| {
        let mut script = workspace.script(repository(".github/actions/judge/judge.sh"));
        script.env("REPORTS", runner.path().join(reports)).env("GITHUB_STEP_SUMMARY", runner.path().join("summary"));
        Run::of(script.envs(inputs.iter().copied()))
    };
    if step("shards/1", &[("BASE", "main"), ("ROOT", "."), ("SEED", "7"), ("SHARD", "1/2")]).code == 2 {
        assert!(!is_confined(&workspace));
        return;
    }
    step("shards/2", &[("BASE", "main"), ("ROOT", "."), ("SEED", "7"), ("SHARD", "2/2")]).exits(0);
    let merged = step("all", &[("MERGE", runner.path().join("shards").to_str().unwrap())]);
    merged.exits(1).says("\n::error file=solutions/double/new.py,line=1,");
    assert!(runner.read("summary").starts_with("## ✗ 1 solution: 1 wrong answer"));
}

/// Runs `kata` with a git that says it has this version and, like the old ones, knows no `safe.bareRepository`.
fn with_old_git(workspace: &Workspace, version: &str, args: &[&str]) -> Run {
    let real = which::which("git").unwrap();
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = --version ] && exec echo 'git version {version}'\n\
         [ \"$2\" = safe.bareRepository=explicit ] && shift 2\nexec '{}' \"$@\"\n",
        real.display()
    );
    let tools = Workspace::new().with("git", script);
    Run::of(tools.program("chmod").args(["+x", "git"])).exits(0);
    let path = format!("{}:{}", tools.path().display(), std::env::var("PATH").unwrap());
    Run::of(workspace.command(&[&["test"], args].concat()).env("PATH", path))
}

#[test]
fn a_git_that_is_too_old_is_named() {
    let workspace = pull_request("");
    with_old_git(&workspace, "2.9.5", &JUDGED).exits(2).says("git version 2.9.5 is too old").says("2.15 or later");
    with_old_git(&workspace, "2.17.1 (Apple Git-112)", &JUDGED).exits(0).says("nothing to test");
}

#[test]
fn committed_files_cannot_pose_as_the_repository_to_any_git() {
    let workspace = pull_request("inner/");
    git(&workspace, &["init", "--bare", "inner"]);
    workspace.write("inner/config", "[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\n");
    let args = ["--root", "inner", "--judge-from", "main"];
    workspace.test(&args).exits(2).says("bare repository");
    with_old_git(&workspace, "2.34.1", &args).exits(2).says("is in a bare repository");
}
