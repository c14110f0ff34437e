//! What each language's outline holds, and which definition a kata means.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Definition, Kind};
use crate::model::{Function, Interface, Lang, Param, Returns, Rule, Type};

fn max_depth() -> Interface {
    let params = vec![Param::new("root", Type::TreeNode)];
    Interface::Functions(vec![Function { name: "maxDepth".to_owned(), params, returns: Returns::Value(Type::Int) }])
}

/// Each class, and each function with its parameters.
fn listed(lang: Lang, source: &str) -> String {
    let entry = |found: &Definition<'_>| {
        let params = found.params.iter().map(|param| param.name.to_owned() + if param.is_optional { "?" } else { "" });
        match found.kind {
            Kind::Function => Some(format!("{}({})", found.path(), params.collect::<Vec<_>>().join(","))),
            kind => (kind == Kind::Class).then(|| found.path()),
        }
    };
    crate::of(lang).outline(source).definitions.iter().filter_map(entry).collect::<Vec<_>>().join(" ")
}

#[test]
fn rust_has_what_is_outside_function_bodies() {
    let source = "mod m { pub struct S<T>(T); impl<T> S<T> { pub const fn r#a(&self, b: Map<A, B>, mut c: fn(u8) -> u8) \
        { fn inner() {} } } } const F: fn() = || {}; macro_rules! x { () => { fn made() {} } } fn d() {}";
    assert_eq!(listed(Lang::Rust, source), "m::S m::S::a(b,c) d()");
}

#[test]
fn rust_lacks_what_a_cfg_leaves_out() {
    let off =
        ["feature = \"local\"", "test", "debug_assertions", "not(unix)", "any()", "all(target_env = \"x\", local)"];
    for predicate in off {
        let source = format!(
            "#[cfg({predicate})] #[derive(A)] pub struct S; #[cfg({predicate})] impl S {{ fn a() {{}} }} fn b() {{}}"
        );
        assert_eq!(listed(Lang::Rust, &source), "b()", "{predicate}");
        assert_eq!(listed(Lang::Rust, &format!("#[cfg(not({predicate}))] struct S;")), "S", "{predicate}");
    }
    assert_eq!(
        listed(Lang::Rust, "#[cfg_attr(unix, derive(A), cfg(test))] struct S; #[cfg_attr(test, cfg(test))] struct T;"),
        "T"
    );
    assert_eq!(listed(Lang::Rust, "#[test] fn a() {} #[cfg_attr(test, derive(A))] struct S;"), "S");
}

#[test]
fn cpp_has_no_call_macro_or_dead_branch() {
    let source = "#define F \\\n int a() {\nint x = 2 * b(1); int main(void) { int c(); }\n#if 0\nint d() {}\n#else\n\
        namespace n::m { template <class T = int> struct S final : B<T> { S(int e) : f{e}, g(e) {} ~S() {}\n\
        public: static function<int(int)> h(map<int, int>& i, int j = 0) const; }; }\n#endif\nstruct S* k() {}";
    assert_eq!(listed(Lang::Cpp, source), "main() n::m::S n::m::S::S(e) n::m::S::h(i,j?) k()");
}

#[test]
fn java_has_no_call_comment_or_anonymous_class() {
    let source = "import a.B; class C { Runnable r = new Runnable() { void run() {} }; static { d(); } /* int e() {} */ \
        @Ok(\"x\") public <T> int[] f(int g[], T... h) throws E { return i(g); } record R(int j) { int k() {} } }";
    assert_eq!(listed(Lang::Java, source), "C C::f(g,h?) C::R C::R::k()");
}

#[test]
fn javascript_has_every_form_of_function() {
    let source = "var a = function(p, q = [1, 2]) { function inner() {} }; export const b = ({ x, y }) => x, c = x => x\n\
        class D { e() { f(1); } g = (...h) => {} } // function i() {}\nconst j = (1 + 2) * 3; k(1); if (l) {}\n\
        var M = function() {}; M.prototype.n = function(o) {}; module.exports = { r() {} }; const s = { t: () => 1 }";
    assert_eq!(listed(Lang::JavaScript, source), "a(p,q?) b(}) c(x) D D::e() D::g(h?) M M::M() M::n(o) r() s::t()");
}

