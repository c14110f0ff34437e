//! What a page's constraints become in `kata.toml`, and what is left unread.

use super::Draft;
use crate::import::{Paste, Stub};
use crate::model::{Lang, Ordering, Source};
use crate::writing;

fn draft(params: &str, returns: &str, page: &str) -> Draft {
    let text = format!("class Solution:\n    def solve(self, {params}) -> {returns}:\n").into();
    let stub = Stub::read(&Source { path: String::new(), lang: Lang::Python, text }).unwrap();
    let mut draft = Draft::new(stub, Some(&Paste::new("page", page))).unwrap();
    draft.unread.retain(|note| !note.starts_with("no example"));
    draft
}

/// The parameters' keys on one line.
fn keys(draft: &Draft) -> String {
    let text = writing::definition(draft, "");
    let tables = text.split("\n\n").filter_map(|table| table.strip_prefix("[[function.param]]\nname = "));
    tables
        .map(|keys| keys.trim_end().replace('\n', " ").replace(" = ", "=").replace('"', ""))
        .collect::<Vec<_>>()
        .join("; ")
}

#[test]
fn the_usual_forms_are_read_whole() {
    for (params, lines, read) in [
        (
            "nums: List[int], k: int",
            "1 <= k <= nums.length <= 2 * 10^5\n-2^31 <= nums[i] <= 2^31 - 1\nAll the values of nums are unique.\nnums is sorted in ascending order.",
            "nums type=int[] len=[1, 200_000] range=[-2_147_483_648, 2_147_483_647] distinct=true sorted=true; k type=int range=[1, len(nums)]",
        ),
        (
            "grid: List[List[str]]",
            "m == grid.length\nn == grid[i].length\n1 ≤ m, n ≤ 10²\ngrid[i][j] is '-' or 'x'.",
            "grid type=char[][] len=[1, 100] inner_len=[1, 100] rectangular=true alphabet=x-",
        ),
        (
            "n: int, edges: List[List[int]]",
            "2 <= n <= 1,000\nedges.length == n - 1\nedges[i] = [ai, bi]\n0 <= ai, bi < n",
            "n type=int range=[2, 1000]; edges type=int[][] len=n - 1 inner_len=2 range=[0, n - 1]",
        ),
        (
            "a: List[int], b: List[int]",
            "n == a.length == b.length\n0 < n <= 9\na[i] is either 0, 1, or 2.\n1 <= b[i] <= n^2",
            "a type=int[] len=[1, 9] range=[0, 2]; b type=int[] len=len(a) range=[1, len(a)^2]",
        ),
        (
            "s: str, words: List[str]",
            "0 <= s.length, words.length, words[i].length <= 8\ns and words[i] consist of only lowercase English letters, digits and '+'.",
            "s type=string len=[0, 8] alphabet=a-z0-9+; words type=string[] len=[0, 8] inner_len=[0, 8] alphabet=a-z0-9+",
        ),
        (
            "root: Optional[TreeNode], big: int",
            "The number of nodes in the tree is in the range [0, 10^4].\n-5 <= Node.val <= 5\n0 <= big <= 10^12\nFollow up: is it fast?",
            "root type=TreeNode len=[0, 10_000] range=[-5, 5]; big type=long range=[0, 1_000_000_000_000]",
        ),
    ] {
        let draft = draft(params, "int", &format!("Constraints:\n{lines}"));
        assert_eq!((keys(&draft).as_str(), draft.unread), (read, Vec::new()));
    }
}

#[test]
fn relations_columns_and_promises_are_read() {
    for (params, lines, read) in [
        (
            "n: int, rows: List[List[int]]",
            "1 <= n <= 50\nn is even.\n1 <= rows.length <= n / 2\nrows[i] = [ai, bi, wi]\n0 <= ai < bi < n\n1 <= wi <= 9",
            "n type=int range=[1, 50] require=n % 2 == 0; rows type=int[][] len=[1, n / 2] inner_len=3 columns=[[0, n - 1], [0, n - 1], [1, 9]] column_order=[0] < [1]",
        ),
        (
            "edges: List[List[int]]",
            "edges.length == n - 1\n2 <= n <= 9\nedges[i] = [ai, bi]\n0 <= ai, bi < n\nThe input is generated such that edges represents a valid tree.",
            "edges type=int[][] len=[1, 8] inner_len=2 range=[0, len(edges)] edges=tree",
        ),
        (
            "g: List[List[int]]",
            "1 <= g.length, g[0].length <= 9\n1 <= g.length * g[0].length <= 20\ng[i][j] is 0 or 1.\ng[0][0] == 0\nThere is at least one 1 in g.",
            "g type=int[][] len=[1, 9] inner_len=[1, 9] max_total_len=20 rectangular=true range=[0, 1] first=0 includes=1",
        ),
        (
            "a: List[int], k: int",
            "1 <= a.length <= 9\n-5 <= a[i] <= 5\na[i] != 0\n1 <= k <= min(a.length, 4)",
            "a type=int[] len=[1, 9] range=[-5, 5] excludes=0; k type=int range=[1, min(len(a), 4)]",
        ),
        (
            "s: str, t: str",
            "1 <= s.length, t.length <= 9\nBoth strings consist of digits.\ns does not contain leading zeros.\nt is a permutation of s.",
            "s type=string len=[1, 9] alphabet=0-9 format=positive; t type=string len=[1, 9] alphabet=0-9 permutation_of=s",
        ),
    ] {
        let draft = draft(params, "int", &format!("Constraints:\n{lines}"));
        assert_eq!((keys(&draft).as_str(), draft.unread), (read, Vec::new()));
    }
}

