//! What shortens a wait changes no result: a second worker, skipping ahead, shortcuts, and a resident compiler.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use crate::fixture::{Run, Workspace, needs};
use crate::languages::{RUST, SUM, java, python};
use crate::terminal::Terminal;

/// A kata that sums a list, with one case of each length.
fn sums(lengths: impl IntoIterator<Item = usize>, time_ms: u32) -> String {
    let case =
        |length| format!("[[case]]\nname = '{length}'\ninput.nums = '{:?}'\nexpect = {length}\n", vec![1; length]);
    let function = "function = { name = 'addUp', returns = 'int', param = [{ name = 'nums', type = 'int[]' }] }";
    format!(
        "title = 'Sum'\n{function}\nlimits.time_ms = {time_ms}\n{}",
        String::from_iter(lengths.into_iter().map(case))
    )
}

fn has_file(cache: &Path, name: &str) -> bool {
    WalkDir::new(cache.join("kata-store/entries")).into_iter().flatten().any(|file| file.file_name() == name)
}

#[test]
fn heavy_cases_take_turns_between_two_workers_and_fail_in_order() {
    let Some(python) = python() else { return };
    let source = "import os\ndef addUp(v):\n    print(os.getpid())\n    return 0";
    let workspace = python.workspace(&sums([1, 2001, 2002, 2003, 2004], 1000), source);
    for jobs in ["1", "2"] {
        let result = workspace.test(&["--generate", "0", "--jobs", jobs]).exits(1).result();
        let of_each =
            |key: &str| Vec::from_iter(result["failures"].as_array().unwrap().iter().map(|it| it[key].clone()));
        assert_eq!(of_each("case"), ["1", "2001", "2002", "2003", "2004"]);
        let workers = of_each("printed");
        assert!(workers[1] == workers[3] && workers[2] == workers[4] && workers[1] != workers[2], "{workers:?}");
    }
}

#[test]
fn a_limit_on_one_worker_ends_the_other_and_names_the_smaller_case() {
    let Some(python) = python() else { return };
    let source = "def addUp(v):\n    while len(v) > 2001: pass\n    return len(v)";
    let run = python.run(&sums([1, 2001, 2002, 2003, 2004], 50), source).gives("time-limit");
    assert_eq!((&run.result()["passed"], &run.result()["failed"]), (&2.into(), &1.into()));
    assert_eq!(run.failure()["case"], "2002");
}

/// It uses 50 ms on each case, against a limit of 1 s, and never finishes one of `endless` elements.
fn slow(endless: usize) -> String {
    format!(
        "import time\ndef addUp(v):\n    end = time.process_time() + 0.05\n    \
         while time.process_time() < end or len(v) == {endless}: pass\n    return len(v)"
    )
}

#[test]
fn a_slow_solution_skips_ahead_and_the_wait_is_announced() {
    let Some(python) = python() else { return };
    let run = python.run(&sums(1..=30, 250), &slow(30)).gives("time-limit").says("3 smaller cases passed");
    assert_eq!(run.failure()["case"], "30");
    assert_eq!(run.stderr.matches("waiting to see if it exceeds the time limit of 1s").count(), 1);
    assert_eq!(run.json()["notices"], serde_json::json!([]));
}

#[test]
fn skipping_ahead_in_vain_leaves_no_case_out() {
    let Some(python) = python() else { return };
    assert_eq!(python.run(&sums(1..=12, 250), &slow(0)).exits(0).result()["passed"], 12);
    let run = python.run(&sums(1..=14, 250), &slow(5)).gives("time-limit").says("Every smaller case passed (4)");
    assert_eq!(run.failure()["case"], "5");
}

#[test]
fn a_screen_is_told_when_the_small_cases_pass() {
    let Some(python) = python() else { return };
    for (answer, is_told) in [("len(v)", true), ("0", false)] {
        let workspace = python.workspace(&sums([1, 2001, 2002], 1000), &format!("def addUp(v): return {answer}"));
        let run = Run::of(workspace.command(&["test", "--generate", "0"]).env("KATA_SCREEN_WIDTH", "80"));
        assert_eq!(run.stderr.contains("small cases pass"), is_told, "{}", run.all());
    }
}

#[test]
fn a_shortcut_is_built_for_the_second_source_and_not_for_the_first() {
    let workspace = RUST.workspace(SUM, "fn add_up(v: Vec<i32>) -> i32 { v[0] + v[1] }");
    let drivers_after_a_run = || {
        Run::of(workspace.command(&["test", "--generate", "0"]).env("KATA_CACHE_DIR", "cache")).exits(0);
        let files = WalkDir::new(workspace.path().join("cache")).into_iter().flatten();
        files.filter(|file| file.file_name() == "libkata_driver.rlib").count()
    };
    assert_eq!([drivers_after_a_run(), drivers_after_a_run()], [1, 1]);
    workspace.write("solutions/k/mine.rs", "fn add_up(v: Vec<i32>) -> i32 { v[1] + v[0] }");
    assert_eq!(drivers_after_a_run(), 2);
}

#[test]
fn a_resident_compiler_keeps_nothing_of_one_file_for_the_next() {
    let Some(java) = java() else { return };
    let solution = "class Solution {\n  int addUp(int[] v) { return Helper.sum(v); }\n}\n";
    let helper = "class Helper { static int sum(int[] v) { return v[0] + v[1]; } }";
    let workspace = java.workspace(SUM, solution);
    // The first goes without the resident compiler. No file is in the cache, for each names this folder.
    for name in ["a", "b", "z"] {
        let comment = format!("// {name} {}", workspace.path().display());
        workspace.write(&format!("solutions/k/{name}.java"), format!("{solution}{helper}{comment}"));
    }
    let report = workspace.test(&["--generate", "0", "--jobs", "1"]).says("symbol:   variable Helper").json();
    let verdicts = Vec::from_iter(report["results"].as_array().unwrap().iter().map(|result| &result["verdict"]));
    assert_eq!(verdicts, ["accepted", "accepted", "compile-error", "accepted"]);
    assert_eq!(report["results"][2]["line"], 2);
}

#[test]
fn start_prepares_the_language_only_for_someone_at_a_terminal() {
    needs!("python3");
    let workspace = Workspace::new();
    let (cache, mut start) = (workspace.path().join("cache"), workspace.command(&["start", "1", "--lang", "python"]));
    Run::of(start.env("KATA_CACHE_DIR", &cache)).exits(0);
    assert!(!cache.exists());
    Terminal::run(start).shows("Go on in").exits(0);
    let began = Instant::now();
    while !has_file(&cache, "kata_solution.py") {
        assert!(began.elapsed() < Duration::from_secs(180), "the driver was never built");
        thread::sleep(Duration::from_millis(50));
    }
}
