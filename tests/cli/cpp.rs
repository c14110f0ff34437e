//! C++ solutions in the shapes that people keep them, their errors, and their undefined behaviour.
//!
//! A compile takes a second, so one source holds many shapes, or many faults that its input picks from.

use std::fmt::Write;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::fixture::{Run, needs};
use crate::languages::{LIST, Language, SUM, cpp};

/// Each fault is a line of a `switch`, with what its report must say.
const FAULTS: [(&str, &str); 18] = [
    ("{ queue<int> q; q.back(); break; }", "back() on an empty queue"),
    ("return v[n];", "index out of range in a vector"),
    ("return *v.end();", "access outside an array or vector"),
    ("{ int& first = v[0]; v.resize(999); return first; }", "use of memory that was deleted"),
    ("{ auto* node = new ListNode; delete node; delete node; break; }", "memory is deleted twice"),
    ("{ int a[2] = {}; return a[n]; }", "out of bounds"),
    ("return n + INT_MAX;", "signed integer overflow: 6 + 2147483647"),
    ("return 1 / (n - 7);", "division by zero"),
    ("return TreeNode().left->val;", "null pointer dereference"),
    ("return v.at(n);", "uncaught exception: std::out_of_range"),
    ("throw n;", "uncaught exception: int"),
    ("assert(n < 0); break;", "assertion failed: n < 0"),
    ("{ struct F { static int f(int k) { if (k < 0) return k; } }; F::f(n); break; }", "without returning a value"),
    ("{ struct F { static int f(int k) { return f(k ^ 1); } }; return F::f(n); }", "stack overflow"),
    ("return priority_queue<int>().top();", "top() on an empty priority_queue"),
    ("return *reinterpret_cast<int*>(1LL << 20);", "invalid memory access"),
    ("abort();", "the program aborted"),
    ("return vector<bool>(3)[n];", "index out of range in a vector"),
];

/// A padding that makes a case too large for the quick build.
fn padding(is_large: bool) -> String {
    "x".repeat(if is_large { 200_000 } else { 0 })
}

#[track_caller]
fn names_fault(cpp: &Language, compiler: Option<&str>, index: usize, is_large: bool) {
    let mut source = "int addUp(int n, string) { vector<int> v(1); cout << \"so far\"; switch (n) {\n".to_owned();
    FAULTS.iter().enumerate().for_each(|(n, (code, _))| writeln!(source, "case {n}: {code}").unwrap());
    let kata = format!(
        "title = 'T'
        function = {{ name = 'addUp', returns = 'int', param = [{{ name = 'n', type = 'int' }}, {{ name = 's', type = 'string' }}] }}
        case = [{{ input = {{ n = {index}, s = '{}' }}, expect = 0 }}]",
        padding(is_large)
    );
    let workspace = cpp.workspace(&kata, &(source + "} return 0; }"));
    let kata = |format| {
        let mut command = workspace.command(&["test", "--generate", "0", "--format", format]);
        if let Some(compiler) = compiler {
            command.env("KATA_CXX", compiler).env_remove("KATA_CXXFLAGS");
        }
        Run::of(&mut command)
    };
    let (code, cause) = FAULTS[index];
    assert_eq!(kata("json").gives("runtime-error").says(cause).failure()["printed"], "so far", "{code}");
    kata("human").says(&format!("mine.cpp:{}", index + 2)).never_says("kata_").never_says("/usr/");
}

#[test]
fn a_file_from_a_contest_template_runs_as_it_is() {
    let Some(cpp) = cpp() else { return };
    let source = "\u{feff}#pragma once\r\n#include <bits/stdc++.h>\r\n#include \"vector\"\r\n\
        #define int long long\r\n#define size(x) {\r\n#define read write\r\nusing namespace std;\r\n\
        int kata, backtrace[3], sigaltstack_, Json, request;\r\n\
        static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); atexit([] {}); return 0; }();\r\n\
        struct Node { char letter; };\r\n\
        class Solution { static const int MOD = 1e9 + 7; int calls; public:\r\n\
        static int addUp(const vector<int>& v, int extra = 0) { cout << \"é\"; return min(v[0] + v[1] + extra, MOD); } };\r\n\
        signed main() { printAll(Solution::addUp({1})); } // no final newline \\";
    cpp.run(SUM, source).exits(0);
}

#[test]
fn the_function_is_found_wherever_it_is_kept() {
    let Some(cpp) = cpp() else { return };
    for source in [
        "int add_up(span<const int> v) noexcept { return v[0] + v[1]; }",
        "namespace a { struct Mine { int addUp(pair<long, long>&&) const; }; }
         int a::Mine::addUp(pair<long, long>&& v) const { return v.first + v.second; }",
        "class Solution { int addUp(vector<int>& v, int at) { return at == 2 ? 0 : v[at] + addUp(v, at + 1); }
         public: template <class T> int addUp(vector<T>& v) { return addUp(v, 0); } };",
    ] {
        cpp.run(SUM, source).exits(0);
    }
}

