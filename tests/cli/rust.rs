//! Rust solutions in the shapes that people keep them, and what is said when one cannot run.

use serde_json::json;

use crate::languages::RUST;

/// A kata for `solve`. Each parameter is `name: type`, then any further keys after commas.
fn kata(params: &[&str], returns: &str, rest: &str) -> String {
    let returns = if returns.is_empty() { String::new() } else { format!("returns = '{returns}'") };
    let mut toml = format!("title = 'T'\n[function]\nname = 'solveIt'\n{returns}\n");
    for param in params {
        let (name, keys) = param.split_once(": ").unwrap();
        let (ty, keys) = keys.split_once(", ").unwrap_or((keys, ""));
        toml += &format!("[[function.param]]\nname = '{name}'\ntype = '{ty}'\n{keys}\n");
    }
    toml + rest
}

fn case(input: &str, expect: &str) -> String {
    format!("[[case]]\ninput = {{ {input} }}\nexpect = {expect}\n")
}

fn sum() -> String {
    kata(&["nums: int[]"], "int", &case("nums = [1, 2]", "3"))
}

#[test]
fn the_function_is_found_wherever_it_is_kept() {
    RUST.accepts(
        &sum(),
        &[
            "impl Solution { pub fn solve_it(v: Vec<i32>) -> i32 { v[0] + v[1] } } // no final newline",
            "pub struct Solution {}\r\nimpl Solution { fn solveIt(&self, v: Vec<i32>) -> i32 { v[0] + v[1] } }\r\n",
            "\u{feff}fn solve_it(v: Vec<i32>) -> i32 { v[0] + v[1] }\nfn main() { panic!() }\n/** Usage. */",
            "struct A(i32); impl A { fn new() -> A { A(1) } fn solve_it(&mut self, v: Vec<i32>) -> i32 { v[1] + self.0 } }",
            "mod a { mod b { struct S; impl S { fn solve_it(v: Vec<i32>) -> i32 { 3 } } } }",
            "fn solve_it() {} impl super::Solution { fn solve_it(v: Vec<i32>) -> i32 { fn solve_it() {} 3 } }",
            "#[test] fn solve_it() {} #[cfg(test)] mod tests { struct Solution; } \
             trait T { fn solve_it(v: Vec<i32>) -> i32; } impl T for Solution { fn solve_it(v: Vec<i32>) -> i32 { 3 } }",
        ],
    );
}

#[test]
fn a_file_from_a_repository_runs_without_its_neighbours() {
    let source = "//! Notes.\n#![deny(warnings)]\n#[macro_use]\nmod util;\nuse super::*;\nuse crate::Solution;
        use crate::util::tree::{to_tree, TreeNode};\nuse leetcode_prelude::ListNode;\nuse std::collections::*;
        enum Side { Left }\nuse crate::Side::*;\n#[cfg(test)]\nuse crate::check;
        impl Solution { fn solve_it(v: Vec<i32>) -> i32 {
            let _ = (Left, crate::util::TreeNode::new(1), ListNode::new(1), HashMap::<u8, u8>::new(), Reverse(1));
            max(v[0], 3)
        } }";
    RUST.accepts(&sum(), &[source]);
}

#[test]
fn what_a_release_build_of_either_edition_takes_is_taken() {
    RUST.accepts(
        &sum(),
        &[
            "fn solve_it(v: Vec<i32>) -> i32 { let gen = 3; gen }",
            "fn solve_it(v: Vec<i32>) -> i32 { if let [a, b] = v[..] && a < b { a + b } else { 0 } }",
            "fn solve_it(v: Vec<i32>) -> i32 { debug_assert!(false); let all: i32 = 0xffffffff; 3 & all }",
        ],
    );
}

#[test]
fn arguments_become_whatever_is_declared() {
    let kata = kata(
        &["a: int[][]", "b: string[]", "c: char[][]", "d: string"],
        "long[]",
        &case(r#"a = [[1, 2]], b = ["é"], c = [["x"]], d = "abc""#, "[2, 3]"),
    );
    RUST.accepts(
        &kata,
        &[
            "fn solve_it(a: &[[usize; 2]], b: Vec<&str>, c: &mut Vec<Vec<char>>, d: &str) -> (usize, usize) {
                (a[0][1] * b[0].len() / 2, d.len() * c.len()) }",
            "fn solve_it<'a, T: AsRef<str>>(a: Vec<(i64, u32)>, b: &'a [T], c: &[Vec<u8>], d: impl Into<String>) -> [i64; 2] {
                [a[0].0 * b[0].as_ref().len() as i64, d.into().len() as i64] }",
        ],
    );
}

