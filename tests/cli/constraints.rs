//! A constraint checks cases, generates them, shrinks them and prints itself.

use serde_json::{Value, json};

use crate::fixture::{Workspace, needs};

/// A kata `k` of a function `solve`. Each parameter is its name, its type and its keys, with `; ` between them.
fn kata(params: &[&str], more: &str) -> Workspace {
    let param = |line: &&str| {
        let (name, rest) = line.split_once("; ").unwrap();
        let (ty, keys) = rest.split_once("; ").unwrap_or((rest, ""));
        format!("[[function.param]]\nname = '{name}'\ntype = '{ty}'\n{}\n", keys.replace("; ", "\n"))
    };
    let params: String = params.iter().map(param).collect();
    let definition = format!("title = 'K'\n[function]\nname = 'solve'\nreturns = 'int'\n{params}{more}\n");
    Workspace::new().with("katas/k/kata.toml", definition)
}

/// The input that is shown for a solution that is wrong when the Python expression holds.
fn smallest(workspace: Workspace, names: &str, is_wrong: &str) -> Value {
    let workspace = workspace
        .with("solutions/k/reference.py", format!("def solve({names}):\n    return 0\n"))
        .with("mine.py", format!("def solve({names}):\n    return int({is_wrong})\n"));
    workspace.test(&["mine.py", "--kata", "k"]).gives("wrong-answer").failure()["input"].clone()
}

const NODES: &str = "n; int; range = [1, 50]";

#[test]
fn each_constraint_refuses_an_illegal_case_and_prints_itself() {
    let edges = |kind: &str| format!("a; int[][]; range = [0, 'n - 1']; edges = '{kind}'");
    let table: [(&str, &str, &str, &str); 16] = [
        (
            "a; int[][]; columns = [[0, 'n'], [5, 9]]",
            "[[3, 4]]",
            "[1] must be in the range 5 to 9",
            "5 <= a[i][1] <= 9",
        ),
        ("a; int[][]; column_order = '[0] < [1]'", "[[1, 2], [2, 2]]", "at [1] has [2,2]", "a[i][0] < a[i][1]"),
        (&edges("simple"), "[[0, 1], [1, 0]]", "repeats an earlier edge", "an undirected graph"),
        (&edges("directed"), "[[0, 1], [1, 0], [2, 2]]", "joins a node to itself", "a directed graph"),
        (&edges("connected"), "[[0, 1]]", "no path joins nodes 1 and 2", "a connected undirected graph"),
        (&edges("tree"), "[[0, 1], [1, 2], [2, 0]]", "[2,0], which closes a cycle", "a describes a tree"),
        (&edges("dag"), "[[0, 1], [1, 2], [2, 0]]", "closes a cycle", "a directed acyclic graph"),
        ("a; int[][]; disjoint = true", "[[3, 5], [1, 3]]", "shares a point", "no two intervals in a overlap"),
        ("a; int[][]; sorted_rows = true", "[[3, 5], [1, 3]]", "sorted by their first", "sorted by a[i][0]"),
        ("a; int[]; rotated = true", "[2, 1, 3]", "no rotation of it", "and then rotated"),
        ("a; int[]; range = [1, 'n']; permutation = true", "[2, 1]", "each number from 1 to n", "exactly once"),
        ("a; int[]; parity = 'odd'", "[-1, 2]", "contains 2, which is not odd", "a[i] is odd"),
        ("a; int; multiple_of = 5", "7", "not a multiple of 5", "a is a multiple of 5"),
        ("a; int; require = 'a != n'", "3", "must meet the condition a != n", "a != n"),
        ("a; int[]; require = 'n * len(a) <= 5'", "[1, 2]", "n * len(a) <= 5", "n * a.length <= 5"),
        ("a; int[]; require = ['n > 0', 'len(a) % 2 == 0']", "[1]", "len(a) % 2 == 0", "a.length % 2 == 0"),
    ];
    for (param, illegal, refusal, statement) in table {
        let workspace = kata(&[NODES, param], "");
        workspace.kata(&["show", "k"]).exits(0).says(statement);
        workspace.write("katas/k/cases/a.toml", format!("[[case]]\ninput = {{ n = 3, a = {illegal} }}\nexpect = 0\n"));
        workspace.kata(&["check", "k"]).exits(2).says(refusal).says("cases/a.toml:2");
    }
}

