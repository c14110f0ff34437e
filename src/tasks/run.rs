//! `kata run`: inputs of the user's own, each judged if something can judge it. Nothing is stored.

use super::kata_run::KataRun;
use super::{Harness, Options};
use crate::grade::{Depth, Grader, Miss, Tally};
use crate::model::{Case, Diagnostic, Judgement, Value};
use crate::plan::Entry;
use crate::run::{Outcome, Reply};
use crate::suite::{Stop, SuiteError, TestCase};
use crate::workspace;

/// What came of one input.
pub struct Ran {
    /// With the solution's answer as its `expect`, if it gave one.
    pub case: Case,
    pub printed: String,
    pub judgement: Judgement,
}

impl Harness {
    pub fn run(&self, entry: &Entry, options: &Options, cases: Vec<Case>) -> Result<Vec<Ran>, SuiteError> {
        let kata_run = KataRun::open(self, &entry.kata, options).map_err(SuiteError::Unusable)?;
        let source = workspace::read_solution(&entry.path)?;
        self.engine.working(format!("building {}", source.path));
        let mut grader = Grader::new(&kata_run.judges, source);
        let (blank, mut all) = (grader.judgement.clone(), Vec::new());
        for case in cases {
            let expect = case.expect.clone().or_else(|| kata_run.written_case(&case.input)?.expect);
            let mut test = TestCase::new(Case { expect, ..case.clone() }, &kata_run.judges.kata.signature);
            let ran = grade(&mut grader, &mut test);
            let has_stopped = ran.is_err();
            let (expect, printed) =
                ran.or_else(|stop| grader.stopped(stop).map(|()| Default::default())).map_err(SuiteError::Unusable)?;
            let judgement = std::mem::replace(&mut grader.judgement, blank.clone());
            all.push(Ran { case: Case { expect, ..case }, printed, judgement });
            if has_stopped {
                break;
            }
        }
        Ok(all)
    }
}

/// Fills in the grader's judgement, and returns the solution's answer and its prints.
fn grade(grader: &mut Grader<'_, '_>, test: &mut TestCase) -> Result<(Option<Value>, String), Stop> {
    let (checker, limits) = (&mut grader.tester.checker, grader.tester.runner.program.limits);
    let judges = checker.judges;
    if let Some(why) = checker.objections([&test.case].into_iter())?.pop().flatten() {
        return Err(
            SuiteError::from(Diagnostic::new(format!("the input is illegal: {why}"), "change the input")).into()
        );
    }
    if test.case.expect.is_none() && judges.asks_oracle() && !judges.is_own_judge(&grader.tester.runner.program.source)
    {
        test.oracle_answer = checker.oracle_answers(&[test])?.pop();
    }
    if !grader.tester.can_hold(test) {
        let message = "the input or its answer has integers that this language cannot hold exactly";
        return Err(SuiteError::from(Diagnostic::new(message, "use smaller ones, or another language")).into());
    }
    let mut attempt = grader.tester.runner.call_alone(&test.request)?;
    let printed = std::mem::take(&mut attempt.reply.printed);
    let mut tally = Tally::default();
    (tally.slowest, tally.compared, grader.judgement.total) = (attempt.reply.cpu, judges.compares(test).into(), 1);
    let answer = match (grader.tester.checker.check(test, &attempt.reply, limits)?, &attempt.reply) {
        (Some(rejection), _) => {
            tally.record(0, Miss::new(test, attempt, rejection));
            None
        }
        (None, Reply { outcome: Outcome::Answer(answer), .. }) => {
            tally.passed = 1;
            judges.kata.signature.admit_reply(&test.case.input, answer.clone()).ok()
        }
        (None, _) => None,
    };
    grader.conclude(&[test], tally, Depth::FirstFailure).map(|_| (answer, printed))
}