#[test]
fn a_uint32_is_an_i32_by_its_bits() {
    let kata = kata(&["n: uint32"], "uint32", &case("n = 4294967293", "3221225471"));
    RUST.accepts(
        &kata,
        &["fn solve_it(n: i32) -> i32 { n.reverse_bits() }", "fn solve_it(n: u32) -> u32 { n.reverse_bits() }"],
    );
}

#[test]
fn an_input_that_the_declared_type_cannot_hold_is_not_cut_to_fit() {
    let kata = kata(&["n: int"], "int", &case("n = -1", "-1"));
    RUST.run(&kata, "fn solve_it(n: usize) -> i32 { n as i32 }")
        .gives("runtime-error")
        .says("-1 does not fit the declared `usize`");
}

#[test]
fn text_and_numbers_come_back_intact() {
    let text = r#""\"\\é😀\n\u0001]}[""#;
    RUST.accepts(
        &kata(&["s: string"], "string", &case(&format!("s = {text}"), text)),
        &["fn solve_it(s: &str) -> &str { s }"],
    );
    let floats = kata(&["x: float[]"], "float[]", &case("x = [1e300, -2, 1e-9]", "[1e300, -2, 1e-9]"));
    RUST.accepts(&floats, &["fn solve_it(x: Vec<f64>) -> Vec<f64> { x }"]);
    RUST.run(&floats, "fn solve_it(x: Vec<f64>) -> Vec<f64> { vec![f64::NAN] }").gives("wrong-answer").says("NaN");
}

#[test]
fn an_in_place_result_is_read_from_its_argument() {
    let judge = "[judge]\nresult = 'v'\n";
    let array = kata(&["v: int[]"], "", &(judge.to_owned() + &case("v = [2, 1]", "[1, 2]")));
    RUST.accepts(&array, &["fn solve_it(v: &mut Vec<i32>) { v.sort() }", "fn solve_it(v: &mut [i64]) { v.sort() }"]);
    RUST.refuses(&array, "fn solve_it(mut v: Vec<i32>) { v.sort() }").says("must take `v` as `&mut`");
    let tree = kata(&["v: TreeNode"], "", &(judge.to_owned() + &case("v = [1, 2]", "[1]")));
    RUST.accepts(&tree, &["fn solve_it(v: Option<Rc<RefCell<TreeNode>>>) { v.unwrap().borrow_mut().left = None; }"]);
}

#[test]
fn a_node_type_may_be_extended_or_brought_along() {
    let kata = kata(&["lists: ListNode[]"], "ListNode", &case("lists = [[1, 2], [], [3, 4]]", "[3, 4]"));
    let function = "fn solve_it(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>>";
    RUST.accepts(
        &kata,
        &[
            &format!(
                "impl Ord for ListNode {{ fn cmp(&self, other: &Self) -> Ordering {{ self.val.cmp(&other.val) }} }}
                impl PartialOrd for ListNode {{ fn partial_cmp(&self, o: &Self) -> Option<Ordering> {{ Some(self.cmp(o)) }} }}
                {function} {{ lists.into_iter().max()? }}"
            ),
            &format!("struct ListNode {{ val: i32, next: Option<Box<Self>> }} {function} {{ lists.into_iter().last()? }}"),
        ],
    );
    RUST.refuses(&kata, &format!("struct ListNode {{ value: i32 }} {function} {{ None }}")).says("own `ListNode`");
}

#[test]
fn a_returned_tree_may_share_subtrees_but_hold_no_cycle() {
    let kata = kata(&["a: TreeNode"], "TreeNode", &case("a = [1, 2]", "[1, 2, 2]"));
    let with_right = |right| {
        format!(
            "type T = Option<Rc<RefCell<TreeNode>>>;
            fn solve_it(a: T) -> T {{ let a = a?; let right = {right}; a.borrow_mut().right = right; Some(a) }}"
        )
    };
    RUST.accepts(&kata, &[&with_right("a.borrow().left.clone()")]);
    RUST.run(&kata, &with_right("Some(a.clone())")).gives("wrong-answer").says("a tree with a cycle");
}

