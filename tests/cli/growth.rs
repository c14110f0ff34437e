//! The warning for a right solution whose time grows faster than the kata's target.

use serde_json::json;

use crate::fixture::{Workspace, needs};

const KATA: &str = "title = 'Total'\ntarget = 'O(n) time'\ngenerate.count = 60\n\
    function = { name = 'total', returns = 'int', param = [{ name = 'a', type = 'int[]', len = [0, 3000], range = [0, 9] }] }\n\
    case = [{ input.a = [1, 2], expect = 3 }]";
const QUADRATIC: &str = "def total(a):\n    return sum(a[i] + 0 * sum(a) for i in range(len(a)))\n";

#[test]
fn a_quadratic_solution_is_accepted_with_a_warning_after_a_whole_run() {
    needs!("python3");
    let workspace = Workspace::new()
        .with("katas/total/kata.toml", KATA)
        .with("solutions/total/reference.py", "def total(a):\n    return sum(a)\n")
        .with("total.py", QUADRATIC);
    let run = workspace.test(&["total.py"]).exits(0).gives("accepted");
    run.says("quadratic").says("O(n²), but the target is O(n).").says("kata growth total.py");
    for few in [&["--case", "generated"][..], &["--generate", "0"], &["--examples"]] {
        assert_eq!(workspace.test(&[&["total.py"], few].concat()).exits(0).result()["warnings"], json!([]));
    }
}
