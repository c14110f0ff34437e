//! A run that was green before a language existed stays green where its toolchain is missing.

use crate::fixture::{Run, Workspace};
use crate::languages::{RUST, SUM};

const RIGHT: &str = "fn max_profit(prices: Vec<i32>) -> i32 {
    let (mut low, mut best) = (i32::MAX, 0);
    for price in prices { low = low.min(price); best = best.max(price - low); }
    best
}";
const ID: &str = "best-time-to-buy-and-sell-stock";

fn without_toolchains(workspace: &Workspace, args: &[&str]) -> Run {
    let args = [&["test", "--generate", "0", "--format", "json"], args].concat();
    Run::of(workspace.command(&args).env("KATA_GO", "no-such-go").env("KATA_NODE", "no-such-node"))
}

#[test]
fn files_met_in_a_walk_are_counted_and_named() {
    let files = ["121/a.go", "121/Solution.go", "121/Solution.ts", "121.d.ts", "121_test.go"];
    let workspace = Workspace::new().with("mine/121.rs", RIGHT);
    files.iter().for_each(|file| workspace.write(&format!("mine/{file}"), "func maxProfit(p []int) int { return 0 }"));
    let report = without_toolchains(&workspace, &["mine"]).exits(0).gives("accepted").json();
    let notices: Vec<_> = report["notices"].as_array().unwrap().iter().flat_map(|notice| notice.as_str()).collect();
    let firsts: Vec<_> = notices.iter().flat_map(|notice| notice.lines().next()).collect();
    let expected = [
        "2 files are unsupported here, and not tested: mine/121/Solution.go, mine/121/a.go",
        "1 file is unsupported here, and not tested: mine/121/Solution.ts",
    ];
    assert_eq!((firsts, &report["unrecognised"]), (expected.to_vec(), &0.into()));
    assert!(notices[0].contains("KATA_GO"));
}

#[test]
fn under_solutions_they_are_skipped_and_need_no_kata() {
    let workspace =
        Workspace::new().with(&format!("solutions/{ID}/mine.rs"), RIGHT).with("solutions/jest.config.ts", "");
    workspace.write(&format!("solutions/{ID}/mine.go"), "");
    without_toolchains(&workspace, &[]).exits(0).says("\"skipped\"").says("solutions/jest.config.ts");
}

#[test]
fn a_file_or_language_that_was_asked_for_must_run() {
    let workspace = Workspace::new().with("mine/121.rs", RIGHT).with("mine/121.go", "").with("only/121.go", "");
    for args in [&["mine", "mine/121.go"][..], &["mine", "--lang", "go"], &["only"]] {
        without_toolchains(&workspace, args).exits(2).says("KATA_GO");
    }
}

#[test]
fn a_reference_that_cannot_run_leaves_the_written_cases() {
    let workspace =
        RUST.workspace(SUM, "fn add_up(v: Vec<i32>) -> i32 { v[0] + v[1] }").with("solutions/k/reference.go", "");
    let mut command = workspace.command(&["test"]);
    Run::of(command.env("KATA_GO", "no-such-go")).exits(0).says("2 written cases only").says("KATA_GO");
}