#[test]
fn parameters_and_results_may_have_any_type_that_fits() {
    let Some(cpp) = cpp() else { return };
    let kata = "title = 'T'
        [function]
        name = 'addUp'
        returns = 'bool[]'
        param = [{ name = 'a', type = 'string[]' }, { name = 'b', type = 'bool[]' }, { name = 'c', type = 'int[][]' }]
        [[case]]
        input = { a = ['é\"'], b = [true, false], c = [[1, 2]] }
        expect = [true, false, true]";
    let source = "vector<bool> addUp(vector<string_view> a, vector<bool>& b, const vector<array<double, 2>>& c) {
        b.push_back(a[0] == \"é\\\"\" && c[0][0] / c[0][1] == 0.5); return b; }";
    cpp.run(kata, source).exits(0);
}

#[test]
fn a_solution_may_bring_its_own_node_and_delete_nodes() {
    let Some(cpp) = cpp() else { return };
    let solution =
        "ListNode* rest(ListNode* head) { auto* next = head->next; head->next = 0; delete head; return next; }";
    let own = "struct ListNode { long val; ListNode* next; ~ListNode() { delete next; } };";
    cpp.run(LIST, &format!("namespace mine {{ {own} {solution} }}")).exits(0);
    let with_constant = own.replace("long val;", "static const int NONE = 0; long val;");
    cpp.run(LIST, &format!("#ifndef ONLINE_JUDGE\n{with_constant}\n#endif\n{solution}")).exits(0);
    cpp.run(LIST, &format!("#ifdef LOCAL\n{own}\n#endif\n{solution}")).exits(0);
}

#[test]
fn a_compile_error_shows_only_the_solutions_lines() {
    let Some(cpp) = cpp() else { return };
    let in_template =
        "struct P {};\nint addUp(vector<int>& v) {\n  vector<P> p(2); sort(p.begin(), p.end()); return 3; }";
    let run = cpp.refuses(SUM, in_template).says("sort(p.begin(), p.end())");
    // Each compiler and library has its own words.
    let causes = ["no match for 'operator<'", "no match for call", "no matching function", "invalid operands"];
    assert!(causes.iter().any(|cause| run.all().contains(&format!("mine.cpp:3: {cause}"))), "{}", run.all());
    assert_eq!(run.result()["message"].as_str().unwrap().lines().count(), 2, "{}", run.all());
    cpp.refuses(SUM, "class Solution {\npublic:\n  int addUp(vector<int>& v) { return 3;\n};").says("expected '}'");
}

#[test]
fn what_cannot_be_called_gets_the_cause_and_the_expected_signature() {
    let Some(cpp) = cpp() else { return };
    for (source, cause) in [
        ("#include \"../tree.h\"\nint addUp(vector<int>&) { return 3; }", "`../tree.h` is not a standard header"),
        ("int other(vector<int>&) { return 3; }", "no function is named `addUp`"),
        ("class Solution { int addUp(vector<int>&) { return 3; } };", "`addUp` is not public"),
        ("int addUp(string) { return 3; }", "`addUp` cannot be called with the kata's types"),
    ] {
        cpp.refuses(SUM, source).says(cause).says("int addUp(vector<int>& nums);");
    }
    cpp.refuses(SUM, "int help(int);\nint addUp(vector<int>&) { return help(1); }")
        .says("`help(int)` is declared, but never");
}

#[test]
fn undefined_behaviour_fails_with_its_cause_and_line() {
    let Some(cpp) = cpp() else { return };
    (0..FAULTS.len()).for_each(|index| names_fault(&cpp, None, index, false));
}

#[test]
fn the_cheap_checks_stay_on_for_large_cases() {
    let Some(cpp) = cpp() else { return };
    [0, 1, 5, 6, 7, 9, 12, 13].into_iter().for_each(|index| names_fault(&cpp, None, index, true));
}

#[test]
fn clang_names_the_same_faults() {
    needs!("clang++");
    let Some(cpp) = cpp() else { return };
    (0..FAULTS.len()).for_each(|index| names_fault(&cpp, Some("clang++"), index, false));
}

#[test]
fn a_crash_before_the_first_case_names_its_line() {
    let Some(cpp) = cpp() else { return };
    let source = "vector<int> none;\nint first = none[0];\nint addUp(vector<int>&) { return 3; }";
    cpp.run(SUM, source).gives("runtime-error").says("index out of range in a vector").says("mine.cpp:2");
}

#[test]
fn a_round_trip_may_pass_any_bytes() {
    let Some(cpp) = cpp() else { return };
    let kata = "title = 'T'
        round_trip = { class = 'Codec', encode = 'encode', decode = 'decode', param = { name = 'n', type = 'int' } }
        case = [{ input = { n = -256 } }]";
    let source = "struct Codec { string encode(int n) { return string((char*) &n, 4); }
        int decode(const string& bytes) { int n; memcpy(&n, &bytes.at(3) - 3, 4); return n; } };";
    cpp.run(kata, source).exits(0);
}

