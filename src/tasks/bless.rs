//! Asks a kata's rules and oracle about cases that are to be written down.

use super::Harness;
use crate::model::{Case, Value};
use crate::suite::{Checker, Judges, SuiteError, TestCase};
use crate::workspace::Bundle;

pub enum Opinion {
    /// The rules refuse the input.
    Illegal(String),
    /// Its `expect` is right, or it needs none.
    Sound,
    /// It has no `expect`, and this is the oracle's answer.
    Lacks(Value),
    /// Its `expect` is wrong, and this is the oracle's answer.
    Differs(Value),
    /// A right answer is wanted, and there is no reference.
    Unreferenced,
    /// The oracle exceeds a limit on it.
    Unfinished,
    /// The oracle cannot run, or fails on it.
    Unanswered(SuiteError),
}

impl Harness {
    /// An opinion on each case, which already keeps the constraints of `kata.toml`.
    pub fn consult(&self, bundle: &Bundle, cases: &[Case]) -> Result<Vec<Opinion>, SuiteError> {
        let judges = Judges::new(&self.engine, bundle);
        let mut checker = Checker::new(&judges);
        self.engine.working(format!("asking the reference of {}", judges.kata.id));
        let objections = checker.objections(cases.iter())?;
        let opinion = |(case, objection): (&Case, Option<String>)| match objection {
            Some(why) => Ok(Opinion::Illegal(why)),
            None if !judges.wants_right_answer() => Ok(Opinion::Sound),
            None if judges.references.is_empty() => Ok(Opinion::Unreferenced),
            None => oracles_opinion(&mut checker, case),
        };
        cases.iter().zip(objections).map(opinion).collect()
    }
}

fn oracles_opinion(checker: &mut Checker<'_, '_>, case: &Case) -> Result<Opinion, SuiteError> {
    let kata = &checker.judges.kata;
    let mut test = TestCase::new(Case { expect: None, ..case.clone() }, &kata.signature);
    let right = match checker.oracle_answers(&[&test]).map(|mut answers| answers.pop()) {
        Ok(Some(right)) => right,
        Ok(None) => return Ok(Opinion::Unfinished),
        Err(error) => return Ok(Opinion::Unanswered(error)),
    };
    let Some(expect) = &case.expect else {
        // Where any valid answer stands, the oracle's is no more right than another.
        return Ok(if checker.judges.wants_equality() { Opinion::Lacks(right) } else { Opinion::Sound });
    };
    test.oracle_answer = Some(right.clone());
    Ok(checker.fault_in(&test, expect)?.map_or(Opinion::Sound, |_| Opinion::Differs(right)))
}
