//! More built-in katas change the meaning of no name, and of no file, that worked without them.

use std::fs;

use crate::fixture::{Workspace, needs, repository};

/// The user's own House Robber III, whose cases want 42.
fn with_own(head: &str) -> Workspace {
    let function = "function = { name = 'rob', returns = 'int', param = [{ name = 'root', type = 'TreeNode' }] }";
    let case = "case = [{ input.root = [1], expect = 42 }]";
    Workspace::new().with("katas/tree-thief/kata.toml", format!("{head}\n{function}\n{case}\n"))
}

const THIEF: &str = "class Solution:\n    def rob(self, root):\n        return 42\n";

fn kata_of(workspace: &Workspace, file: &str) -> String {
    workspace.test(&[file, "--examples"]).result()["kata"].as_str().unwrap().to_owned()
}

#[test]
fn an_own_kata_wins_by_its_number_its_title_and_its_function() {
    needs!("python3");
    for head in ["title = 'Thief'\nleetcode = 337", "title = 'House Robber III'"] {
        let workspace = with_own(head).with("lists/mine.toml", "katas = ['house-robber-iii']");
        for file in ["337.py", "house_robber_iii.py", "0337-house-robber-iii.py", "attempt.py"] {
            workspace.write(file, THIEF);
            assert_eq!(kata_of(&workspace, file), "tree-thief", "{head}: {file}");
        }
        for name in ["337", "House Robber III"] {
            workspace.kata(&["show", name]).exits(0).says("42");
        }
        workspace.kata(&["list", "--list", "mine"]).exits(0).says("tree-thief");
    }
}

#[test]
fn an_own_kata_of_a_built_in_id_is_listed_as_it_is_now() {
    let copy = fs::read_to_string(repository("katas/two-sum/kata.toml")).unwrap();
    let workspace = Workspace::new().with("katas/two-sum/kata.toml", &copy);
    workspace.kata(&["show", "1"]).exits(0).says("Two Sum");
    workspace.write("katas/two-sum/kata.toml", copy.replace("leetcode = 1\n", "leetcode = 9001\n"));
    workspace.kata(&["show", "9001"]).exits(0).says("Two Sum");
    workspace.kata(&["show", "1"]).exits(2);
}

#[test]
fn a_function_of_several_katas_goes_by_its_parameters_and_then_to_the_oldest() {
    needs!("python3");
    let workspace = Workspace::new();
    let defining = |parameters| format!("class Solution:\n    def twoSum(self, {parameters}):\n        return []\n");
    workspace.write("a.py", defining("numbers, target"));
    assert_eq!(kata_of(&workspace, "a.py"), "two-sum-ii-input-array-is-sorted");
    workspace.write("a.py", defining("a, b"));
    assert_eq!(kata_of(&workspace, "a.py"), "two-sum");
    workspace.kata(&["test", "a.py", "--examples"]).says("is judged as `two-sum`").says("--kata");
}

#[test]
fn a_problem_that_was_not_always_built_in_can_still_be_made() {
    let workspace = Workspace::new();
    workspace.kata(&["new", "4sum"]).exits(0).says("Your kata takes its place");
    workspace.kata(&["new", "two-sum"]).exits(2).says("there already is a kata");
}

#[test]
fn many_unchanged_copies_of_references_get_only_the_written_cases() {
    needs!("python3");
    let workspace = Workspace::new();
    let has_no_rules = |id: &String| !repository("katas").join(id).join("rules.rs").exists();
    let katas = fs::read_dir(repository("katas")).unwrap().map(|kata| kata.unwrap().file_name().into_string().unwrap());
    let mut ids: Vec<String> = katas.filter(has_no_rules).collect();
    ids.sort();
    for id in &ids[..22] {
        let folders = ["katas", "solutions"].map(|folder| walkdir::WalkDir::new(repository(folder).join(id)));
        for file in folders.into_iter().flatten().map(Result::unwrap).filter(|file| file.file_type().is_file()) {
            let path = file.path().strip_prefix(repository("")).unwrap();
            workspace.write(path.to_str().unwrap(), fs::read(file.path()).unwrap());
        }
    }
    let edited = &*format!("solutions/{}/reference.py", ids[0]);
    workspace.write(edited, workspace.read(edited) + "\n");
    let report = workspace.test(&["--lang", "python"]).exits(0).says("21 katas are unchanged copies").json();
    for result in report["results"].as_array().unwrap() {
        assert_eq!(result["written_only"], result["solution"] != edited, "{result}");
    }
}
