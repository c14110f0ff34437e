//! Mistakes that pass random cases: markers, weak hashes, slow shapes, extreme answers, and codecs that keep the value.

use serde_json::json;

use crate::fixture::{Run, Workspace, needs};

fn judge(kata: &str, file: &str, source: &str, flags: &[&str]) -> Run {
    Workspace::new().with(file, source).test(&[&[file, "--kata", kata], flags].concat())
}

/// On each of a few seeds. Returns the input that the last shows.
fn caught(kata: &str, source: &str) -> serde_json::Value {
    let shown = ["0", "1", "2"].map(|seed| judge(kata, "mine.py", source, &["--seed", seed]).gives("wrong-answer"));
    shown[2].failure()["input"].clone()
}

const MARKS_NODES: &str = "def hasCycle(head):
    while head and head.val != -(2**15 + 77):
        head.val, head = -(2**15 + 77), head.next
    return head is not None
";

#[test]
fn a_number_of_the_source_is_tried_as_a_value() {
    needs!("python3");
    assert_eq!(caught("linked-list-cycle", MARKS_NODES), json!({"head": [-32845], "pos": -1}));
    let flat = "def flat(n):\n    return [n.val, *flat(n.left), *flat(n.right)] if n else [4242]\n";
    caught("same-tree", &format!("{flat}def isSameTree(p, q):\n    return flat(p) == flat(q)\n"));
}

#[test]
fn a_text_of_the_source_is_tried_inside_words() {
    needs!("python3");
    let codec = "class Codec:
    def encode(self, strs): return '|~|'.join(strs)
    def decode(self, s): return s.split('|~|')
";
    assert_eq!(caught("encode-and-decode-strings", codec), json!({"strs": ["|~|"]}));
}

#[test]
fn a_number_of_the_source_is_tried_as_the_base_of_a_hash() {
    needs!("python3");
    let key = "def key(word):\n    return len(word), sum(53 ** (ord(letter) - 97) for letter in word)\n";
    caught("valid-anagram", &format!("{key}def isAnagram(s, t):\n    return key(s) == key(t)\n"));
}

#[test]
fn accepted_solutions_have_one_total_and_a_short_run_gets_no_follow_ups() {
    needs!("python3");
    let total = |marker: &str| {
        let source = MARKS_NODES.replace("-(2**15 + 77)", marker);
        judge("linked-list-cycle", "mine.py", &source, &[]).gives("accepted").result()["total"].clone()
    };
    assert_eq!(total("None"), total("10**6 + 3"));
    judge("linked-list-cycle", "mine.py", MARKS_NODES, &["--generate", "50"]).gives("accepted");
}

#[test]
fn a_shape_on_which_a_solution_is_slow_grows_to_the_largest_size() {
    needs!("python3");
    let kata = "title = 'Hop'\n[limits]\ntime_ms = 100\n[function]\nname = 'hop'\nreturns = 'int'\n\
                [[function.param]]\nname = 'a'\ntype = 'int[]'\nlen = [1, 64_000]\nrange = [0, 100_000]\n";
    // Only a list that counts down to just before its end makes this quadratic.
    let slow = "def hop(a):
    for i, jump in enumerate(a):
        for step in range(jump if i + jump == len(a) - 2 else 0):
            pass
    return 0
";
    let workspace = Workspace::new()
        .with("katas/hop/kata.toml", kata)
        .with("solutions/hop/reference.py", "def hop(a):\n    return 0\n")
        .with("solutions/hop/mine.py", slow);
    let run = workspace.test(&["solutions/hop/mine.py"]).gives("time-limit");
    assert!(run.failure()["case"].as_str().unwrap().contains("shape"));
}

const WORDS: &str = "title = 'Word'\n[round_trip]\nclass = 'Codec'\nencode = 'pack'\ndecode = 'unpack'\n\
                     [round_trip.param]\nname = 'word'\ntype = 'string'\n[[case]]\ninput.word = 'é\"x'\n";

#[test]
fn a_codec_that_keeps_the_value_aside_fails_in_every_language() {
    let codecs = [
        (
            "python3",
            "a.py",
            "kept = ['']\nclass Codec:\n  def pack(self, w):\n    kept[0] = w\n    return w\n  def unpack(self, s): return RESULT\n",
            "kept[0]",
        ),
        (
            "node",
            "a.js",
            "let kept = ''; class Codec { pack(w) { kept = w; return w; } unpack(s) { return RESULT; } }",
            "kept",
        ),
        (
            "javac",
            "a.java",
            "class Codec { static String kept = \"\"; String pack(String w) { return kept = w; } String unpack(String s) { return RESULT; } }",
            "kept",
        ),
        (
            "g++",
            "a.cpp",
            "string kept; struct Codec { string pack(string w) { return kept = w; } string unpack(string s) { return RESULT; } };",
            "kept",
        ),
        (
            "rustc",
            "a.rs",
            "static KEPT: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());\nstruct Codec;\nimpl Codec { fn pack(&self, w: String) -> String { *KEPT.lock().unwrap() = w.clone(); w } fn unpack(&self, s: String) -> String { RESULT } }",
            "KEPT.lock().unwrap().clone()",
        ),
    ];
    for (toolchain, file, source, kept) in codecs {
        needs!(toolchain);
        let run = |kata: &str, result: &str| {
            let workspace =
                Workspace::new().with("katas/word/kata.toml", kata).with(file, source.replace("RESULT", result));
            workspace.test(&[file, "--kata", "word", "--generate", "0"])
        };
        run(WORDS, "s").gives("accepted");
        run(WORDS, kept).gives("wrong-answer").says("another process");
        run(&format!("{WORDS}[judge]\nshares_memory = true\n"), kept).gives("accepted");
    }
}

#[test]
fn an_extreme_answer_is_found_and_stored_once() {
    needs!("python3");
    let kata = "title = 'Near'\n[function]\nname = 'near'\nreturns = 'int'\n\
                [[function.param]]\nname = 'a'\ntype = 'int[]'\nlen = 12\nrange = [0, 9]\n";
    let reference = "def near(a):\n    return sum(x == int(y) for x, y in zip(a, '314159265358'))\n";
    let workspace = Workspace::new().with("katas/near/kata.toml", kata).with("solutions/near/reference.py", reference);
    workspace.kata(&["add", "near", "--extremes"]).exits(0).says("expect = 12");
    workspace.kata(&["add", "near", "--extremes"]).exits(0).says("Nothing was added");
}