#[test]
fn python_has_nothing_from_a_function_a_string_or_the_main_block() {
    let source = "'''\nclass Node:\n'''\nclass A(dict):\n\tdef b (self, c: Dict[int, int],\nd=1 // 2) -> int:\n\t\tdef e(): pass\n\
        \t@staticmethod\n\tdef f(g, *h): pass\n# def i():\nj = lambda k: ''\ntry:\n  def l(): print(\nexcept: pass\n\
        def m(): pass\nif __name__ == '__main__':\n  def n(): pass";
    assert_eq!(listed(Lang::Python, source), "A A::b(c,d?) A::f(g,h?) j(k) l() m()");
}

#[test]
fn the_function_is_that_of_solution_else_the_free_one_and_a_helper_is_the_last_resort() {
    let nearest_last = [
        ("Solution::_maxDepth", "struct Solution { int _maxDepth(int) {} };"),
        ("a::Other::max_depth", "namespace a { struct Other { int max_depth(int) {} }; }"),
        ("maxDepth", "int maxDepth(int) {}"),
        ("Solution::maxDepth", "struct Solution { int max_depth(int) {} int maxDepth(int) {} int MaxDepth(int) {} };"),
    ];
    for (count, (path, _)) in (1..).zip(nearest_last) {
        let mut parts: Vec<&str> = nearest_last[..count].iter().map(|(_, text)| *text).collect();
        if count < nearest_last.len() {
            parts.reverse();
        }
        let source = parts.concat();
        assert_eq!(crate::of(Lang::Cpp).outline(&source).entry_points(&max_depth())[0].path(), path);
    }
}

#[test]
fn only_functions_of_the_top_level_are_rules() {
    for (lang, source) in [
        (
            Lang::Python,
            "def validate(n):\n  def check(): pass\nclass Tree:\n  def build(self): pass\ndef _explain(): pass",
        ),
        (Lang::Python, "class Solution:\n  def validate(self, n): pass\nclass Check: pass"),
        (
            Lang::Rust,
            "fn validate() { fn check() {} } struct Explain; impl Tree { fn build() {} } mod m { fn check() {} }",
        ),
        (Lang::Cpp, "struct Tree { void build() {} }; string validate() { auto check = [] {}; }"),
        (Lang::Java, "class Tree { void build() {} } class Rules { String validate() {} class A { void check() {} } }"),
        (Lang::Java, "class Mine { class Tree { void build() {} } String validate() {} }"),
        (Lang::JavaScript, "function validate() { const check = () => 1; } class Tree { build() {} }"),
    ] {
        let rules: Vec<_> = crate::of(lang).outline(source).rules(|_| 3).iter().map(|rule| rule.name()).collect();
        assert_eq!(rules, ["validate"], "{source}");
    }
}

#[test]
fn overloads_helpers_and_branches_are_no_approaches() {
    for (lang, source) in [
        (
            Lang::Java,
            "class Solution { int maxDepth(TreeNode a) {} int maxDepth(int a) {} } class B { int maxDepth() {} }",
        ),
        (Lang::Cpp, "int maxDepth(int); int maxDepth(int); int maxDepth(int a) {}"),
        (
            Lang::Cpp,
            "#ifdef A\nstruct Solution { int maxDepth() {} };\n#else\nstruct Solution { int maxDepth() {} };\n#endif",
        ),
        (Lang::Rust, "impl Solution { fn _max_depth() {} } impl Solution { fn max_depth() {} } fn max_depth() {}"),
        (Lang::Rust, "#[cfg(target_env = \"a\")] fn max_depth() {} #[cfg(not(target_env = \"a\"))] fn max_depth() {}"),
    ] {
        assert_eq!(crate::of(lang).warnings(source, &max_depth()), [""; 0], "{source}");
    }
}

