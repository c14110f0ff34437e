//! Cases for a solution that has passed the others: made from the constants in its source, or to find it slow.

use std::sync::OnceLock;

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

pub struct FollowUps {
    seed: u64,
    /// Whether the oracle is known not to finish large inputs, and so is not waited for.
    is_oracle_slow: bool,
    small_probes: OnceLock<Result<Vec<TestCase>, SuiteError>>,
}

impl FollowUps {
    /// The probes start at one part in so many of the largest size.
    pub const PROBE_DIVISOR: usize = 64;

    pub fn new(seed: u64, is_oracle_slow: bool) -> FollowUps {
        FollowUps { seed, is_oracle_slow, small_probes: OnceLock::new() }
    }

    pub fn tailored(&self, judges: &Judges<'_>, source: &Source) -> Result<Vec<TestCase>, SuiteError> {
        let named = |constant: &Constant| {
            let name = match constant {
                Constant::Number(number) => format!("generated case with {number}"),
                Constant::Text(text) => format!("generated case with {text:?}"),
            };
            Draw::around(constant).map(move |draw| (name.clone(), draw))
        };
        self.cases(judges, constants(source).iter().flat_map(named).collect())
    }

    /// They are made once, for all the solutions of a run.
    pub fn small_probes(&self, judges: &Judges<'_>) -> Result<&[TestCase], SuiteError> {
        let made = self.small_probes.get_or_init(|| self.probes(judges, FollowUps::PROBE_DIVISOR, &|_| true));
        made.as_deref().map_err(SuiteError::clone)
    }

    /// The probes whose names are `wanted`, at one part in `divisor` of the largest size.
    pub fn probes(
        &self,
        judges: &Judges<'_>,
        divisor: usize,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Vec<TestCase>, SuiteError> {
        let all = (0..Draw::PROBES)
            .map(|index| (format!("generated case of shape {}", index + 1), Draw::probe(index, divisor)));
        self.cases(judges, all.filter(|(name, _)| wanted(name)).collect())
    }

    /// The smallest first, with answers as far as the reference can finish them.
    fn cases(&self, judges: &Judges<'_>, named: Vec<(String, Draw)>) -> Result<Vec<TestCase>, SuiteError> {
        if named.is_empty() {
            return Ok(Vec::new());
        }
        let make = || {
            let (mut checker, (names, draws)): (_, (Vec<_>, Vec<_>)) =
                (Checker::new(judges), named.iter().cloned().unzip());
            if self.is_oracle_slow {
                checker.hurry_the_oracle();
            }
            let places = placed(&mut checker, &draws, self.seed, true, ATTEMPTS)?.cases.into_iter().zip(names);
            let mut cases: Vec<TestCase> = places.filter_map(|(test, name)| Some(test?.named(name))).collect();
            cases.sort_by_cached_key(|test| Value::size_of(&test.case.input));
            if judges.asks_oracle() {
                let answers = checker.oracle_answers(&Vec::from_iter(&cases))?;
                cases.iter_mut().zip(answers).for_each(|(test, answer)| test.oracle_answer = Some(answer));
            }
            Ok(Batch { cases, ..Batch::default() })
        };
        Ok(cached(judges, &Key::of(&(&named, self.seed)), make)?.cases)
    }
}

fn constants(source: &Source) -> Vec<Constant> {
    let mut constants = scan::constants(&source.text, source.lang);
    // Every run is full of the smallest numbers.
    constants.retain(|constant| !matches!(constant, Constant::Number(-2..=2)));
    // The most unusual ones are the likeliest markers, and the small ones the likeliest bases.
    if constants.len() > MOST_CONSTANTS {
        constants.sort_by_key(|constant| match constant {
            Constant::Number(number) => number.unsigned_abs(),
            Constant::Text(text) if text.chars().all(char::is_alphanumeric) => 50,
            Constant::Text(_) => u64::MAX,
        });
        constants.drain(MOST_CONSTANTS / 2..constants.len() - MOST_CONSTANTS / 2);
    }
    constants
}
