//! Private cases. They run after all others, in workers of their own, and nothing leaves this file but a verdict,
//! counts, and words that were written here.

use std::path::Path;

use super::grader::Grader;
use crate::exec::Unrunnable;
use crate::model::{Count, Diagnostic, Verdict};
use crate::reader::bundle::read_cases;
use crate::reader::files::shown;
use crate::suite::{Judges, Stop, Suite, SuiteError, TestCase};

const JUDGE_FAILED: &str = "the judge failed on a private case; its owner can see why by giving the file to `--cases`";

pub struct PrivateCases(Vec<TestCase>);

impl PrivateCases {
    pub fn read(judges: &Judges<'_>, file: &Path) -> Result<PrivateCases, SuiteError> {
        let (cases, problems) = read_cases(&judges.kata, file);
        let unusable = |what: &str| {
            let (id, file) = (&judges.kata.id, shown(file));
            Diagnostic::new(
                format!("{file} holds {what} for {id}"),
                format!("where nobody else reads the output, run: kata test {id} --cases {file}"),
            )
        };
        match Suite::unremembered(judges, cases, problems) {
            Ok(suite) if suite.cases.is_empty() => Err(unusable("no private cases").into()),
            Ok(suite) => Ok(PrivateCases(suite.cases)),
            Err(SuiteError::Unusable(_)) => Err(unusable("private cases that cannot be used").into()),
            Err(SuiteError::Judge(_)) => Err(SuiteError::Judge(JUDGE_FAILED.to_owned())),
        }
    }

    /// Adds them to a finished judgement, without their time and memory: a solution could spell an input in those.
    pub fn grade(&self, public: &mut Grader<'_, '_>) {
        let cases: Vec<&TestCase> = self.0.iter().collect();
        let mut count = Count { passed: 0, failed: 0, total: cases.len() };
        let (verdict, message) = if !cases.iter().all(|test| public.tester.can_hold(test)) {
            (Verdict::Skipped, Some("a private case has integers that this language cannot hold; use another"))
        } else {
            match public.tester.twin().run(&cases, &|_| false) {
                Ok(tally) => {
                    (count.passed, count.failed) = (tally.passed, tally.failed.len());
                    public.judgement.compared += tally.compared;
                    (tally.misses.first().map_or(Verdict::Accepted, |miss| miss.rejection.verdict), None)
                }
                Err(Stop::Program(Unrunnable::Failed { .. } | Unrunnable::Rejected { .. })) => {
                    (Verdict::RuntimeError, Some("the file failed as it was loaded for the private cases"))
                }
                Err(_) => (Verdict::JudgeError, Some(JUDGE_FAILED)),
            }
        };
        let judgement = &mut public.judgement;
        if judgement.verdict == Verdict::Accepted || verdict == Verdict::JudgeError {
            (judgement.verdict, judgement.message) = (verdict, message.map(str::to_owned));
        }
        judgement.passed += count.passed;
        judgement.failed += count.failed;
        judgement.total += count.total;
        judgement.private = Some(count);
    }
}
