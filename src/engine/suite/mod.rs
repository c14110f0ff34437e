//! The cases that a kata's solutions must pass: legal, with their right answers, the smallest first.

mod case;
mod checker;
mod draws;
mod error;
mod extremes;
mod follow_up;
mod fresh;
mod generated;
mod judges;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use self::case::TestCase;
pub use self::checker::{Checker, Rejection};
pub use self::draws::{drawn, legal};
pub use self::error::{Stop, SuiteError};
pub use self::extremes::extremes;
pub use self::follow_up::FollowUps;
pub use self::fresh::fresh_batch;
use self::generated::{Batch, generated};
pub use self::generated::{VARIED, answer};
pub use self::judges::Judges;
use crate::cache::{Cache, Key};
use crate::compare;
use crate::model::{Case, Diagnostic, Exact, Rule, Value};
use crate::run::Request;

/// A run with fewer generated cases is meant to be quick, and gets no follow-up cases.
const THOROUGH: usize = 200;

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<TestCase>,
    pub notices: Vec<String>,
    /// The cases for a solution that passes these, if it gets any.
    pub follow_ups: Option<FollowUps>,
    /// The generated inputs, where nothing can judge their answers. They decide no verdict.
    pub unjudged: Option<Box<Suite>>,
}

/// Which cases a run wants.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    /// Only cases whose name holds this.
    pub case: Option<&'a str>,
    /// In place of the kata's own count.
    pub generate: Option<usize>,
    pub seed: u64,
}

impl Suite {
    /// `problems` are those already found in the case files; they are reported with whatever the rules add.
    pub fn new(
        judges: &Judges<'_>,
        written: Vec<Case>,
        problems: Vec<Diagnostic>,
        selection: Selection<'_>,
    ) -> Result<Suite, SuiteError> {
        Suite::make(judges, written, problems, selection, Some(&judges.engine.cache))
    }

    /// Of the written cases alone. It leaves no trace in the cache, which CI systems hand from run to run.
    pub fn unremembered(
        judges: &Judges<'_>,
        written: Vec<Case>,
        problems: Vec<Diagnostic>,
    ) -> Result<Suite, SuiteError> {
        Suite::make(judges, written, problems, Selection { case: None, generate: Some(0), seed: 0 }, None)
    }

    fn make(
        judges: &Judges<'_>,
        written: Vec<Case>,
        mut problems: Vec<Diagnostic>,
        selection: Selection<'_>,
        cache: Option<&Cache>,
    ) -> Result<Suite, SuiteError> {
        let mut checker = Checker::new(judges);
        problems.extend(judges.problems());
        let mut cases: Vec<TestCase> =
            written.into_iter().map(|case| TestCase::new(case, &judges.kata.signature)).collect();
        match unsound(&mut checker, &cases, cache) {
            Ok(found) => problems.extend(found),
            Err(SuiteError::Unusable(found)) => problems.extend(found),
            Err(error) if problems.is_empty() => return Err(error),
            Err(_) => {}
        }
        if !problems.is_empty() {
            problems
                .sort_by_key(|problem| problem.excerpt.as_ref().map(|excerpt| (excerpt.file.clone(), excerpt.line)));
            return Err(SuiteError::Unusable(Diagnostic::abridged(problems)));
        }
        cases.retain(|test| selection.takes(&test.case.name));
        fill_in_answers(&mut checker, &mut cases, cache)?;
        let mut suite = match Suite::generate(&mut checker, selection) {
            judged if judges.can_judge_new_inputs() => judged?,
            Ok(unjudged) => Suite { unjudged: Some(Box::new(unjudged)), ..Suite::default() },
            // No verdict rests on them.
            Err(error) => Suite { notices: vec![error.words()], ..Suite::default() },
        };
        suite.cases.splice(..0, cases);
        suite.cases.sort_by_cached_key(|test| Value::size_of(&test.case.input));
        Ok(suite)
    }

    fn generate(checker: &mut Checker<'_, '_>, selection: Selection<'_>) -> Result<Suite, SuiteError> {
        let judges = checker.judges;
        let count = selection.generate.unwrap_or(judges.kata.generation.count);
        if count == 0 || !judges.kata.generation.enabled {
            return Ok(Suite::default());
        }
        let Batch { mut cases, notices, leaves_more } = generated(checker, count, selection.seed)?;
        let is_oracle_slow = cases.iter().any(|test| !judges.compares(test));
        cases.retain(|test| selection.takes(&test.case.name));
        let follows_up = leaves_more && count >= THOROUGH && selection.takes("generated");
        let follow_ups = follows_up.then(|| FollowUps::new(selection.seed, is_oracle_slow));
        Ok(Suite { cases, notices, follow_ups, unjudged: None })
    }
}