#[test]
fn a_lambda_may_take_itself_as_this() {
    let Some(cpp) = cpp() else { return };
    let source = "int addUp(vector<int>& nums) {
        auto sum = [&](this auto&& sum, size_t from) -> int { return from < nums.size() ? nums[from] + sum(from + 1) : 0; };
        return sum(0);
    }";
    cpp.run(SUM, source).gives("accepted");
}

#[test]
fn names_that_only_libstdcxx_has_work_with_any_library() {
    let Some(cpp) = cpp() else { return };
    let source = "#include <bits/stdc++.h>
        struct Less : binary_function<int, int, bool> {};
        int addUp(vector<int>& v) {
            random_shuffle(v.begin(), v.end());
            assert(__gcd(12, 18) == 6 && std::__gcd(0LL, 5LL) == 5 && __gcd(9u, 6u) == 3 && __gcd(4, -6) == -2);
            assert(__gcd<long>(8, 12L) == 4 && __gcd((__int128) 8, (__int128) 12) == 4);
            assert(__lg(1) == 0 && __lg(1023) == 9 && __lg(1LL << 40) == 40 && __lg(v.size()) == 1);
            return ulong(v[0]) + uint(v[1]);
        }";
    cpp.run(SUM, source).exits(0);
}

#[test]
fn what_leetcodes_compiler_has_works_or_is_not_the_solutions_fault() {
    let Some(cpp) = cpp() else { return };
    for source in [
        "#include <ext/numeric>\nint addUp(vector<int>& v) { return v[0] + __gnu_cxx::power(v[1], 1); }",
        "int addUp(vector<int>& v) { return ranges::fold_left(v, 0, plus()); }",
        "int addUp(vector<int>& v) { auto f = [&](this auto&& f, int i) { if (i < 0) return 0; \
            return v[i] + f(i - 1); }; return f(1); }",
        "int addUp(vector<int>& v) { int t[v[0]][v[0]]; [&] { t[0][0] = v[1]; }(); return v[0] + t[0][0]; }",
        "int addUp(vector<int>& v) { int t[v[0]]; auto f = [&](this auto&& f) -> void { t[0] = v[1]; }; \
            f(); return v[0] + t[0]; }",
        "struct S { stack<int> stack; }; int addUp(vector<int>& v) { return v[0] + v[1]; }",
    ] {
        let run = cpp.run(SUM, source);
        if run.code != 0 {
            run.gives("judge-error").says("line 1 uses ").says("KATA_CXX");
        }
    }
}

#[test]
fn the_time_of_every_thread_counts() {
    let Some(cpp) = cpp() else { return };
    let source = "int addUp(vector<int>& v) {
        thread([] { for (auto start = clock(); clock() - start < CLOCKS_PER_SEC / 20;) {} }).join();
        return v[0] + v[1];
    }";
    let run = cpp.run(SUM, source).exits(0);
    assert!(run.result()["slowest_ms"].as_f64().unwrap() >= 45.0, "{}", run.all());
}

#[test]
fn a_compiler_with_unsigned_char_and_no_sanitizer_libraries_judges_and_says_what_it_misses() {
    let Some(cpp) = cpp() else { return };
    let source = "int addUp(vector<int>& v) {\nreturn char(v[0] * 255) < 0 && v[1] ? 3 : v[0] + INT_MAX; }";
    let script = "#!/bin/sh\ncase $* in *-fsanitize=address*) exit 1;; esac\nexec g++ \"$@\"";
    let workspace = cpp.workspace(SUM, source).with("bin/g++", script);
    let compiler = workspace.path().join("bin/g++");
    fs::set_permissions(&compiler, Permissions::from_mode(0o755)).unwrap();
    let mut command = workspace.command(&["test", "--generate", "0", "--format", "json"]);
    let run = Run::of(command.env("KATA_CXX", compiler).env("KATA_CXXFLAGS", "-funsigned-char"));
    let run = run.gives("runtime-error").says("no sanitizer libraries").says("undefined behaviour");
    assert_eq!(run.result()["passed"], 1, "{}", run.all());
}

#[test]
fn a_compiler_that_is_too_old_is_told_so() {
    let Some(cpp) = cpp() else { return };
    let workspace = cpp.workspace(SUM, "int addUp(vector<int>&) { return 3; }");
    let run = Run::of(workspace.command(&["test"]).env("KATA_CXXFLAGS", "-D__clang_major__=9"));
    run.exits(2).says("too old").says("clang++ 13");
}