#[test]
fn the_warning_names_what_is_judged_even_if_that_is_not_the_last() {
    for (lang, source) in [
        (Lang::Java, "class Solution { int maxDepth() {} }\nclass Solution2 { int maxDepth() {} }"),
        (Lang::JavaScript, "var maxDepth = () => 1;\nfunction maxDepth() {}"),
    ] {
        let warning = crate::of(lang).warnings(source, &max_depth()).concat();
        assert!(warning.contains("only one is judged") && warning.ends_with("on line 1"), "{warning}");
    }
}

/// The warning for a file, or else the path and line of what is called.
fn judged(lang: Lang, source: &str) -> String {
    let outline = crate::of(lang).outline(source);
    let called = outline.entry_points(&max_depth())[0];
    let warning = outline.approaches_warning(&max_depth());
    let warned = warning.and_then(|warning| Some(warning.split_once("only ")?.1.to_owned()));
    warned.unwrap_or_else(|| format!("{}:{}", called.path(), outline.line(called)))
}

#[test]
fn solution_wins_with_what_it_inherits() {
    for (lang, source) in [
        (Lang::Cpp, "struct A { int maxDepth(T a) {} };\nstruct B : A {}; class Solution final : public ::B {};"),
        (Lang::Cpp, "struct A { int maxDepth(T a) {} };\nclass Solution : A { public: using A::maxDepth; };"),
        (Lang::Cpp, "template <class T> struct A { int maxDepth(T a) {} };\nusing Solution = A<int>;"),
        (Lang::Cpp, "struct A { int maxDepth(T a) {} };\ntypedef A Solution;"),
        (Lang::Java, "class Solution extends A<T> {} class A<T> { int maxDepth(T a) {} }\n"),
        (Lang::Java, "interface A { default int maxDepth(T a) {} }\nclass Solution implements B, A {}"),
        (Lang::JavaScript, "class A { maxDepth(a) {} }\nconst Solution = class extends A {};"),
        (Lang::JavaScript, "class A { maxDepth(a) {} }\nconst Solution = A\n"),
        (Lang::Python, "class A:\n def maxDepth(self, a): pass\nclass Solution(Generic[T], A): pass\n"),
        (Lang::Python, "class A:\n def maxDepth(self, a): pass\nSolution = A\n"),
        (Lang::Rust, "struct A; impl A { fn maxDepth(a: T) {} }\ntype Solution = A;"),
        (Lang::Rust, "trait A { fn maxDepth(a: T) {} }\nimpl A for Solution {}"),
        (Lang::Rust, "mod m { struct A; impl A { fn maxDepth(a: T) {} } }\nuse m::{A as Solution};"),
    ] {
        let (other, line) = match lang {
            Lang::Python => ("class Z:\n def maxDepth(self, a): pass", 2),
            Lang::Rust => ("struct Z; impl Z { fn max_depth(a: T) {} }", 1),
            Lang::JavaScript => ("class Z { maxDepth(a) {} }", 1),
            _ => ("class Z { int maxDepth(T a) {} };", 1),
        };
        assert_eq!(judged(lang, &format!("{source}{other}")), format!("Solution::maxDepth:{line}"), "{source}");
    }
}

#[test]
fn an_approach_may_inherit_or_be_spelt_otherwise_and_an_alias_is_none() {
    let first = "struct Solution1 { int maxDepth(T a) {} };\n";
    for (rest, expected) in [
        ("struct Solution2 { int max_depth(T a) {} };", "the last is judged: `Solution2.max_depth` on line 2"),
        ("struct Solution2 : Solution1 {};", "the last is judged: `Solution2.maxDepth` on line 1"),
        (
            "struct Solution2 { int maxDepth(T a) {} }; using Solution = Solution1;",
            "one is judged: `Solution.maxDepth` on line 1",
        ),
        ("using Solution = Solution1;", "Solution::maxDepth:1"),
        ("using Short = Solution1;", "Solution1::maxDepth:1"),
        ("struct Test : Solution1 { Test(int a) {} }; class Part : Solution1 {};", "Solution1::maxDepth:1"),
    ] {
        assert_eq!(judged(Lang::Cpp, &format!("{first}{rest}")), expected);
    }
}

