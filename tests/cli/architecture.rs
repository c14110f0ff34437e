//! The invariants of `docs/architecture.md` that can be read off the source.

use std::fs;

use walkdir::WalkDir;

use crate::fixture::repository;

/// A module may import only those before it.
const STAGES: &[&str] = &[
    "model",
    "sandbox",
    "language",
    "reader",
    "generate",
    "cache",
    "compile",
    "run",
    "compare",
    "exec",
    "suite",
    "grade",
    "import",
    "workspace",
    "writing",
    "plan",
    "practice",
    "report",
    "tasks",
    "commands",
];

/// Each Rust file under `src/`, by its path from there, without its unit tests.
fn sources() -> Vec<(String, String)> {
    let files = WalkDir::new(repository("src")).into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        let path = file.path().strip_prefix(repository("src")).unwrap().display().to_string();
        let path = path.strip_prefix("engine/").unwrap_or(&path).to_owned();
        let text = fs::read_to_string(file.path()).unwrap();
        (path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")).map(read).collect()
}

#[test]
fn no_stage_imports_a_later_one() {
    for (path, text) in sources().into_iter().filter(|(path, _)| path.contains('/') && !path.ends_with("tests.rs")) {
        let stage = STAGES.iter().position(|stage| path.starts_with(&format!("{stage}/")));
        let stage = stage.unwrap_or_else(|| panic!("{path} is in no known stage"));
        let grouped = text.lines().filter_map(|line| line.strip_prefix("use crate::{"));
        for import in text.split("crate::").skip(1).chain(grouped.flat_map(|names| names.split(", "))) {
            let later = STAGES[stage + 1..].iter().find(|later| import.starts_with(*later));
            assert_eq!(later, None, "{path} imports a later stage");
        }
    }
}

#[test]
fn only_the_sandbox_and_the_drivers_use_unsafe() {
    for (path, text) in
        sources().into_iter().filter(|(path, _)| !path.starts_with("sandbox/") && !path.contains("/driver/"))
    {
        // A starter has LeetCode's `unsafe fn` in a string.
        assert!(!text.contains("unsafe {") && !text.contains(" unsafe fn") && !text.contains("\nunsafe fn"), "{path}");
    }
}