#[test]
fn a_line_that_kata_toml_cannot_say_is_unread() {
    let known = "Constraints:\n1 <= n <= 50\n1 <= pairs.length <= 9\npairs[i].length == 2\n0 <= pairs[i][j] <= 9\n";
    for line in [
        "n is prime.",
        "1 <= pairs.length <= n!",
        "pairs[i][0] != i",
        "1 <= pairs[i][j] <= 3 for all i >= 1",
        "1 <= other <= 3",
        "All the values of pairs are unique.",
    ] {
        let unread = draft("n: int, pairs: List[List[int]]", "int", &format!("{known}{line}")).unread;
        assert_eq!(unread, [format!("not understood: {line}")]);
    }
}

#[test]
fn a_flattened_power_is_trusted_and_mentioned() {
    let draft = draft("s: List[int]", "int", "Constraints:\n100 <= s.length <= 5 * 104\n-231 <= s[i] <= 231 - 1");
    assert_eq!(keys(&draft), "s type=int[] len=[100, 50_000] range=[-2_147_483_648, 2_147_483_647]");
    assert_eq!(draft.remarks, ["copying loses exponents: took 104 as 10^4, 231 as 2^31"]);
    assert!(draft.unread.is_empty());
}

#[test]
fn a_number_stays_itself_where_only_that_fits_the_examples() {
    let draft = draft("n: int", "int", "Input: n = 200\nOutput: 1\nConstraints:\n105 <= n <= 300");
    assert_eq!((keys(&draft).as_str(), draft.remarks), ("n type=int range=[105, 300]", Vec::new()));
}

#[test]
fn a_power_is_read_or_doubted_however_it_was_flattened() {
    for (bound, read, doubt) in [
        ("10 4", "10_000", Some("took 10 4 as 10^4")),
        ("2 31 - 1", "2_147_483_647", Some("took 2 31 as 2^31")),
        ("2 8", "256", Some("took 2 8 as 2^8")),
        ("28", "28", Some("kept 28, which may be 2^8")),
        ("250", "250", Some("kept 250, which may be 2^50")),
        ("2 ** 8", "256", None),
        ("10 000", "10_000", None),
        ("2^8 + 26", "282", None),
        ("1024", "1024", None),
    ] {
        let draft = draft("n: int", "int", &format!("Constraints:\n0 <= n <= {bound}"));
        assert_eq!(keys(&draft), format!("n type=int range=[0, {read}]"));
        let note = doubt.map(|doubt| format!("copying loses exponents: {doubt}"));
        assert_eq!(draft.remarks, Vec::from_iter(note));
    }
}

#[test]
fn a_flattened_negative_power_is_no_subtraction() {
    let draft = draft("x: float", "int", "Constraints:\n10-5 <= x <= 9");
    assert_eq!(keys(&draft), "x type=float");
    assert!(draft.remarks[0].ends_with("took 10-5 as 10^-5") && !draft.unread.is_empty());
}

#[test]
fn a_promise_in_prose_and_a_missing_bound_are_unread() {
    let page = "Count them. You may assume there is exactly one solution.\nInput: n = 1\nOutput: 1\nExplanation: 2 is also a valid answer.";
    let draft = draft("n: int", "int", page);
    assert_eq!(
        draft.unread,
        ["`n` has no `range`", "a rule in the text: You may assume there is exactly one solution."]
    );
    assert!(draft.judging.several_answers && draft.remarks[0].ends_with("2 is also a valid answer."));
}

#[test]
fn examples_show_cycles_nodes_by_value_and_fractions() {
    let cyclic = draft("head: ListNode", "bool", "Input: head = [1,2], pos = 0\nOutput: true");
    assert_eq!((keys(&cyclic).as_str(), cyclic.cases.len()), ("head type=ListNode; pos type=int cycle_of=head", 1));
    let named = draft("root: TreeNode, p: TreeNode", "TreeNode", "Input: root = [1,null,2], p = 2\nOutput: 1");
    assert!(writing::definition(&named, "").contains("node_of = \"root\"\n\n[judge]\nnode_of = \"root\"\n"));
    assert_eq!(keys(&draft("x: int", "int", "Input: x = 2.5\nOutput: 1")), "x type=float");
}

#[test]
fn an_example_that_does_not_fit_is_listed_and_the_others_are_kept() {
    let draft = draft("n: int", "int", "Input: n = 70\nOutput: 1\nInput: n = 2\nOutput: 2\nConstraints:\n1 <= n <= 9");
    assert_eq!(draft.unread, ["example 1 is left out: `n` contains 70, outside the range 1 to 9"]);
    assert_eq!(draft.cases[0].name, "example 2");
}

#[test]
fn all_things_of_a_kind_come_in_any_order_unless_one_is_named() {
    let order = |page| draft("n: int", "List[int]", page).judging.order;
    assert_eq!(order("Given n, find all of its divisors."), Ordering::Any);
    assert_eq!(order("Given n, find all of its divisors in increasing order."), Ordering::Exact);
}
