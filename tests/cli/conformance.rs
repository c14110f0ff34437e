//! Puts the one suite of `tests/conformance/` to every language. `suite.toml` there says what must hold.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use serde::Deserialize;
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::fixture::{Run, Workspace, needs, repository};

/// A test for each language, from its name, its extension and a program that it needs.
macro_rules! languages {
    ($($language:ident $extension:literal $program:literal;)*) => {
        $(#[test] fn $language() { conforms(stringify!($language), $extension, $program) })*
    };
}

languages! {
    rust "rs" "rustc";
    cpp "cpp" "g++";
    java "java" "javac";
    javascript "js" "node";
    python "py" "python3";
    go "go" "go";
    typescript "ts" "tsc";
}

#[derive(Deserialize)]
struct Suite {
    check: Vec<Check>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Check {
    that: String,
    kata: String,
    source: String,
    case: String,
    verdict: Option<String>,
    only: Option<Vec<String>>,
    #[serde(default)]
    except: Vec<String>,
    #[serde(default)]
    args: Vec<String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
    #[serde(default)]
    equals: BTreeMap<String, Value>,
    #[serde(default)]
    holds: BTreeMap<String, Value>,
    #[serde(default)]
    below: BTreeMap<String, u64>,
    #[serde(default)]
    prints_its_pid: bool,
}

fn conforms(language: &str, extension: &str, program: &str) {
    // `.ci/toolchains` sets this, and names a toolchain that is not on PATH. Without any, the checks fail.
    if env::var_os("KATA_TEST_ALL").is_none() {
        needs!(program);
    }
    let workspace = workspace(language, extension);
    let suite: Suite = toml::from_str(&workspace.read("suite.toml")).unwrap();
    let mut broken = Vec::new();
    for check in suite.check.iter().filter(|check| check.applies_to(language)) {
        let source = format!("{language}/{}.{extension}", check.source);
        let args = ["test", &source, "--kata", &check.kata, "--case", &check.case, "--format", "json"];
        let run = Run::of(workspace.command(&args).args(&check.args).envs(&check.env));
        let faults = check.faults(&run.json());
        if !faults.is_empty() {
            broken.push(format!("✗ {}\n  {}\n  {:.700}", check.that, faults.join("\n  "), run.stdout));
        }
    }
    assert!(broken.is_empty(), "{} checks do not hold in {language}:\n\n{}", broken.len(), broken.join("\n"));
}

/// The suite's files, with this language's rules and references in their places.
fn workspace(language: &str, extension: &str) -> Workspace {
    let (suite, workspace) = (repository("tests/conformance"), Workspace::new());
    for file in WalkDir::new(&suite).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        workspace.write(file.path().strip_prefix(&suite).unwrap().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    let own = |name| workspace.read(&format!("{language}/{name}.{extension}"));
    workspace.write(&format!("katas/above/rules.{extension}"), own("rules"));
    workspace.write(&format!("solutions/above/reference.{extension}"), own("features"));
    let carver = fs::read(repository(&format!("solutions/maze-backtracker/reference.{extension}"))).unwrap();
    workspace.write(&format!("{language}/reference.{extension}"), carver);
    long_cases().iter().for_each(|(file, case)| workspace.write(file, case));
    workspace
}

/// Structures of 100,000 nodes in a line, which are too long to keep: each with the name of its file.
fn long_cases() -> [(String, String); 4] {
    const NODES: usize = 100_000;
    let line = |separator: &str| (1..=NODES).map(|value| value.to_string()).collect::<Vec<_>>().join(separator);
    let neighbours =
        |node: usize| [node - 1, node + 1].into_iter().filter(|other| (1..=NODES).contains(other)).collect();
    let path: Vec<Vec<usize>> = (1..=NODES).map(neighbours).collect();
    let cases = [
        ("list", "echoList", format!("[{}]", line(","))),
        ("right-tree", "echoTree", format!("[{}]", line(",null,"))),
        ("left-tree", "echoTree", format!("[0,{}]", line(",null,"))),
        ("graph", "echoGraph", json!(path).to_string()),
    ];
    let case = |(name, method, value): (&str, &str, String)| {
        let input = format!("{{ calls = ['Echo', '{method}'], args = '[[0],[{value}]]' }}");
        (
            format!("long/{name}.toml"),
            format!("[[case]]\nname = 'long: {name}'\ninput = {input}\nexpect = '[null,{value}]'\n"),
        )
    };
    cases.map(case)
}

impl Check {
    fn applies_to(&self, language: &str) -> bool {
        let names_it = |languages: &Vec<String>| languages.iter().any(|named| named == language);
        self.only.as_ref().is_none_or(names_it) && !names_it(&self.except)
    }

    /// What a report has that it should not.
    fn faults(&self, report: &Value) -> Vec<String> {
        let mut result = report["results"][0].clone();
        (result["exit"], result["problems"]) = (report["exit"].clone(), report["problems"].clone());
        let mut faults = Vec::new();
        let mut demand = |pointer: &str, wanted: String, holds: &dyn Fn(&Value) -> bool| {
            let found = result.pointer(pointer).unwrap_or(&Value::Null);
            if !holds(found) {
                faults.push(format!("{pointer} should {wanted}, but is {:.200}", found.to_string()));
            }
        };
        if let Some(verdicts) = &self.verdict {
            demand("/verdict", format!("be {verdicts}"), &|found| verdicts.split('|').any(|verdict| found == verdict));
        }
        for (pointer, value) in &self.equals {
            demand(pointer, format!("be {value}"), &|found| found == value);
        }
        for (pointer, parts) in &self.holds {
            for part in parts.as_array().map_or(std::slice::from_ref(parts), Vec::as_slice) {
                let holds = |found: &Value| found.as_str().is_some_and(|text| text.contains(part.as_str().unwrap()));
                demand(pointer, format!("hold {part}"), &holds);
            }
        }
        for (pointer, &bound) in &self.below {
            let size = |found: &Value| found.as_u64().or(found.as_str().map(|text| text.len() as u64));
            demand(pointer, format!("be below {bound}"), &|found| size(found).is_some_and(|size| size < bound));
        }
        if self.prints_its_pid {
            let pid = |found: &Value| found.as_str()?.trim().parse::<u32>().ok();
            let is_gone = |found: &Value| pid(found).is_some_and(|pid| !Path::new(&format!("/proc/{pid}")).exists());
            demand("/failures/0/printed", "be the id of a process that has ended".to_owned(), &is_gone);
        }
        faults
    }
}