#[test]
fn a_solution_is_the_only_owner_of_its_tree() {
    let source = "fn solve_it(a: Rc<RefCell<TreeNode>>) -> i32 { Rc::try_unwrap(a).unwrap().into_inner().val }";
    RUST.accepts(&kata(&["a: TreeNode"], "int", &case("a = [7]", "7")), &[source]);
}

#[test]
fn a_list_with_a_cycle_is_made_of_shared_nodes() {
    let cases = case("head = [5, 6], pos = 1", "6") + &case("head = [5, 6], pos = 0", "5");
    let kata = kata(
        &["head: ListNode", "pos: int, cycle_of = 'head'"],
        "ListNode",
        &format!("[judge]\nnode_of = 'head'\n{cases}"),
    );
    let function = "type L = Option<Rc<RefCell<ListNode>>>; fn solve_it(head: L) -> L";
    RUST.accepts(&kata, &[&format!("{function} {{ head?.borrow().next.clone()?.borrow().next.clone() }}")]);
    let forged = format!("{function} {{ Some(Rc::new(RefCell::new(ListNode::new(6)))) }}");
    RUST.run(&kata, &forged).gives("wrong-answer").says("a node that is not in the input");
}

#[test]
fn a_copy_of_a_graph_shares_no_node_with_it() {
    let cases = case("g = [[2], [1]]", "[[2], [1]]") + &case("g = []", "[]");
    let kata = kata(&["g: GraphNode"], "GraphNode", &format!("[judge]\ncopy_of = 'g'\n{cases}"));
    let function = "type G = Option<Rc<RefCell<Node>>>; fn solve_it(g: G) -> G";
    let copy = "g?; let [a, b] = [1, 2].map(|val| Rc::new(RefCell::new(Node::new(val))));
        a.borrow_mut().neighbors.push(b.clone()); b.borrow_mut().neighbors.push(a.clone());";
    RUST.accepts(&kata, &[&format!("{function} {{ {copy} Some(a) }}")]);
    RUST.run(&kata, &format!("{function} {{ g }}")).gives("wrong-answer").says("shares a node");
    RUST.run(&kata, &format!("{function} {{ {copy} Some(b) }}")).gives("wrong-answer").says("other than node 1");
}

const PEAK: &str = r#"
title = "Peak"
class.name = "Peak"
class.param = [{ name = "start", type = "int[]" }]
class.method = [{ name = "addOne", param = [{ name = "n", type = "int" }] }, { name = "max", returns = "int" }]
[[case]]
input = { calls = ["Peak", "max", "addOne", "max"], args = '[[[1]],[],[4],[]]' }
expect = '[null,1,null,4]'
"#;

#[test]
fn a_class_is_called_in_order_under_any_name() {
    let class = "#[derive(PartialEq, Eq, PartialOrd, Ord)] struct Peak(Vec<i32>);
        impl Peak { fn new(start: Vec<i32>) -> Self { Peak(start) }
        fn add_one(&mut self, n: i32) { self.0.push(n) }
        fn max(&self) -> i32 { *self.0.iter().max().unwrap() } }";
    RUST.accepts(PEAK, &[class, &class.replace("Peak", "Other")]);
    RUST.refuses(PEAK, &class.replace("add_one", "push"))
        .says("no method `addOne`")
        .says("fn add_one(&mut self, n: i32)");
}

#[test]
fn a_round_trip_decodes_with_another_object() {
    let kata = "title = 'T'
        round_trip = { class = 'Codec', encode = 'encode', decode = 'decode', param = { name = 'v', type = 'string[]' } }
        [[case]]\ninput = { v = ['a', 'b'] }";
    let codec = |encode, decode| {
        format!(
            "struct Codec(Vec<String>); impl Codec {{ fn new() -> Self {{ Codec(vec![]) }}
            fn encode(&mut self, v: Vec<String>) -> String {{ {encode} }}
            fn decode(&self, s: &str) -> Vec<String> {{ {decode} }} }}"
        )
    };
    RUST.accepts(kata, &[&codec("v.join(\",\")", "s.split(',').map(String::from).collect()")]);
    RUST.run(kata, &codec("self.0 = v; String::new()", "self.0.clone()")).gives("wrong-answer");
}

