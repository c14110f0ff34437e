//! What the reader makes of one `kata.toml`, and what it says of a bad one.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Bundle, Workspace};
use crate::model::{Diagnostic, KataId, Returns, Role, Signature};

const GUIDE: &str = include_str!("../../docs/kata-format.md");

fn load(definition: &str) -> Result<Bundle, Vec<Diagnostic>> {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("katas/sample")).unwrap();
    fs::write(root.path().join("katas/sample/kata.toml"), definition).unwrap();
    Workspace::find(Some(root.path())).unwrap().load(&KataId("sample".to_owned()))
}

fn problems(definition: &str) -> Vec<Diagnostic> {
    load(definition).map_or_else(|problems| problems, |bundle| bundle.problems)
}

fn function(returns: &str, params: &str, rest: &str) -> String {
    format!("title = 'Sample'\nfunction = {{ name = 'solve', returns = '{returns}', param = [{params}] }}\n{rest}")
}

/// The input and the answer of the only case.
fn read(definition: &str) -> String {
    let Bundle { cases, problems, .. } = load(definition).unwrap_or_else(|problems| panic!("{problems:#?}"));
    assert_eq!((cases.len(), problems), (1, Vec::new()), "{definition}");
    serde_json::to_string(&(&cases[0].input, &cases[0].expect)).unwrap()
}

#[track_caller]
fn assert_refused(definition: &str, marked: &str, words: &str) {
    let problems = problems(definition);
    let [Diagnostic { message, help, excerpt: Some(excerpt) }] = &problems[..] else {
        panic!("not one problem in\n{definition}\n{problems:#?}");
    };
    assert_eq!(&excerpt.text[excerpt.marked.clone()], marked, "{message}");
    assert!(format!("{message}; {help}").contains(words), "{words:?} is not in: {message}; {help}");
}

fn guide_katas() -> Vec<&'static str> {
    let blocks = GUIDE.split("```toml\n").filter_map(|block| Some(block.split_once("```")?.0));
    blocks.filter(|block| block.starts_with("title")).collect()
}

#[test]
fn the_katas_of_the_guide_are_sound() {
    let cases: Vec<String> = guide_katas().into_iter().map(read).collect();
    assert_eq!(
        cases,
        ["[[[4,1,9],4],1]", r#"[[["Peak","add","highest"],[[],[4],[]]],[null,null,4]]"#, "[[[1,null,2]],null]"]
    );
}

#[test]
fn a_long_case_file_means_the_same_wherever_it_is_cut() {
    let kata = load(&function("int", "{ name = 's', type = 'string' }", "")).unwrap().kata;
    let read = |text: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("long.toml"), text).unwrap();
        super::read_cases(&kata, &folder.path().join("long.toml"))
    };
    let plain = |count| "[[case]]\ninput.s = 'a'\n".repeat(count);
    for before in 0..20 {
        let (cases, problems) = read(&(plain(before) + "[[case]]\ninput.s = '''\n[[case]]\n'''\n" + &plain(20)));
        assert_eq!((cases.len(), problems), (before + 21, Vec::new()));
        assert_eq!(cases[before].input[0].as_str(), Some("[[case]]\n"));
        let last = &cases[before + 20];
        assert_eq!(last.name, format!("long.toml #{}", before + 21));
        assert_eq!(last.location().unwrap().line, 2 * before + 44);
    }
    let named = "[[case]]\nname = 'twin'\ninput.s = 'a'\n";
    let (_, problems) = read(&[named, &plain(20), named].concat());
    assert!(problems[0].message.contains("duplicate case name"));
    assert_eq!(problems[0].place().unwrap().1, 45);
    assert!(!read(&format!("case = []\n{}", plain(20))).1.is_empty());
}

#[test]
fn every_spelling_of_a_case_is_the_same_case() {
    let params = "{ name = 'someNums', type = 'int[]' }, { name = 'x', type = 'float' }";
    for case in [
        "[[case]]\ninput = { someNums = [1000, 2], x = 2.0 }\nexpect = true",
        "[[case]]\ninput.x = 2\ninput.some_nums = [1_000, 0x2]\nexpect = true",
        "[[ case ]]\nexpect = 'true'\n[case.input]\n\"someNums\" = '[1000, 2]'\nx = +2e0",
        "case = [{ expect = true, input = {\n  someNums = [1000, 2,], # a comment\n  x = '2',\n} }]",
        "[[case]]\r\ninput.someNums = '''\r\n[1000,\r\n 2]'''\r\ninput.x = 2\r\nexpect = true\r\n",
    ] {
        assert_eq!(read(&format!("\u{feff}{}", function("bool", params, case))), "[[[1000,2],2.0],true]");
    }
}

