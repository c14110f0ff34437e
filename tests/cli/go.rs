//! Go solutions in the shapes that people keep them, and what is said when one cannot run.

use crate::fixture::Run;
use crate::languages::{CLASS, CODEC, LIST, SUM, TREE, go};

const ADD_UP: &str = "func addUp(v []int) int { return v[0] + v[1] }\n";

#[test]
fn the_function_is_found_wherever_it_is_kept() {
    let Some(go) = go() else { return };
    go.accepts(
        SUM,
        &[
            "\u{feff}//go:build ignore\r\n\r\npackage p1\r\nfunc AddUp(v []int) (sum int) {\r\n sum = v[0] + v[1]\r\n return } // é",
            "package main\nimport (\n\t\"fmt\"\n\ts \"sort\"\n\t\"os\"\n)\nfunc main() { fmt.Println(addUp(nil)) }\n\
             func addUp(v []int64, more ...int) int64 { s.Ints(nil); return v[0] + v[1] }",
            "type Solution struct{ total int }\nfunc (s Solution) add_up(v []int) int { return s.total + v[0] + v[1] }",
            "var zero int\nfunc init() { zero-- }\nfunc init() { zero++ }\nvar addUp = func(v []int) int { return zero + v[0] + v[1] }",
            "import \"testing\"\nfunc addUp(v []int) int { return v[0] + v[1] }\nfunc TestIt(t *testing.T) { t.Fail() }",
            "const text = `\nfunc addUp(\\`\nfunc addUp(v []int) int { return v[0] + v[1] }",
        ],
    );
}

#[test]
fn packages_need_no_import_and_their_names_are_free() {
    let Some(go) = go() else { return };
    go.accepts(
        SUM,
        &[
            "func addUp(v []int) int { slices.Sort(v); return int(big.NewInt(int64(v[0])).Int64()) + int(math.Abs(float64(v[1]))) }",
            "type pair struct{ a, b int }\nfunc addUp(v []int) int { list := pair{v[0], v[1]}; return list.a + list.b }",
            "var (\n\tx, bits struct{ n int }\n)\ntype heap []int\nfunc (h heap) sum() int { return h[0] + h[1] }\n\
             func addUp(v []int) int { return heap.sum(v) + bits.n }",
            "import \"math/rand/v2\"\nfunc addUp(v []int) int { return v[0] + v[1] + rand.IntN(1) }",
        ],
    );
}

#[test]
fn node_types_are_supplied_or_the_files_own() {
    let Some(go) = go() else { return };
    let rest = "func rest(head *ListNode) *ListNode { return head.Next }";
    go.accepts(
        LIST,
        &[
            "type link struct { seen bool; next *link; val int32 }\nfunc rest(head *link) *link { return head.next }",
            &format!("import \"example.org/me/structures\"\ntype ListNode = structures.ListNode\n{rest}"),
            &format!("import . \"example.org/me/structures\"\n{rest}"),
            "import u \"me/util\"\nfunc rest(head *u.ListNode) *u.ListNode { return head.Next }",
        ],
    );
    go.accepts(TREE, &["func twin(root *TreeNode) *TreeNode { root.Right = root.Left; return root }"]);
    go.refuses(LIST, &format!("type ListNode struct {{ Data int; Next *ListNode }}\n{rest}")).says("no field `Val`");
}

#[test]
fn a_class_is_made_by_its_constructor() {
    let Some(go) = go() else { return };
    let methods = "func (l *Log) AddOne(n int) { l.addOne(n, 1) }\nfunc (l Log) All() []int { return l.kept }\n\
        func (l *Log) addOne(n, times int) { l.kept = append(l.kept, n) }\ntype Log struct { kept []int }\n";
    go.accepts(
        CLASS,
        &[
            &format!("{methods}func Constructor(n int) Log {{ return Log{{[]int{{n}}}} }}"),
            &format!("{methods}func NewLog(n int) *Log {{ return &Log{{[]int{{n}}}} }}"),
        ],
    );
    go.refuses(CLASS, methods).says("no function `Constructor`").says("func Constructor(first int) Log");
    let codec = "type Codec struct{}\nfunc pack(a int) string { return strconv.Itoa(a) }\n\
        func (c *Codec) pack(root *TreeNode) string { return pack(root.Val) }\n\
        func (c *Codec) Unpack(data string) *TreeNode { return &TreeNode{Val: int(data[0] - '0')} }";
    go.accepts(CODEC, &[codec]);
}