#[test]
fn a_compile_error_shows_the_users_lines_alone() {
    RUST.refuses(&sum(), "fn solve_it(v: Vec<i32>) -> i32 {\n let unused = 1;\n v.push(1, 2);\n ListNode::new() }")
        .says("mine.rs:3")
        .says("mine.rs:4");
    let source = "impl Solution { fn solve_it(v: Vec<i32>) -> i32 { Self::g(); TreeNode::new(1).len() } }";
    RUST.refuses(&sum(), source).says("struct `Solution`").says("struct `TreeNode`");
    RUST.refuses(&sum(), "impl Solution {\n fn solve_it(v: Vec<i32>) -> i32 { 3 }\n").says("unclosed delimiter");
    RUST.refuses(&sum(), "fn solve_it(v: Vec<i32>) -> i32 { 3 }\nstruct").says("mine.rs:2");
    RUST.refuses(&sum(), "fn solve_it(v: Vec<i32>) -> i32 { 3 }\n/* notes").says("unterminated block comment");
    RUST.refuses(&sum(), "use regex::Regex;\nfn solve_it(v: Vec<i32>) -> i32 { 3 }")
        .says("the crate `regex` is not available");
    RUST.refuses(&sum(), "use crate::math::gcd;\nfn solve_it(v: Vec<i32>) -> i32 { gcd(v) }")
        .says("line 1 imports from another file");
}

#[test]
fn a_function_that_cannot_be_called_gets_the_cause_and_the_signature() {
    for (source, cause) in [
        ("fn other() {} // fn solve_it", "no function is named `solveIt`"),
        ("fn solve_it(v: Vec<i32>, n: usize) -> i32 { 3 }", "takes 2 parameters, but is given 1"),
        ("fn solve_it(v: Vec<String>) -> i32 { 3 }", "cannot be called with the kata's types"),
    ] {
        RUST.refuses(&sum(), source).says(cause).says("pub fn solve_it(nums: Vec<i32>) -> i32");
    }
}

#[test]
fn a_panic_names_the_users_line_and_costs_one_case() {
    let kata = sum() + &case("nums = []", "0");
    for failing in
        ["v[9]", "Vec::<i32>::with_capacity(usize::MAX - v.len()).len() as i32", "i32::MIN / (v.len() as i32 - 1)"]
    {
        let source = format!("fn solve_it(v: Vec<i32>) -> i32 {{\n if v.len() == 2 {{ return 3; }}\n {failing}\n}}");
        let run = RUST.run(&kata, &source).gives("runtime-error").never_says("library/");
        assert_eq!(run.failure()["trace"][0]["line"], 3, "{failing}");
        assert_eq!(run.result()["passed"], 1);
    }
}

#[test]
fn overflow_is_judged_by_its_wrapped_answer() {
    let source = "fn solve_it(v: Vec<i32>) -> i32 {\n v.iter().sum()\n}";
    let summing = |expect| kata(&["nums: int[]"], "int", &case("nums = [2147483647, 1, -1]", expect));
    RUST.run(&summing("2147483647"), source).gives("accepted").says("overflow");
    RUST.run(&summing("0"), source).gives("wrong-answer").says("mine.rs:2");
}

#[test]
fn deep_recursion_passes_and_endless_recursion_overflows_the_stack() {
    let kata = kata(&["n: int"], "int", &(case("n = 200000", "200000") + &case("n = -1", "0")));
    let source = "fn solve_it(n: i32) -> i32 { if n == 0 { 0 } else { std::hint::black_box(solve_it(n - 1)) + 1 } }";
    let run = RUST.run(&kata, source).gives("runtime-error").says("stack overflow");
    assert_eq!((&run.result()["passed"], &run.failure()["printed"]), (&json!(1), &json!("")));
}

#[test]
fn an_overflow_inside_std_at_the_bottom_of_a_deep_recursion_costs_no_memory() {
    let kata = kata(&["n: int"], "int", &("[limits]\nmemory_mb = 100\n".to_owned() + &case("n = 200000", "200000")));
    let source = "use std::hint::black_box;
        fn solve_it(n: i32) -> i32 { if n == 0 { black_box(i32::MIN).abs() & 0 } else { black_box(solve_it(n - 1)) + 1 } }";
    RUST.accepts(&kata, &[source]);
}

#[test]
fn prints_are_kept_in_order() {
    let source =
        r#"fn solve_it(v: Vec<i32>) -> i32 { print!("{v:?}"); eprint!("!"); println!(); println!("{}", 1); 0 }"#;
    assert_eq!(RUST.run(&sum(), source).failure()["printed"], "[1, 2]!\n1\n");
}
