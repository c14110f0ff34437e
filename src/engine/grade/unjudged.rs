//! Generated inputs whose answers nothing can judge. The kata may lack a constraint, so a failure is only a warning.

use std::time::{Duration, Instant};

use super::grader::{Depth, Grader};
use super::shape;
use crate::model::{Argument, Failure, Verdict};
use crate::suite::{Suite, TestCase};

/// A longer value is described in words.
const MOST_SHOWN: usize = 80;
/// No verdict depends on these inputs, so a slow solution is not waited for any longer.
const PATIENCE: Duration = Duration::from_secs(5);
/// How many run between two looks at the clock.
const BATCH: usize = 8;

impl Grader<'_, '_> {
    /// Whatever keeps the inputs from running means no warning, and nothing else.
    pub fn warn_of_crashes(&mut self, unjudged: &Suite) {
        if self.judgement.verdict != Verdict::Accepted {
            return;
        }
        let judgement = self.judgement.clone();
        let cases: Vec<&TestCase> = unjudged.cases.iter().filter(|test| self.tester.can_hold(test)).collect();
        let (start, mut batches) = (Instant::now(), cases.chunks(BATCH).peekable());
        while let Some(batch) = batches.next().filter(|_| start.elapsed() < PATIENCE) {
            // The follow-up cases come once, at the end.
            let graded = match batches.peek() {
                Some(_) => self.grade(batch, Depth::Shrunk),
                None => self.grade_suite(unjudged, batch, Depth::Shrunk),
            };
            if graded.is_err() || !self.judgement.failures.is_empty() {
                break;
            }
        }
        let failures = std::mem::replace(&mut self.judgement, judgement).failures;
        let advice = format!(
            "If that input is legal, this is a bug. If not, add the missing constraint to katas/{}/kata.toml.",
            self.judgement.kata
        );
        self.judgement.warnings.extend(failures.first().map(|failure| format!("{} {advice}", account(failure))));
    }
}

fn account(Failure { verdict, input, message, trace, .. }: &Failure) -> String {
    let argument = |Argument { name, ty, value }: &Argument| match value.to_string() {
        literal if literal.len() <= MOST_SHOWN => format!("{name} = {literal}"),
        _ => format!("{name} is {}", shape::describe(ty, value).unwrap_or_else(|| value.brief())),
    };
    let input = input.iter().map(argument).collect::<Vec<_>>().join("; ");
    let deed = if *verdict == Verdict::RuntimeError { "crashes" } else { "fails" };
    let place = trace.first().map(|frame| format!(" at line {}", frame.line)).unwrap_or_default();
    format!("It {deed}{place} on a generated input: {input}\n{:.150}.", message.lines().next().unwrap_or_default())
}
