//! Which signature each language's stubs give.

use heck::ToSnakeCase;

use super::Stub;
use crate::language;
use crate::model::{Function, Lang, Param, Returns, Signature, Source};
use crate::workspace::Workspace;

fn outline(signature: &Signature) -> String {
    let params = |params: &[Param]| {
        let passed = params.iter().filter(|param| param.is_passed());
        passed.map(|param| format!("{}: {}", param.name.to_snake_case(), param.ty)).collect::<Vec<_>>().join(", ")
    };
    let function = |function: &Function| {
        let result = match (&function.returns, function.declared_return()) {
            (Returns::Argument(index), _) => format!(" changes {index}"),
            (_, ty) => ty.map(|ty| format!(" {ty}")).unwrap_or_default(),
        };
        format!("{}({}){result}", function.name.to_snake_case(), params(&function.params))
    };
    match signature {
        Signature::Function(own) => function(own),
        Signature::Class(class) => {
            let methods: String =
                class.methods.iter().map(|method| format!("; {}", function(&method.function))).collect();
            format!("{}({}){methods}", class.name, params(&class.params))
        }
        Signature::RoundTrip(trip) => format!("{} {} {} {}", trip.class, trip.encode, trip.decode, trip.param.ty),
    }
}

fn read(lang: Lang, text: &str) -> String {
    let stub = Stub::read(&Source { path: "stub".to_owned(), lang, text: text.into() });
    stub.map_or_else(|problem| problem.message, |stub| outline(&stub.signature))
}

#[test]
fn a_starter_reads_back_as_its_own_signature() {
    let empty = tempfile::tempdir().unwrap();
    crate::workspace::use_catalogue(crate::Catalogue::Checkout(concat!(env!("CARGO_MANIFEST_DIR"), "/..")), "[]");
    let workspace = Workspace::find(Some(empty.path())).unwrap();
    assert!(!workspace.ids().is_empty());
    for id in workspace.ids() {
        let signature = &workspace.kata(&id).unwrap().signature;
        for lang in Lang::ALL {
            // A language may have one word for several types.
            let spelling = |ty: &str| {
                let returns = Returns::Value(ty.parse().unwrap());
                language::of(lang).starter(&Signature::Function(Function { name: "f".into(), params: vec![], returns }))
            };
            let alike = [("uint32", "int"), ("long", "int"), ("float", "int"), ("char", "string")];
            let merged: Vec<_> = alike.into_iter().filter(|(one, other)| spelling(one) == spelling(other)).collect();
            let spelt = |outline: String| {
                let outline = merged.iter().fold(outline, |outline, (from, to)| outline.replace(from, to));
                if lang == Lang::Java { outline } else { outline.replace("list<", "").replace('>', "[]") }
            };
            let starter = language::of(lang).starter(signature);
            assert_eq!(spelt(read(lang, &starter)), spelt(outline(signature)), "{starter}");
        }
    }
}

#[test]
fn the_definition_of_a_node_is_not_the_signature() {
    for (lang, text) in [
        (
            Lang::Rust,
            "// impl ListNode {\n//   fn new(val: i32) -> Self {\n// }}\nuse std::rc::Rc;\nimpl Solution {\n pub fn weave(mut heads: Vec<Option<Box<ListNode>>>, max_k: i32) -> Option<Rc<RefCell<TreeNode>>> {\n\n }\n}",
        ),
        (
            Lang::Cpp,
            "/**\n * struct ListNode { ListNode(int x) : val(x) {} };\n */\n#include <vector>\nclass Solution {\n void help() {}\npublic:\n TreeNode *weave(const std::vector<ListNode*>& heads, int maxK) {\n\n }\n};",
        ),
        (
            Lang::Java,
            "class ListNode { ListNode(int x) {} }\nclass Solution {\n int[] memo = new int[] {1};\n public TreeNode weave(ListNode heads[], int maxK) {\n\n }\n private int help() { return 1; }\n}",
        ),
        (
            Lang::JavaScript,
            "/**\n * function ListNode(val) { this.val = val }\n */\n/**\n * @param {ListNode[]} heads\n * @param {number} maxK\n * @return {TreeNode}\n */\nvar weave = function(heads, maxK) {\n\n};",
        ),
        (
            Lang::Go,
            "/**\n * type ListNode struct {\n */\nfunc weave(heads []*ListNode, maxK int) (root *TreeNode) {\n\n}",
        ),
        (
            Lang::TypeScript,
            "/**\n * class ListNode {\n */\nfunction weave(heads: (ListNode | null)[], maxK: number): TreeNode | null {\n\n};",
        ),
        (
            Lang::Python,
            "# class ListNode:\n#     def __init__(self, val=0):\nclass Solution:\n    def weave(self, heads: List[Optional[ListNode]],\n      maxK: int) -> 'TreeNode | None':\n        def inner(x): pass",
        ),
        (
            Lang::Python,
            "class Solution(object):\r\n    def weave(self, heads, maxK):\r\n        \"\"\"\r\n        :type heads: List[ListNode]\r\n        :type maxK: int\r\n        :rtype: TreeNode\r\n        \"\"\"",
        ),
    ] {
        assert_eq!(read(lang, text), "weave(heads: ListNode[], max_k: int) TreeNode", "{text}");
    }
}

#[test]
fn a_void_function_changes_the_argument_that_its_stub_points_at() {
    for (lang, text) in [
        (Lang::Rust, "impl Solution { pub fn pour(a: Vec<i32>, b: &mut Vec<i32>) {} }"),
        (
            Lang::Python,
            "class Solution:\n  def pour(self, a: list[int], b: list[int]) -> None:\n    \"\"\"modify b in-place\"\"\"",
        ),
        (
            Lang::JavaScript,
            "/** @param {number[]} a\n @param {number[]} b\n @return {void} modify b in-place */\nconst pour = (a, b) => {};",
        ),
    ] {
        assert_eq!(read(lang, text), "pour(a: int[], b: int[]) changes 1");
    }
}

#[test]
fn a_solution_with_a_constructor_is_a_class() {
    let text = "class Solution { public Solution(long[] w) {} public double pick() {} }";
    assert_eq!(read(Lang::Java, text), "Solution(w: long[]); pick() float");
}

#[test]
fn a_stub_that_no_kata_can_stand_for_says_why() {
    for (lang, text, words) in [
        (Lang::Java, "class Solution { public int f(Map<String, Integer> m) {} }", "`m` is a `Map<String,Integer>`"),
        (Lang::Java, "class Solution { public int f(Node root) {} }", "a `Node` whose definition is not in the stub"),
        (Lang::Cpp, "class Solution { public: int f() {} int g() {} };", "both `f` and `g`"),
        (Lang::Rust, "impl Solution { pub fn f(n: i32) {} }", "no argument to change"),
        (Lang::Rust, "impl Solution { pub fn f(n: Option<i32>) -> i32 {} }", "`n` is a `Option<i32>`"),
        (Lang::JavaScript, "var f = function(n) {};", "`n` has no type"),
        (Lang::Python, "", "no public function"),
    ] {
        assert!(read(lang, text).contains(words), "{}", read(lang, text));
    }
}
