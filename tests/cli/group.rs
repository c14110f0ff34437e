//! Several people in one repository.

use crate::fixture::{Run, Workspace, needs, repository};
use crate::practice::{doubling, returning};
use crate::revisions::{RIGHT, WRONG, commit, pull_request, with_double};

fn people(run: &Run) -> Vec<Option<String>> {
    run.json()["results"].as_array().unwrap().iter().map(|result| result["person"].as_str().map(String::from)).collect()
}

#[test]
fn each_person_has_a_file_and_a_progress_of_their_own() {
    needs!("python3");
    let workspace = doubling();
    workspace.kata(&["start", "double"]).exits(0);
    let before = workspace.read("progress.jsonl");
    workspace.kata(&["start", "double", "--as", "ann"]).exits(0).says("solutions/double/ann.py");
    workspace.write("solutions/double/ann.py", returning("2 * n"));
    workspace.kata(&["test", "solutions/double/ann.py"]).exits(0);
    workspace.kata(&["list", "--status", "solved"]).says("double");
    workspace.kata(&["start", "two-sum", "--lang", "rust"]).exits(0).says("solutions/two-sum/ann.rs");
    assert!(workspace.read("solutions/two-sum/.editor/lib.rs").contains("../ann.rs"));

    workspace.kata(&["next", "--as", "bo", "--tag", "sums"]).exits(0).says("solutions/double/bo.py");
    workspace.kata(&["list", "--status", "solved"]).never_says("double");
    assert_eq!(workspace.read("progress.jsonl"), before);
    assert_eq!(workspace.read(".kata/.gitignore"), "*\n");
    workspace.kata(&["start", "--as", "mine"]).exits(0).says("Go on in solutions/double/mine.py");
}

#[test]
fn a_name_that_is_no_plain_file_name_is_refused() {
    let workspace = Workspace::new();
    for name in ["../up", "a.b", "", "two words", "Reference", "wrong"] {
        workspace.kata(&["start", "two-sum", "--as", name]).exits(2).says("--as");
    }
    assert_eq!(workspace.path().read_dir().unwrap().count(), 0);
}

#[test]
fn notes_beside_a_solution_pass_and_a_misspelt_source_fails() {
    needs!("python3");
    let workspace = pull_request("").with("solutions/double/ann.py", RIGHT);
    for note in ["README.md", "README", "sketch.PNG", "ann.py.md", "ann/notes.txt"] {
        workspace.write(&format!("solutions/double/{note}"), "words");
    }
    workspace.test(&["--changed-since", "main"]).exits(0).gives("accepted");
    for slip in ["bo.pyy", "bo.py.txt", "bo"] {
        workspace.write(&format!("solutions/double/{slip}"), WRONG);
        workspace.kata(&["test", "--changed-since", "main"]).exits(2).says(&format!("double/{slip} is in no language"));
    }
}

#[test]
fn a_change_in_a_members_folder_is_judged_or_named() {
    needs!("python3");
    let workspace = commit(pull_request("").with("members/bo/double.py", WRONG));
    let test =
        |targets: &[&str]| workspace.test(&[targets, &["--judge-from", "main", "--changed-since", "HEAD"]].concat());
    workspace.write("members/ann/README.md", "words");
    workspace.write(".attempts/double/1.py", WRONG);
    test(&["members/ann"]).exits(0).says("nothing to test").never_says("was not tested");
    workspace.write("members/ann/week-3/double.py", WRONG);
    workspace.write("members/ann/week-3/double.pyy", WRONG);
    test(&["members"]).exits(1).gives("wrong-answer").says("double.pyy changed").never_says("double.py changed");
    for targets in [&[][..], &["members/bo"]] {
        test(targets).exits(0).says("members/ann/week-3/double.py changed and matches double, but was not tested");
    }
}

#[test]
fn the_action_judges_its_targets() {
    needs!("python3");
    let (workspace, runner) = (pull_request("").with("members/ann/double.py", WRONG), Workspace::new());
    if workspace.kata(&["test", "--untrusted", "solutions/double/old.py"]).code == 2 {
        return;
    }
    let mut script = workspace.script(repository(".github/actions/judge/judge.sh"));
    script.env("REPORTS", runner.path()).env("GITHUB_STEP_SUMMARY", runner.path().join("summary"));
    script.envs([
        ("BASE", "main"),
        ("ROOT", "."),
        ("SEED", "7"),
        ("TARGETS", "solutions\nmembers\n"),
        ("BY_PERSON", "true"),
    ]);
    Run::of(&mut script).exits(1).says("::error file=members/ann/double.py");
    assert!(runner.read("summary").contains("| `ann` | 0 | 0 | 1 | 0 |"));
}

#[test]
fn reports_have_a_row_for_each_person() {
    needs!("python3");
    let workspace =
        with_double(Workspace::new(), "").with("lists/week.toml", "title = '<Week>'\nkatas = ['double', 1]");
    for (path, text) in
        [("solutions/double/ann.py", RIGHT), ("members/ann/1/double.py", WRONG), ("members/<b|o>/double.py", RIGHT)]
    {
        workspace.write(path, text);
    }
    let [ann, bo] = ["ann", "<b|o>"].map(|name| Some(name.to_owned()));
    assert_eq!(people(&workspace.test(&["solutions", "members"])), [None, None, ann.clone(), None]);
    let reports = ["--report=json=r.json", "--report=markdown=r.md", "--report=html=r.html"];
    let flags = ["--by-person", "--list", "week"];
    let row = "  ann     1 of 2        1         1       0\n";
    workspace.kata(&[&["test", "solutions", "members"], &flags[..], &reports].concat()).exits(1).says(row);
    assert_eq!(people(&workspace.kata(&["merge", "r.json", "--format=json"])), [bo, ann.clone(), ann, None]);
    workspace.kata(&[&["merge", "r.json"], &flags[..]].concat()).exits(1).says(row);
    assert!(workspace.read("r.md").contains("| `<b¦o>` | 1 of 2 | 1 | 0 | 0 |\n| `ann` | 1 of 2 | 1 | 1 | 0 |"));
    workspace.kata(&["test", "--list", "blind-75"]).exits(2).says("no solution is for a kata of the list Blind 75");
    let page = workspace.read("r.html");
    assert!(page.contains("two-sum</th><td></td><td></td>") && page.contains("&lt;Week&gt;") && !page.contains("<b|"));
}

#[test]
fn init_overwrites_nothing() {
    let workspace = Workspace::new().with("README.md", "Ours\n");
    workspace.kata(&["init", "--ci", "github", "--repository", "some/where"]).exits(0).says("Kept README.md. Add");
    assert_eq!(workspace.read("README.md"), "Ours\n");
    let action = concat!("uses: some/where/.github/actions/judge@v", env!("CARGO_PKG_VERSION"), "\n");
    assert!(workspace.read(".github/workflows/kata.yml").contains(action));
    workspace
        .kata(&["init", "--ci", "gitlab"])
        .exits(0)
        .says("Wrote .gitlab-ci.yml")
        .says(".gitattributes, which needs no");
    workspace.kata(&["init", "--ci", "github", "--repository", "a/b; c"]).exits(2);
}
