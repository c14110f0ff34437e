//! Cases for a solution that has passed the others: made from the constants in its source, or to find it slow.

use super::case::TestCase;
use super::checker::Checker;
use super::draws::placed;
use super::error::SuiteError;
use super::generated::{Batch, cached};
use super::judges::Judges;
use crate::cache::Key;
use crate::generate::Draw;
use crate::language::scan;
use crate::model::{Constant, Source, Value};

/// A source with more holds a table.
const MOST_CONSTANTS: usize = 12;
/// One draw without the rules' `build`, and one with it.
const ATTEMPTS: u32 = 2;

pub fn tailored(judges: &Judges<'_>, source: &Source, seed: u64) -> Result<Vec<TestCase>, SuiteError> {
    let mut constants = scan::constants(&source.text, source.lang);
    // Every run is full of the smallest numbers.
    constants.retain(|constant| !matches!(constant, Constant::Number(-2..=2)));
    // The most unusual ones are the likeliest markers, and the small ones the likeliest bases.
    if constants.len() > MOST_CONSTANTS {
        constants.sort_by_key(|constant| match constant {
            Constant::Number(number) => number.unsigned_abs(),
            Constant::Text(text) => {
                if text.chars().all(char::is_alphanumeric) {
                    50
                } else {
                    u64::MAX
                }
            }
        });
        constants.drain(MOST_CONSTANTS / 2..constants.len() - MOST_CONSTANTS / 2);
    }
    let named = |constant: &Constant| {
        let name = match constant {
            Constant::Number(number) => format!("generated case with {number}"),
            Constant::Text(text) => format!("generated case with {text:?}"),
        };
        Draw::around(constant).map(move |draw| (name.clone(), draw))
    };
    cases(judges, constants.iter().flat_map(named).collect(), seed)
}

/// The probes whose names are `wanted`, at one part in `divisor` of the largest size.
pub fn probes(
    judges: &Judges<'_>,
    divisor: usize,
    wanted: &dyn Fn(&str) -> bool,
    seed: u64,
) -> Result<Vec<TestCase>, SuiteError> {
    let all =
        (0..Draw::PROBES).map(|index| (format!("generated case of shape {}", index + 1), Draw::probe(index, divisor)));
    cases(judges, all.filter(|(name, _)| wanted(name)).collect(), seed)
}

/// The smallest first, as far as the reference can finish them.
fn cases(judges: &Judges<'_>, named: Vec<(String, Draw)>, seed: u64) -> Result<Vec<TestCase>, SuiteError> {
    if named.is_empty() {
        return Ok(Vec::new());
    }
    let make = || {
        let (mut checker, (names, draws)): (_, (Vec<_>, Vec<_>)) =
            (Checker::new(judges), named.iter().cloned().unzip());
        let places = placed(&mut checker, &draws, seed, true, ATTEMPTS)?.cases.into_iter().zip(names);
        let mut cases: Vec<TestCase> = places.filter_map(|(test, name)| Some(test?.named(name))).collect();
        cases.sort_by_cached_key(|test| Value::size_of(&test.case.input));
        if judges.wants_right_answer() {
            let answers = checker.oracle_answers(&Vec::from_iter(&cases))?;
            cases.truncate(answers.len());
            cases.iter_mut().zip(answers).for_each(|(test, answer)| test.oracle_answer = Some(answer));
        }
        Ok(Batch { cases, ..Batch::default() })
    };
    Ok(cached(judges, &Key::of(&(&named, seed)), make)?.cases)
}