impl Selection<'_> {
    fn takes(&self, name: &str) -> bool {
        self.case.is_none_or(|text| name.contains(text))
    }
}

/// The written cases that are illegal, that nothing can judge, or whose own `expect` breaks an invariant.
fn unsound(
    checker: &mut Checker<'_, '_>,
    written: &[TestCase],
    cache: Option<&Cache>,
) -> Result<Vec<Diagnostic>, SuiteError> {
    let (judges, mut objections) = (checker.judges, objections(checker, written, cache)?);
    let problem = |(index, TestCase { case, .. }): (usize, &TestCase)| {
        let broken =
            case.expect.as_ref().and_then(|expect| compare::invariants(&judges.kata, &case.input, expect).err());
        let (complaint, help) = match (objections.remove(&index), broken) {
            (Some(why), _) => (format!("is illegal: {why}"), "change its input, or remove the case".to_owned()),
            (_, Some(fault)) => {
                (format!("expects a wrong answer: {}", fault.message), "correct its `expect`".to_owned())
            }
            _ if case.expect.is_none() && judges.wants_right_answer() && judges.references.is_empty() => (
                "has nothing to judge it".to_owned(),
                format!("give it an `expect`, or write solutions/{}/reference.<ext>", judges.kata.id),
            ),
            _ => return None,
        };
        Some(Diagnostic::new(format!("case {:?} {complaint}", case.name), help).at(case.location()))
    };
    Ok(written.iter().enumerate().filter_map(problem).collect())
}

/// Why the rules refuse a case, by its index. They are asked again only when they or the inputs have changed.
fn objections(
    checker: &mut Checker<'_, '_>,
    written: &[TestCase],
    cache: Option<&Cache>,
) -> Result<HashMap<usize, String>, SuiteError> {
    let judges = checker.judges;
    if !judges.may_object() || written.is_empty() {
        return Ok(HashMap::new());
    }
    if let Some(rules) = judges.rules.as_ref().filter(|_| judges.has(Rule::Validate)) {
        rules.can_run().map_err(|why| SuiteError::of(rules, why))?;
    }
    let expect = |test: &TestCase| {
        judges.kata.judging.answer_range.as_ref().and(test.case.expect.as_ref()).map(Value::to_string)
    };
    let asked: Vec<_> = written.iter().map(|test| (&test.request, expect(test))).collect();
    let key = Key::of(&("objections", &judges.key, asked));
    if let Some(known) = cache.and_then(|cache| cache.recall(&key)) {
        return Ok(known);
    }
    let mut said = Vec::new();
    for some in written.chunks(4096) {
        said.extend(checker.objections(some.iter().map(|test| &test.case))?);
    }
    let objections = said.into_iter().enumerate().filter_map(|(index, why)| Some((index, why?))).collect();
    cache.inspect(|cache| cache.remember(&key, &objections));
    Ok(objections)
}

fn fill_in_answers(
    checker: &mut Checker<'_, '_>,
    cases: &mut [TestCase],
    cache: Option<&Cache>,
) -> Result<(), SuiteError> {
    let judges = checker.judges;
    let mut open: Vec<&mut TestCase> = cases.iter_mut().filter(|test| test.case.expect.is_none()).collect();
    if open.is_empty() || !judges.wants_right_answer() {
        return Ok(());
    }
    let asked: Vec<&TestCase> = open.iter().map(|test| &**test).collect();
    let requests: Vec<&Request> = asked.iter().map(|test| &test.request).collect();
    let key = Key::of(&("answers", &judges.key, judges.oracle()?.map(|oracle| oracle.source.lang), requests));
    let answers = match cache.and_then(|cache| cache.recall(&key)) {
        Some(answers) => answers,
        None => {
            let answers = checker.oracle_answers(&asked)?;
            if let Some(TestCase { case, .. }) = asked.get(answers.len()) {
                let name = &case.name;
                return Err(SuiteError::Judge(format!(
                    "the reference cannot finish case {name:?}; give it an `expect`"
                )));
            }
            cache.inspect(|cache| cache.remember(&key, &answers.iter().map(Exact).collect::<Vec<_>>()));
            answers
        }
    };
    open.iter_mut().zip(answers).for_each(|(test, answer)| test.oracle_answer = Some(answer));
    Ok(())
}