#[test]
fn of_several_approaches_the_last_is_judged() {
    let Some(go) = go() else { return };
    let functions = format!("package a\nfunc addUp(v []int) int {{ return 0 }}\npackage a\nimport \"fmt\"\n{ADD_UP}");
    go.run(SUM, &functions).exits(0).says("`addUp` on line 5");
    let class = |field: &str, more: &str| {
        format!(
            "type Log struct {{ {field} []int }}\nfunc Constructor(n int) Log {{ return Log{{[]int{{n}}}} }}\n\
             func (l *Log) AddOne(n int) {{ l.{field} = append(l.{field}, n) }}\n\
             func (l *Log) All() []int {{ return l.{field} }}\n{more}\n"
        )
    };
    go.accepts(CLASS, &[&(class("old", "func (l *Log) size() int { return len(l.old) }") + &class("kept", ""))]);
}

#[test]
fn a_missing_module_is_refused_by_name() {
    let Some(go) = go() else { return };
    let used = "package p\n\nimport \"example.org/sums/v2\"\nfunc addUp(v []int) int { return sums.Of(v) }";
    assert_eq!(go.refuses(SUM, used).says("`example.org/sums/v2`").result()["line"], 3);
    go.refuses(SUM, "import . \"me/sums\"\nfunc addUp(v []int) int { return Of(v) }").says("`me/sums`");
    go.refuses(SUM, "import \"C\"\nfunc addUp(v []int) int { return C.of(v) }").says("`C`");
}

#[test]
fn the_module_that_leetcode_has_is_used_once_it_is_downloaded() {
    let Some(go) = go() else { return };
    let workspace = go.workspace(SUM, "func addUp(v []int) int { hashset := v; return treemap.Sum(hashset) }");
    let test =
        || Run::of(workspace.command(&["test", "--lang", "go"]).env("GOMODCACHE", workspace.path().join("modules")));
    test().exits(2).says("go mod download github.com/emirpasic/gods@v1.18.1");
    // A stand-in with that module's layout.
    let module = "modules/github.com/emirpasic/gods@v1.18.1";
    workspace.write(&format!("{module}/go.mod"), "module github.com/emirpasic/gods\n");
    let source = "package treemap\nfunc Sum(v []int) int { return v[0] + v[1] }";
    workspace.write(&format!("{module}/maps/treemap/sum.go"), source);
    test().exits(0);
}

#[test]
fn a_refusal_has_the_authors_line_and_the_signature() {
    let Some(go) = go() else { return };
    let unused = go.refuses(SUM, "package p\nfunc addUp(v []int) int {\n\tspare := 1\n\treturn 0\n}");
    unused.says("mine.go:3:2: ").says("spare := 1");
    for (source, words) in [
        ("func other() {}", "no function is named `addUp`"),
        ("func addUp(v []int, w int) int { return 0 }", "takes 2 parameters"),
        ("func addUp(v []int8) int { return 0 }", "cannot be passed as `int8`"),
        ("func addUp(v []int) {}", "returns nothing"),
    ] {
        go.refuses(SUM, source).says(words).says("func addUp(nums []int) int");
    }
}

#[test]
fn every_kind_of_crash_has_its_line() {
    let Some(go) = go() else { return };
    for (line, words) in [
        ("func addUp(v []int) int { return v[2] }", "index out of range [2]"),
        ("func addUp(v []int) int { var node *ListNode; return node.Val }", "nil pointer"),
        ("func addUp(v []int) int { go func() { panic(\"aside\") }(); select {} }", "panic: aside"),
        ("func addUp(v []int) int { var lock sync.Mutex; lock.Unlock(); return 0 }", "unlock of unlocked mutex"),
        ("func addUp(v []int) int { return 0 }; func init() { panic(\"early\") }", "panic: early"),
    ] {
        go.run(SUM, &format!("package p\n\n{line}")).gives("runtime-error").says(words).says("\"line\":3");
    }
}

#[test]
fn the_time_of_every_goroutine_counts() {
    let Some(go) = go() else { return };
    go.counts_100_ms(
        "import \"syscall\"\nfunc used() int64 { var u syscall.Rusage; syscall.Getrusage(0, &u); return u.Utime.Nano() + u.Stime.Nano() }\n\
         func addUp(v []int) int { sum := make(chan int)\n\
         go func() { for from := used(); used() - from < 1e8; {}; sum <- v[0] + v[1] }(); return <-sum }",
    );
}
