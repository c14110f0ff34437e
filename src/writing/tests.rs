//! Whatever is written reads back equal, and what a file held stays.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{appended, case_table, with_expectations};
use crate::model::{Case, Directions, Kata, Origin, Type, Value};
use crate::workspace::{Workspace, read_cases};
use kata_engine::generate;

#[track_caller]
fn assert_reads_back(kata: &Kata, cases: &[Case]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text: String =
        cases.iter().map(|case| case_table(&Case { name: String::new(), ..case.clone() }, &kata.signature)).collect();
    fs::write(&file, &text).unwrap();
    let (read, problems) = read_cases(kata, file.path());
    assert_eq!((read.len(), problems), (cases.len(), Vec::new()), "{text}");
    for (read, case) in read.iter().zip(cases) {
        assert_eq!((&read.input, &read.expect), (&case.input, &case.expect), "{text}");
    }
}

fn case(input: Vec<Value>, expect: Option<Value>) -> Case {
    Case { name: String::new(), origin: Origin::Remembered, input, expect }
}

#[test]
fn the_written_and_generated_cases_of_the_catalogue_read_back_equal() {
    let empty = tempfile::tempdir().unwrap();
    let workspace = Workspace::find(Some(empty.path())).unwrap();
    for id in workspace.ids() {
        let mut bundle = workspace.load(&id).unwrap();
        if bundle.kata.generation.raw.is_empty() {
            let draws = generate::schedule(300).into_iter().step_by(40).take(6);
            let inputs = draws.filter_map(|draw| generate::draw(&bundle.kata, generate::Space::Raw, &draw, 0, 0).ok());
            let legal = inputs.filter(|input| bundle.kata.signature.violation(input).is_none());
            bundle.cases.extend(legal.map(|input| case(input, None)));
        }
        assert_reads_back(&bundle.kata, &bundle.cases);
    }
}

#[test]
fn extreme_numbers_and_seeds_read_back_equal() {
    let params = [("a", "long[]"), ("b", "float[]"), ("maze", "maze"), ("directions", "directions")];
    let [a, b] =
        ["[-9223372036854775808,9223372036854775807]", "[1e300,5e-324,-0.0,2.0]"].map(|text| text.parse().unwrap());
    let input = vec![a, b, crate::model::Maze::walled(2, 1).into(), Directions::Seeded { seed: u64::MAX }.into()];
    assert_reads_back(&Kata::sketch(&params, Type::Int), &[case(input, None)]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(0), cases: 64, failure_persistence: None, ..Config::default() })]

    #[test]
    fn awkward_text_reads_back_equal_in_every_layout(
        letters in prop::collection::vec(prop::sample::select("a '\"\\\r\n\t\0\x1b\x7f#\u{85}\u{a0}\u{feff}é😀".chars().collect::<Vec<_>>()), 1..8),
        copies in prop::sample::select(vec![0, 2, 40, 900]),
    ) {
        let (letter, text) = (Value::Str(letters[0].to_string()), Value::Str(String::from_iter(letters)));
        let row = Value::List(vec![text.clone(); copies]);
        let kata = Kata::sketch(&[("c", "char"), ("s", "string"), ("grid", "string[][]")], Type::array_of(Type::String));
        assert_reads_back(&kata, &[case(vec![letter, text, Value::List(vec![row.clone(); 2])], Some(row))]);
    }
}

#[test]
fn an_answer_is_spliced_into_every_spelling_of_a_case() {
    for (before, after) in [
        ("[[case]]\ninput.n = 1 # why\n\n# next\n", "[[case]]\ninput.n = 1 # why\nexpect = 7\n\n# next\n"),
        ("[[case]]\nexpect   = 0x3 # old\ninput = { n = 1 }", "[[case]]\nexpect   = 7 # old\ninput = { n = 1 }"),
        ("\u{feff}[[case]]\r\n  input.n = 1\r\n", "\u{feff}[[case]]\r\n  input.n = 1\r\n  expect = 7\r\n"),
        ("[[case]] # a\n[case.input]\nn = 1\n", "[[case]] # a\nexpect = 7\n[case.input]\nn = 1\n"),
        (
            "[[case]]\ninput.a = 1\nname = 'x'\ninput.b = [\n]",
            "[[case]]\ninput.a = 1\nname = 'x'\ninput.b = [\n]\nexpect = 7",
        ),
        ("case = [{ input.n = 1, }]\n", "case = [{ input.n = 1, expect = 7, }]\n"),
    ] {
        assert_eq!(with_expectations(before, &[(0, "7".to_owned())]).as_deref(), Some(after));
    }
}

#[test]
fn tables_are_appended_only_where_they_can_follow() {
    assert_eq!(appended("# a\r\n# b", "[[case]]\n").as_deref(), Some("# a\r\n# b\r\n\r\n[[case]]\r\n"));
    assert_eq!(appended("case = []\n", "[[case]]\n"), None);
}
