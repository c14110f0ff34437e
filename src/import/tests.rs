//! What the paste, literal and picture readers make of LeetCode's forms, of what `kata` prints, and of any text.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Draft, Paste, Stub, arguments, literal};
use crate::model::{Kata, Lang, Maze, Signature, Source, Type, Value};

fn signature(params: &[(&str, &str)], returns: &str) -> Signature {
    Kata::sketch(params, returns.parse().unwrap()).signature
}

fn read(text: &str) -> Result<String, String> {
    let signature = signature(&[("nums", "int[]"), ("input", "string")], "int");
    let (cases, _) = Paste::new("paste", text).cases(&signature).map_err(|problem| problem.message)?;
    let cases: Vec<_> = cases.iter().map(|case| (&case.input, &case.expect)).collect();
    Ok(serde_json::to_string(&cases).unwrap())
}

#[test]
fn every_form_of_a_case_is_the_same_case() {
    for text in [
        "Input: nums = [1,-2], input = \"a b\"\nOutput: -3",
        "Some prose, with [brackets].\nExample 1:\n\nInput: nums = [\n 1,\n -2\n], input = \"a b\"\nOutput: -3\nExplanation: 1 = 2\nso on",
        "Input\nnums =\n[1,-2]\ninput =\n\"a b\"\n\nUse Testcase\nStdout\nx = 1\nOutput\noops\nExpected\n-3\n",
        "nums =\n[1,-2]\ninput =\n\"a b\"\nStdout\nhello\nOutput\nExpected\n-3",
        "Input:\n[1,-2]\n\"a b\"\nOutput: 0\nExpected: -3",
        "\u{feff}Input:\u{a0}nums\u{a0}=\u{a0}[1,\u{a0}−2],\u{200b} input = “a\u{a0}b”\r\n\r\nOutput:\u{a0}−3\r\n",
        "```\n**Input:** input = 'a b', nums = [1, –2,]\n**Output:** `-3`\n```",
        "\x1b[1mInput:\x1b[0m nums = [1,-2], input = \"a b\"\nOutput: -3",
    ] {
        assert_eq!(read(text).as_deref(), Ok(r#"[[[[1,-2],"a b"],-3]]"#), "{text}");
    }
}

#[test]
fn a_test_box_holds_cases_one_after_another() {
    assert_eq!(read("[1]\n\"a\"\n\n[]\n\"Output: 1\"\n").unwrap(), r#"[[[[1],"a"],null],[[[],"Output: 1"],null]]"#);
}

#[test]
fn the_only_parameter_may_have_any_one_name_in_a_paste() {
    let signature = signature(&[("count", "int")], "int");
    let inputs = |text| {
        let (cases, _) = Paste::new("paste", text).cases(&signature).map_err(|problem| problem.message)?;
        Ok::<Vec<Value>, String>(cases.into_iter().flat_map(|case| case.input).collect())
    };
    assert_eq!(inputs("Input: n = 3\nOutput: 6"), Ok(vec![Value::Int(3)]));
    assert_eq!(inputs("n = 3\nn = 4"), Ok(vec![Value::Int(3), Value::Int(4)]));
    assert_eq!(inputs("count = 3, k = 4"), Err("there is no parameter `k`".to_owned()));
}

#[test]
fn a_panels_output_is_never_taken_for_the_right_answer() {
    assert_eq!(read("Input\nnums =\n[1]\ninput =\n\"\"\nOutput\n7").unwrap(), r#"[[[[1],""],null]]"#);
}

#[test]
fn what_is_doubtful_is_refused_with_its_cause() {
    for (text, words) in [
        (" \n", "there is no case"),
        ("[1]\n\"a\"\n[2]", "`input` is missing"),
        ("nums = [1], k = 2", "there is no parameter `k`"),
        ("nums = [1], nums = [2]", "`nums` is given twice"),
        ("[1,2,3...\n\"a\"", "cut short"),
        ("[1,2\n\"a\"", "never closed"),
        ("[1 2]\n\"a\"", "cannot be read"),
        ("[1]\nabc", "text needs quotes"),
        ("[1.5]\n\"a\"", "1.5 is not of type int"),
        ("Input: nums = [1], input = \"a\"\nOutput: 1,500", "`,500` follows a value"),
        ("Input: nums = [1], input = \"a\"\nOutput: 2, nums = [1]", "[1] is not of type int"),
        ("[1]\n\"a\"\n[2]\n\"b\"\nOutput: 1", "more values than parameters"),
        ("[1]\n\"a\"\nOutput: 1\n[2]\n\"b\"\nOutput: 2", "this answer has no input"),
    ] {
        assert!(read(text).is_err_and(|message| message.contains(words)), "{text:?} gave {:?}", read(text));
    }
}

#[test]
fn a_no_break_space_in_a_string_is_not_changed_silently() {
    let notices = |text| Paste::new("paste", text).cases(&signature(&[("words", "string[]")], "int")).unwrap().1.len();
    assert_eq!([notices("[\"a\\\"\",\u{a0}\"b\"]"), notices("[\"a\u{a0}b\"]"), notices("[\"a\\u00a0b\"]")], [0, 1, 0]);
}

#[test]
fn an_argument_that_is_text_needs_no_quotes() {
    let signature = signature(&[("s", "string"), ("c", "char"), ("words", "string[]")], "string");
    let case = arguments(&["words=['−']", "s= 1=2", "c=\"", "expect=\"\\n\""].map(String::from), &signature).unwrap();
    assert_eq!(serde_json::to_string(&(case.input, case.expect)).unwrap(), r#"[[" 1=2","\"",["-"]],"\n"]"#);
}

/// Without the characters that a paste makes plain.
fn values() -> impl Strategy<Value = Value> {
    let letters = prop::sample::select("a \"'\\\n\t\0\x7f[],=“”’é😀".chars().collect::<Vec<_>>());
    let leaves = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<i64>().prop_map(Value::Int),
        (prop::num::f64::NORMAL | prop::num::f64::ZERO).prop_map(Value::Float),
        prop::collection::vec(letters, 0..6).prop_map(|letters| Value::Str(String::from_iter(letters))),
    ];
    leaves.prop_recursive(4, 24, 4, |item| prop::collection::vec(item, 0..4).prop_map(Value::List))
}

fn mazes() -> impl Strategy<Value = Maze> {
    (1..5_usize, 1..5_usize, any::<u64>()).prop_map(|(width, height, mut bits)| {
        let mut maze = Maze::walled(width, height);
        for (cell, side) in maze.cells().flat_map(|cell| crate::model::Direction::ALL.map(|side| (cell, side))) {
            bits = bits.rotate_left(1);
            if bits & 3 == 0 {
                maze.remove_wall(cell, side);
                maze.neighbour(cell, side).into_iter().for_each(|beyond| maze.remove_wall(beyond, side.opposite()));
            }
        }
        maze
    })
}

fn scraps() -> impl Strategy<Value = String> {
    let pieces = "Input:¦Output¦Expected¦Constraints:\n¦\n¦\n¦\r¦ ¦\u{a0}¦nums¦[i]¦[0]¦.length¦k¦=¦ == ¦ <= ¦<¦,¦[¦]¦\"¦“¦'¦\\¦é¦−¦1¦105¦^¦*¦\
        99999999999999999999¦x¦+--¦+  ¦+¦|¦{seed=¦}¦`¦ is ¦ or ¦class A {¦def f(¦fn ¦public ¦(¦)¦ {¦:¦int ¦/**";
    prop::collection::vec(prop::sample::select(pieces.split('¦').collect::<Vec<_>>()), 0..24)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_printed_literal_reads_back_equal(value in values()) {
        let printed = value.to_string();
        prop_assert_eq!(printed.parse(), Ok(value.clone()));
        let pasted = literal::read(&format!("{printed}\nmore")).unwrap();
        prop_assert_eq!((pasted.value, pasted.length), (value, printed.len()));
    }

    #[test]
    fn a_printed_picture_reads_back_equal(maze in mazes(), indent in 0..3_usize) {
        let picture: String = maze.to_string().lines().map(|line| format!("{:indent$}{}\r\n", "", line.trim_end())).collect();
        prop_assert_eq!(picture.parse(), Ok(maze.clone()));
        let text = format!("Input: maze =\n{picture}Output:\n{picture}");
        let (cases, _) = Paste::new("paste", &text).cases(&signature(&[("maze", "maze")], "maze")).unwrap();
        prop_assert_eq!((&cases[0].input[0], cases[0].expect.as_ref()), (&maze.clone().into(), Some(&maze.into())));
    }

    #[test]
    fn a_printed_case_reads_back_equal_in_every_form(nums in any::<Vec<i32>>(), text in values(), answer: i32) {
        let [nums, text] = [serde_json::to_string(&nums), serde_json::to_string(&text.to_string())].map(Result::unwrap);
        let case = |answer: &str| Ok(format!("[[[{nums},{text}],{answer}]]"));
        prop_assert_eq!(read(&format!("{nums}\n{text}")), case("null"));
        prop_assert_eq!(read(&format!("Input: nums = {nums}, input = {text}\nOutput: {answer}")), case(&answer.to_string()));
        let panel = format!("Input\nnums =\n{nums}\ninput =\n{text}\nOutput\n0\nExpected\n{answer}");
        prop_assert_eq!(read(&panel), case(&answer.to_string()));
    }

    #[test]
    fn no_text_panics_a_reader(text in scraps()) {
        _ = (text.parse::<Value>(), text.parse::<Maze>(), format!("+--{text}").parse::<Maze>(), read(&text));
        _ = arguments(&[format!("maze={text}")], &signature(&[("maze", "maze")], "int"));
        for lang in Lang::ALL {
            _ = Stub::read(&Source { path: String::new(), lang, text: text.as_str().into() });
        }
        let signature = Kata::sketch(&[("nums", "int[][]"), ("k", "int")], Type::Int).signature;
        let page = Paste::new("page", &format!("Constraints:\n1 <= {text}"));
        _ = Draft::new(Stub { signature, is_loose: true, doubts: Vec::new() }, Some(&page));
    }
}
