//! On every seed, generated cases alone catch and shrink the known mistakes, and fail no right solution.

use std::{env, fs};

use serde_json::Value;
use walkdir::WalkDir;

use crate::fixture::{Workspace, installed, repository};

const SEEDS: u64 = 20;
/// For a plain `cargo test`. CI takes them all.
const QUICK_SEEDS: u64 = 3;

/// A copy of the kata and its Rust reference. The solutions to try are in `tried/`, where, unlike in `wrong/`, no time
/// goes into comparing them with each other.
fn workspace(id: &str) -> Workspace {
    let (workspace, has_python) = (Workspace::new(), installed("python3"));
    let files = ["katas", "solutions"].into_iter().flat_map(|folder| WalkDir::new(repository(folder).join(id)));
    for file in files.map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let path = file.path().strip_prefix(repository("")).unwrap().to_str().unwrap();
        let text = fs::read_to_string(file.path()).unwrap();
        if path.starts_with("katas") || path.ends_with("reference.rs") {
            workspace.write(path, &text);
        }
        let can_run = path.ends_with(".rs") || (has_python && path.contains("/wrong/") && path.ends_with(".py"));
        if path.starts_with("solutions") && can_run {
            // The oracle is not compared with itself, so its copy has to differ.
            workspace.write(&format!("tried/{}", file.file_name().display()), text + "\n");
        }
    }
    workspace
}

/// Asserts that each solution gets the verdict that its first line expects, and returns the failing inputs shown.
/// `adjust` may make the kata quicker to run, in ways that catch no more.
fn shown_inputs(id: &str, adjust: impl Fn(String) -> String) -> Vec<(String, Value)> {
    let (workspace, kata) = (workspace(id), format!("katas/{id}/kata.toml"));
    workspace.write(&kata, adjust(workspace.read(&kata)));
    let mut inputs = Vec::new();
    let seeds = if env::var_os("KATA_TEST_ALL").is_some() { SEEDS } else { QUICK_SEEDS };
    for seed in (0..seeds).map(|seed| seed.to_string()) {
        let report = workspace.test(&["tried", "--kata", id, "--case", "generated", "--seed", &seed]).exits(1).json();
        let results = report["results"].as_array().unwrap();
        assert_eq!(results.len(), fs::read_dir(workspace.path().join("tried")).unwrap().count());
        for result in results {
            let path = result["solution"].as_str().unwrap();
            let source = workspace.read(path);
            let expected = source.split(':').next().unwrap().split_once(" expect ").map_or("accepted", |split| split.1);
            assert!(expected.split('|').any(|verdict| result["verdict"] == verdict), "seed {seed}: {result}");
            if matches!(result["verdict"].as_str(), Some("wrong-answer" | "runtime-error")) {
                inputs.push((path.to_owned(), result["failures"][0]["input"].clone()));
            }
        }
    }
    inputs
}

fn with_small_mazes(kata: String) -> String {
    kata.replace("max_size = 100", "max_size = 12")
}

#[test]
fn board_mistakes_shrink_to_four_by_four() {
    // An exponential search passes any limit, and waiting for the usual one on every seed takes minutes.
    for (solution, input) in shown_inputs("snakes-and-ladders", |kata| kata + "\n[limits]\ntime_ms = 40\n") {
        // This mistake needs room for a snake that is worth taking though it could be walked round.
        let most = if solution.contains("memoises") { 10 } else { 4 };
        assert!(input["board"].as_array().unwrap().len() <= most, "{solution}: {input}");
    }
}

#[test]
fn backtracking_mistakes_shrink_to_six_cells() {
    for (solution, input) in shown_inputs("maze-backtracker", with_small_mazes) {
        let picture: Vec<&str> = input["maze"].as_str().unwrap().lines().collect();
        assert!(picture[0].len() / 3 * (picture.len() / 2) <= 6, "{solution}: {input}");
        assert!(input["directions"].as_array().is_some_and(|orders| orders.len() <= 4), "{solution}: {input}");
    }
}

#[test]
fn imperfect_mazes_shrink_to_six_cells() {
    for (solution, input) in shown_inputs("perfect-maze", with_small_mazes) {
        let cells = input["width"].as_u64().unwrap() * input["height"].as_u64().unwrap();
        assert!(cells <= 6 || solution.contains("ignores_the_seed"), "{solution}: {input}");
    }
}

#[test]
#[ignore = "takes over an hour in a release build: see docs/generation.md"]
fn every_mistake_of_the_catalogue_is_caught_and_every_reference_passes() {
    for seed in (0..SEEDS).map(|seed| seed.to_string()) {
        Workspace::new().kata(&["check", "--case", "generated", "--seed", &seed, "--lang", "python"]).exits(0);
    }
}
