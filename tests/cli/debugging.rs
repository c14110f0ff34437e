//! `kata debug`, alone and under each language's real debugger.

use crate::fixture::{Workspace, needs};
use crate::practice::{MINE, returning, started};
use crate::terminal::Terminal;

#[test]
fn one_case_runs_with_its_prints_and_gets_its_verdict() {
    needs!("python3");
    let workspace = started().with(MINE, returning("print('n is', n, '\\x1b[2J') or 2 * abs(n)"));
    let run = workspace.kata(&["debug", "--case", "small"]).exits(0);
    run.says("answer: 4\n\nn is 2 \\u001b[2J\n\n✓").never_says("-7");
    workspace.kata(&["debug", "--case", "below"]).exits(1).says("n is -7").says("wrong answer");
    workspace.kata(&["debug", "--case", "none such"]).exits(2).says("no case has");
    workspace.kata(&["test", MINE]).exits(1);
    workspace.kata(&["debug"]).exits(1).says("n is -1");
}

#[test]
fn prints_are_live_and_no_time_limit_ends_the_case() {
    needs!("python3");
    let busy = "import time\ndef double(n):\n    while time.process_time() < 0.5: pass\n    print('alive')\n    while True: time.sleep(1)";
    let workspace = started().with(MINE, busy);
    workspace.write("katas/double/kata.toml", workspace.read("katas/double/kata.toml") + "[limits]\ntime_ms = 10\n");
    let mut debug = Terminal::run(workspace.command(&["debug"]));
    assert!(debug.shows("alive").child.try_wait().unwrap().is_none());
}

#[test]
fn a_file_that_cannot_be_loaded_says_why() {
    needs!("python3");
    started().with(MINE, "def double(n:").kata(&["debug"]).exits(1).says("compile error").says("SyntaxError");
}

/// Stopped in a function that was given the tree `[41, 42]`.
fn debugger(file: &str, source: &str) -> (Terminal, Workspace) {
    let kata = "title = \"Top\"\n[function]\nname = \"topValue\"\nreturns = \"int\"\n\
        [[function.param]]\nname = \"root\"\ntype = \"TreeNode\"\n[[case]]\ninput = { root = [41, 42] }\nexpect = 41\n";
    let workspace = Workspace::new().with("katas/top/kata.toml", kata).with(&format!("solutions/top/{file}"), source);
    (Terminal::run(workspace.command(&["debug", "top", "--debugger"])), workspace)
}

#[test]
fn pdb_stops_in_the_function_with_its_tree_built() {
    needs!("python3");
    let (mut pdb, _workspace) =
        debugger("mine.py", "class Solution:\n    def topValue(self, root):\n        return root.val\n");
    pdb.shows("-> return root.val")
        .types("p root.left.val + 100\n")
        .shows("142")
        .types("c\n")
        .shows("accepted")
        .exits(0);
}

#[test]
fn gdb_stops_in_cpp() {
    needs!("gdb");
    needs!("g++");
    let (mut gdb, _workspace) = debugger("mine.cpp", "int topValue(TreeNode* root) {\n    return root->val;\n}\n");
    gdb.shows("return root->val").types("p root->left->val + 100\n").shows("= 142");
    gdb.types("c\n").shows("exited").types("q\n").shows("accepted").exits(0);
}

#[test]
fn gdb_stops_in_rust() {
    needs!("gdb");
    let source = "fn top_value(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {\n    root.unwrap().borrow().val\n}\n";
    let (mut gdb, _workspace) = debugger("mine.rs", source);
    gdb.shows("root.unwrap()").types("p root\n").shows("$1 = ").shows("Some");
    gdb.types("q\n").shows("stopped before it answered").exits(1);
}

#[test]
fn jdb_stops_in_java() {
    needs!("jdb");
    let source = "class Solution {\n    int topValue(TreeNode root) {\n        return root.val;\n    }\n}\n";
    let (mut jdb, _workspace) = debugger("mine.java", source);
    jdb.shows("return root.val")
        .types("print root.left.val\n")
        .shows("= 42")
        .types("cont\n")
        .shows("accepted")
        .exits(0);
}

#[test]
fn node_inspect_stops_in_javascript() {
    needs!("node");
    let (mut node, _workspace) = debugger("mine.js", "var topValue = function (root) {\n  return root.val;\n};\n");
    node.shows("return root.val").types("exec root.left.val + 100\n").shows("142");
    node.types("c\n").shows("accepted").exits(0);
}

#[test]
fn node_inspect_stops_in_typescript() {
    needs!("tsc");
    let source = "function topValue(root: TreeNode | null): number {\n  return root.val;\n}\n";
    let (mut node, _workspace) = debugger("mine.ts", source);
    node.shows("return root.val").types("exec root.left.val + 100\n").shows("142");
    node.types("c\n").shows("accepted").exits(0);
}

#[test]
fn delve_stops_in_go() {
    needs!("go");
    needs!("dlv");
    let (mut dlv, _workspace) = debugger("mine.go", "func topValue(root *TreeNode) int {\n\treturn root.Val\n}\n");
    dlv.shows("return root.Val").types("p root.Left.Val + 100\n").shows("142");
    dlv.types("c\n").shows("has exited").types("q\n").shows("accepted").exits(0);
}