#[test]
fn a_constraint_that_cannot_apply_is_refused_with_a_next_step() {
    for (param, refusal) in [
        ("a; int[]; edges = 'tree'", "`edges` does not apply to int[]"),
        ("a; int[][]; edges = 'tree'", "add a range"),
        ("a; int[][]; range = [0, 9]; edges = 'forest'", "`tree`"),
        ("a; int[][]; range = [0, 9]; columns = [[0, 1]]", "exclude each other"),
        ("a; int[][]; inner_len = 3; columns = [[0, 1]]", "remove `inner_len`"),
        ("a; int[][]; columns = []; disjoint = true", "a row has only 0"),
        ("a; int[][]; column_order = '[0] < [2]'", "a row has only 2"),
        ("a; int[][]; column_order = 'start < end'", "each side must be a column"),
        ("a; int[][]; inner_len = [1, 3]; disjoint = true", "rows of one length"),
        ("a; int[]; permutation = true", "needs a `range`"),
        ("a; int[]; permutation_of = 'n'", "an earlier int[]"),
        ("a; int; multiple_of = 0", "write a positive number"),
        ("a; int; require = '1 <= a <= n'", "more than one comparison"),
        ("a; int; require = 'a < m'", "use n, a, whole numbers"),
    ] {
        kata(&[NODES, param], "").kata(&["check", "k"]).exits(2).says(refusal);
    }
}

#[test]
fn a_failure_shrinks_within_the_constraints() {
    needs!("python3");
    let tree = kata(&[NODES, "a; int[][]; range = [1, 'n']; edges = 'tree'"], "");
    let shown = smallest(tree, "n, a", "any(sum(node in edge for edge in a) > 2 for node in range(n + 1))");
    assert_eq!((&shown["n"], shown["a"].as_array().unwrap().len()), (&json!(4), 3));
    let intervals = kata(&["a; int[][]; range = [0, 999]; disjoint = true; sorted_rows = true"], "");
    assert_eq!(smallest(intervals, "a", "len(a) > 2")["a"], json!([[0, 0], [1, 1], [2, 2]]));
    let rotated = kata(&["a; int[]; len = [1, 99]; distinct = true; rotated = true"], "");
    assert_eq!(smallest(rotated, "a", "len(a) > 2 and a[0] > a[1]")["a"].as_array().unwrap().len(), 3);
    let words = kata(&["s; string; len = [1, 99]", "t; string; permutation_of = 's'; require = 's != t'"], "");
    let shown = smallest(words, "s, t", "True");
    assert!([json!({"s": "ab", "t": "ba"}), json!({"s": "ba", "t": "ab"})].contains(&shown), "{shown}");
}

#[test]
fn an_input_whose_answer_is_out_of_range_is_neither_generated_nor_added() {
    needs!("python3");
    let workspace = kata(&["a; int[]; len = [1, 40]; range = [1, 99]"], "[judge]\nanswer_range = [1, 2147483647]")
        .with("solutions/k/reference.py", "def solve(a):\n    return math.prod(a)\n")
        .with("wraps.py", "def solve(a):\n    return math.prod(a) % 2**31\n")
        .with("short.py", "def solve(a):\n    return math.prod(a) % 2**24\n");
    workspace.test(&["wraps.py", "--kata", "k"]).gives("accepted");
    workspace.test(&["short.py", "--kata", "k"]).gives("wrong-answer");
    workspace.kata(&["add", "k", "a=[99,99,99,99,99]"]).exits(2).says("its answer is outside the range");
    workspace.kata(&["show", "k"]).says("1 <= the answer <= 2^31 - 1");
}

#[test]
fn a_kata_says_whether_its_build_decides_what_is_legal() {
    needs!("python3");
    let shown = |role: &str, is_wrong: &str| {
        let generate = format!("[generate]\n{role}\n[[generate.param]]\nname = 'half'\ntype = 'int[]'\nlen = [2, 9]");
        let workspace = kata(&["a; int[]"], &generate)
            .with("katas/k/rules.py", "def build(half):\n    return half + half\n")
            .with("solutions/k/reference.py", "def solve(a):\n    return 0\n")
            .with("mine.py", format!("def solve(a):\n    return int({is_wrong})\n"));
        workspace.test(&["mine.py", "--kata", "k"]).result()["failures"][0]["input"]["a"].clone()
    };
    assert_eq!(shown("", "len(a) > 0"), json!([0, 0, 0, 0]));
    assert_eq!(shown("build = 'always'", "len(a) > 0"), json!([0]));
    assert_eq!(shown("build = 'always'", "len(a) % 2"), Value::Null);
    assert_eq!(shown("build = 'steers'", "len(a) % 2"), json!([0]));
}

#[test]
fn every_input_of_a_small_domain_is_run() {
    needs!("python3");
    let workspace = kata(&["n; int; range = [0, 1000]"], "");
    assert_eq!(smallest(workspace, "n", "sum(map(int, str(n))) == 25 and n % 11 == 0"), json!({"n": 979}));
}