#[test]
fn a_string_is_text_only_where_the_type_is() {
    let class = "title = 'Box'\n[class]\nname = 'Box'\nparam = [{ name = 'label', type = 'string' }]\n\
                 method = [{ name = 'label', returns = 'string' }]\n[[case]]\ninput.calls = ['Box', 'label']\n";
    for rest in
        ["input.args = [['1'], []]\nexpect = ['null', '1']", "input.args = '[[\"1\"],[]]'\nexpect = '[null,\"1\"]'"]
    {
        assert_eq!(read(&format!("{class}{rest}")), r#"[[["Box","label"],[["1"],[]]],[null,"1"]]"#);
    }
}

#[test]
fn parameters_and_results_can_point_into_a_parameter() {
    let params = "{ name = 'head', type = 'ListNode' }, { name = 'pos', type = 'int', cycle_of = 'head' }, \
                  { name = 'node', type = 'ListNode', node_of = 'head' }";
    let kata = load(&function("ListNode", params, "judge.node_of = 'head'")).unwrap().kata;
    let Signature::Function(function) = kata.signature else { panic!("not a function") };
    let roles: Vec<Role> = function.params.iter().map(|param| param.role).collect();
    assert_eq!((roles, function.returns), (vec![Role::Plain, Role::Link([0, 0]), Role::NodeOf(0)], Returns::NodeOf(0)));
}

#[test]
fn a_constraint_that_cannot_hold_is_refused() {
    for (keys, marked, words) in [
        ("type = 'int', len = 3", "3", "`len` does not apply to int"),
        ("type = 'string', range = [0, 1]", "[0, 1]", "`range` does not apply to string"),
        ("type = 'int[]', rectangular = true", "true", "does not apply to int[]"),
        ("type = 'int[]', len = [5, 2]", "[5, 2]", "the minimum, 5, is greater than the maximum, 2"),
        ("type = 'int[]', len = [-1, 2]", "[-1, 2]", "-1 cannot be a length"),
        ("type = 'int[]', len = [1, 2, 3]", "[1, 2, 3]", "write `[min, max]`"),
        ("type = 'int[]', len = 'len(a)'", "'len(a)'", "`len(a)` cannot be used in this bound"),
        ("type = 'int', range = [0, 1e9]", "[0, 1e9]", "write the number in digits"),
        ("type = 'int', range = [0, 3_000_000_000]", "[0, 3_000_000_000]", "cannot be of type int"),
        ("type = 'int[]', sorted = 'yes'", "'yes'", "write `true` or `\"strict\"`"),
        ("type = 'int[]', cell_of = 'maze'", "'maze'", "an earlier maze"),
        ("type = 'int', cycle_of = 'head'", "'head'", "an earlier ListNode"),
        ("type = 'directions'", "'directions'", "add a `maze` parameter"),
        ("type = 'integer'", "'integer'", "did you mean `int`?"),
        ("type = 'list<String>'", "'list<String>'", "did you mean `string`?"),
        ("type = 'vector<int>'", "'vector<int>'", "use T[], list<T> or one of"),
        ("tpye = 'int'", "tpye", "did you mean `type`?"),
    ] {
        assert_refused(&function("int", &format!("{{ name = 'a', {keys} }}"), ""), marked, words);
    }
}

#[test]
fn a_definition_that_contradicts_itself_is_refused() {
    for (rest, marked, words) in [
        ("judge.invariants = ['connected']", "['connected']", "for answers that are mazes"),
        ("judge.result = 'nums'", "'nums'", "leave out `returns`"),
        ("judge.varies_with = 'sed'", "'sed'", "did you mean `seed`?"),
        ("judge.order = 'any'", "'any'", "for answers that are lists"),
        ("judge.tolerance = 0.1", "0.1", "for answers that hold floats"),
        ("judge.copy_of = 'nums'", "'nums'", "the function returns int"),
        ("difficulty = 'Easy'", "'Easy'", "did you mean `easy`?"),
        ("limits.time_ms = 0", "0", "a limit of 0"),
        ("leetcode = '1'", "'1'", "must be a whole number"),
        ("format = 2\nnovelty = true", "2", "upgrade kata"),
        (
            "[round_trip]\nclass = 'C'\nencode = 'e'\ndecode = 'd'\nparam = { name = 'a', type = 'int' }",
            "[round_trip]",
            "two signatures",
        ),
    ] {
        let params = "{ name = 'nums', type = 'int[]' }, { name = 'seed', type = 'int' }";
        assert_refused(&function("int", params, rest), marked, words);
    }
}

#[test]
fn a_name_that_would_be_code_is_refused() {
    assert_refused(&function("int", "{ name = 'a) {}', type = 'int' }", ""), "'a) {}'", "cannot be a name in code");
}

#[test]
fn a_slip_in_a_case_is_marked_once_and_mended() {
    let deep = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    for (case, marked, words) in [
        ("[[case]]\ninput.grid = [[1], [null]]", "null", "in single quotes"),
        ("[[case]]\ninput.grid = [[None]]", "None", "in single quotes"),
        ("[[case]]\ninput.grid = '[[None]]'", "'[[None]]'", "write `null` for `None`"),
        ("[[case]]\ninput.grid = []\nexpect = True", "True", "write `true`"),
        ("[[case]]\ninput.grid = []\nexpected = true", "expected", "did you mean `expect`?"),
        ("[[case]]\ninput.grid = []\noutput = true", "output", "did you mean `expect`?"),
        ("[case]\ninput.grid = []", "[case]", "`[[case]]`"),
        ("[[case]]\ninput.grid = []\n[case]\ninput.grid = []", "[case]", "`[[case]]`"),
        ("[[case]]\ninput.grid = [[1], [2, 2.5]]", "2.5", "2.5 is not of type int"),
        ("[[case]]\ninput.grid = [[1], [2, 77]]", "77", "outside the range 0 to 9"),
        ("[[case]]\ninput.gird = []", "[]", "did you mean `grid`?"),
        ("[[case]]\ninput.grid = []\n```", "```", "Markdown fence"),
        ("[[case]]\ninput = {}", "{}", "`grid` is missing"),
        ("[[case]]\nexpect = true", "[[case]]", "`input` is missing"),
        ("[[case]]\ninput.grid = [[−1]]", "−1", "a plain minus"),
        ("[[case]]\ninput.grid = [[1],\nexpect = true\n[[case]]\ninput.grid = []", "expect", "a list is still open"),
        (&format!("[[case]]\ninput.grid = {}", deep(65)), &format!("{}…", &deep(65)[..120]), "at most 64 deep"),
        (&format!("[[case]]\ninput.grid = {}", deep(9999)), "[", "at most 64 deep"),
    ] {
        assert_refused(&function("bool", "{ name = 'grid', type = 'int[][]', range = [0, 9] }", case), marked, words);
    }
}

#[test]
fn tables_nested_thousands_deep_overflow_nothing() {
    let nest = format!("{}1{}", format!("{{{}b = ", "a.".repeat(70)).repeat(70), "}".repeat(70));
    let problems = problems(&function("int", "", &format!("[[case]]\ninput = {{}}\nexpect = {nest}")));
    assert!(problems.iter().any(|problem| problem.message.contains("nested over 64 deep")), "{problems:#?}");
}

#[test]
fn a_blank_name_is_no_name() {
    let cases = load(&function("int", "", &"[[case]]\nname = ''\ninput = {}\n".repeat(2))).unwrap().cases;
    assert_eq!(cases.iter().map(|case| &case.name).collect::<Vec<_>>(), ["kata.toml #1", "kata.toml #2"]);
}

#[test]
fn the_schema_knows_which_keys_are_required() {
    let schema = schemars::schema_for!(super::parse::tables::KataFile).to_value();
    assert_eq!(schema["required"], serde_json::json!(["title"]));
    assert_eq!(schema["$defs"]["ParamTable"]["required"], serde_json::json!(["name", "type"]));
    assert_eq!(schema["$defs"]["CaseTable"]["required"], serde_json::json!(["input"]));
    assert_eq!(schema["additionalProperties"], false);
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edit_is_read_or_marked_inside_its_line(
        kata in prop::sample::select(guide_katas()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "[]\\[{}=,.'\"#\n\r\\\\é0a -]{0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = kata.chars().collect();
        for (place, length, typed) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), typed.chars());
        }
        let text = String::from_iter(text);
        let problems = problems(&text);
        prop_assert!(!problems.is_empty() || load(&text).is_ok_and(|bundle| bundle.cases.len() == text.matches("input").count()));
        for excerpt in problems.into_iter().map(|problem| problem.excerpt.unwrap()) {
            prop_assert!(excerpt.text.get(excerpt.marked).is_some());
            prop_assert!(text.split('\n').nth(excerpt.line - 1).unwrap().contains(excerpt.text.trim_matches('…')));
        }
    }
}