#[test]
fn a_cpp_branch_for_a_name_that_nothing_defines_gives_way() {
    for (opening, expected) in [
        ("#ifdef LOCAL", "maxDepth"),
        ("#if defined(LOCAL)", "maxDepth"),
        ("#ifndef LOCAL\n#else", "maxDepth"),
        ("#ifndef LOCAL", "Solution::maxDepth"),
        ("#define LOCAL\n#ifdef LOCAL", "Solution::maxDepth"),
        ("#ifdef __GNUC__", "Solution::maxDepth"),
    ] {
        let source =
            format!("{opening}\nstruct Solution {{ int maxDepth(T a) {{}} }};\n#endif\nint maxDepth(T a) {{}}");
        assert_eq!(judged(Lang::Cpp, &source).rsplit_once(':').unwrap().0, expected, "{opening}");
    }
}

#[test]
fn a_rule_is_used_or_refused_but_never_dropped() {
    for (lang, source, expected) in [
        (Lang::Python, "class A:\n def check(self, *a): pass\nclass Rules(A): pass", "used"),
        (Lang::Python, "def validate(n): pass\nclass A:\n def check(self, n, a, e): pass", "used"),
        (Lang::Rust, "fn validate() {} mod m { pub fn check(n: N, a: N, e: N) {} } pub use m::check;", "used"),
        (Lang::Python, "def _c(n, a, e): pass\ncheck = _c", "refused"),
        (Lang::Python, "validate, check = make()", "refused"),
        (Lang::Python, "from a import b as check", "refused"),
        (Lang::Python, "class Rules:\n check: Rule = staticmethod(c)", "refused"),
        (Lang::JavaScript, "function c() {} export { c as check }", "refused"),
        (Lang::JavaScript, "module.exports = { check: c }", "refused"),
        (Lang::JavaScript, "const { check } = make()", "refused"),
        (Lang::Rust, "use m::{a, c as check};", "refused"),
        (Lang::Cpp, "auto check = [](int n, int a, int e) { return 1; };", "refused"),
        (Lang::Java, "class Rules { Rule check = (n, a, e) -> 1; }", "refused"),
        (Lang::Python, "check = True", "helper"),
        (Lang::Python, "check = set()\ndef validate(n): return n in check", "helper"),
        (Lang::Python, "def validate(n):\n def check(n, a, e): pass", "helper"),
        (Lang::Cpp, "auto check = [](int n) { return 1; }; string validate(int n) { check(n); }", "helper"),
    ] {
        let outline = crate::of(lang).outline(source);
        let is_refused = outline.false_rules(|_| 3).iter().any(|found| found.name == "check");
        let otherwise = if is_refused { "refused" } else { "helper" };
        assert_eq!(if outline.rules(|_| 3).contains(&Rule::Check) { "used" } else { otherwise }, expected, "{source}");
    }
}

const PIECES: &str = "class|struct|namespace|impl|mod|use|fn|def|function|lambda|const|operator|Solution|maxDepth|maxDepth(a){}|\
    func|var|import|*|?|exports|default|using|typedef|type|as|extends|check|~|é|{|}|(|)|[|]|<|>|=|=>|;|:|,|.|@|#|#[cfg(not|#if|#else|!|'|\n|\n ";

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_has_an_outline_and_keeps_its_length(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..24),
    ) {
        let source = pieces.join(" ");
        for lang in Lang::ALL {
            let outline = crate::of(lang).outline(&source);
            for found in outline.definitions.iter().filter(|found| found.kind != Kind::Macro) {
                prop_assert!(outline.tokens[found.extent.clone()].len() >= outline.body(found).len());
                prop_assert!(outline.preamble(found).end <= found.at);
            }
            prop_assert!(outline.false_rules(|_| 1).len() <= 1);
            prop_assert_eq!(outline.without_replaced(&max_depth()).len(), source.len());
        }
    }
}
