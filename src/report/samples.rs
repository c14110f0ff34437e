//! Judgements for the tests of every format to start from.

use std::time::Duration;

use crate::model::{Argument, Caveats, Failure, Judgement, KataId, Lang, Source, Value, Verdict, Witness};

pub fn value(literal: &str) -> Value {
    literal.parse().unwrap()
}

pub fn argument(name: &str, ty: &str, value: Value) -> Argument {
    Argument { name: name.to_owned(), ty: ty.parse().unwrap(), value }
}

/// A wrong answer of this type, to no input.
pub fn wrong(ty: &str, expected: Value, actual: Value, path: &[usize]) -> Failure {
    Failure {
        case: "generated 31".to_owned(),
        location: None,
        shrunk: false,
        verdict: Verdict::WrongAnswer,
        input: Vec::new(),
        answer_type: ty.parse().ok(),
        expected: Some(expected),
        actual: Some(actual),
        message: String::new(),
        witness: Some(Witness::Path(path.to_vec())),
        trace: Vec::new(),
        printed: String::new(),
        explanation: None,
        notes: Vec::new(),
        caveats: Caveats::default(),
    }
}

pub fn accepted(kata: &str, file: &str) -> Judgement {
    let (path, lang) = (format!("solutions/{kata}/{file}"), Lang::of_path(file.as_ref()).unwrap());
    Judgement {
        verdict: Verdict::Accepted,
        passed: 214,
        total: 214,
        compared: 214,
        slowest: Duration::from_micros(12_500),
        peak_memory_kb: 3000,
        ..Judgement::new(&KataId(kata.to_owned()), &Source { path, lang, text: "".into() })
    }
}

pub fn failed(kata: &str, file: &str, failure: Failure) -> Judgement {
    Judgement {
        verdict: failure.verdict,
        passed: 147,
        failed: 67,
        failures: vec![failure],
        again: Some(format!("kata test {file} --last")),
        ..accepted(kata, file)
    }
}
