//! From one solution and its kata's cases to a judgement.

use super::shape;
use super::tally::{Cause, Miss, Tally};
use super::tester::Tester;
use crate::exec::Unrunnable;
use crate::language::{self, Crash};
use crate::model::{Argument, Caveats, Diagnostic, Failure, Judgement, Kata, Param, Rule, Source, Value, Verdict};
use crate::reader::layout::BUILT_IN;
use crate::run::{Limit, Outcome, Reply};
use crate::suite::{Judges, Stop, SuiteError, TestCase};

const PASSES_ALONE: &str = "This case passes when it is run alone: the solution keeps state between cases (in a \
    static, global or class-level variable), or answers at random.";
const DECODED_APART: &str = "This case fails only when another process decodes the string: the solution keeps \
    the value in a static, global or class-level variable. The string must hold all of it.";
const TOO_LONG: &str = "This is an endless loop, or code that is too slow.";
const STOPPED_THERE: &str = "It was at the line above when it was stopped.";
const NO_LINE: &str = "It was stopped from outside, so there is no line to show.";
const LIST_CYCLE: &str = "The returned list never ends, so it cannot be shown: a node's `next` points back to itself \
    or to an earlier node. Check that the last node's `next` is null.";
const TREE_CYCLE: &str = "The returned tree never ends, so it cannot be shown: a node's `left` or `right` points back \
    to itself or to a node above it.";

pub struct Grader<'p, 'a> {
    pub tester: Tester<'p, 'a>,
    pub judgement: Judgement,
}

/// How far grading goes once a case has failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    FirstFailure,
    /// Every case is run, and the first failure is shrunk.
    Shrunk,
}

/// Tells a solution that is too slow from one that is wrong.
fn passed_so_far(Tally { passed, has_skipped, .. }: &Tally, input: &[Argument]) -> String {
    let shape = |Argument { name, ty, value }: &Argument| Some(format!("`{name}` is {}", shape::describe(ty, value)?));
    let shapes: Vec<String> = input.iter().filter_map(shape).collect();
    let here = if shapes.is_empty() { String::new() } else { format!(" In this one, {}.", shapes.join("; ")) };
    match has_skipped {
        true => {
            format!("{passed} smaller cases passed. The last were so slow that this larger one was tried next.{here}")
        }
        false => format!("Every smaller case passed ({passed}).{here}"),
    }
}

fn how_to_check(kata: &Kata) -> [String; 2] {
    let names: Vec<String> = Rule::Check.function(kata).params.into_iter().map(|param| param.name).collect();
    let doubt = "This problem can have several right answers, and the kata has no `check`, so yours may be right too.";
    let check = format!(
        "To judge any answer, save this as katas/{}/rules.py and complete it:\n\
         def check({}):\n    return \"\" if ... else \"why the answer is wrong\"",
        kata.id,
        names.join(", ")
    );
    [doubt.to_owned(), check]
}

/// Explains an outcome that leaves no value to show.
fn advice(reply: &Reply, path: &str) -> Option<String> {
    match &reply.outcome {
        Outcome::Exceeded(Limit::Time) => {
            let file = shlex::try_quote(path).unwrap_or(path.into());
            let place = if reply.stopped_at.is_empty() { NO_LINE } else { STOPPED_THERE };
            Some(format!("{TOO_LONG} {place} To step through it:\nkata debug {file} --debugger"))
        }
        Outcome::Invalid(words) if words == "a list with a cycle" => Some(LIST_CYCLE.to_owned()),
        Outcome::Invalid(words) if words == "a tree with a cycle" => Some(TREE_CYCLE.to_owned()),
        _ => None,
    }
}

impl<'p, 'a> Grader<'p, 'a> {
    pub fn new(judges: &'p Judges<'a>, source: Source) -> Grader<'p, 'a> {
        let outline = language::of(source.lang).outline(&source.text);
        let definition_line =
            outline.entry_points(&judges.kata.signature.interface()).first().map(|found| outline.line(found));
        let judgement = Judgement { definition_line, ..Judgement::new(&judges.kata.id, &source) };
        Grader { tester: Tester::new(judges, judges.solution(source)), judgement }
    }

    /// The cases on which this solution can be tested fairly. With none, the judgement says why.
    pub fn fair_cases<'c>(&mut self, cases: &'c [TestCase]) -> Vec<&'c TestCase> {
        let (judges, program) = (self.tester.checker.judges, &self.tester.runner.program);
        let is_own_judge = judges.is_own_judge(&program.source);
        let judged =
            cases.iter().filter(|test| test.case.expect.is_some() || (!is_own_judge && self.tester.is_fair(test)));
        let (fair, unfit): (Vec<&TestCase>, Vec<&TestCase>) = judged.partition(|test| self.tester.can_hold(test));
        let largest = program.language.largest_integer();
        let beyond = format!("integers beyond {largest}, which {} cannot hold exactly", program.source.lang);
        let skipped = match unfit.iter().find(|test| !test.case.is_generated()) {
            Some(written) => format!("case {:?} has {beyond}; use another language", written.case.name),
            None if cases.is_empty() => format!("no case of {} was chosen", judges.kata.id),
            None if fair.is_empty() && !unfit.is_empty() => format!("every case has {beyond}; use another language"),
            None if fair.is_empty() => "it is the reference, and no case has an `expect` to test it with".to_owned(),
            None => {
                let left_out = format!("{} generated cases were left out: they have {beyond}", unfit.len());
                self.judgement.warnings.extend((!unfit.is_empty()).then_some(left_out));
                return fair;
            }
        };
        (self.judgement.verdict, self.judgement.message) = (Verdict::Skipped, Some(skipped));
        Vec::new()
    }

    pub fn grade(&mut self, cases: &[&TestCase], depth: Depth) -> Result<Tally, Stop> {
        let tally = self.run(cases, depth)?;
        self.conclude(cases, tally, depth)
    }

    pub(super) fn run(&mut self, cases: &[&TestCase], depth: Depth) -> Result<Tally, Stop> {
        let program = self.tester.runner.program.clone();
        self.judgement.total = cases.len();
        self.judgement.warnings.extend(program.warnings());
        let tally = match depth {
            Depth::FirstFailure => self.tester.run(cases, &|tally| !tally.failed.is_empty())?,
            Depth::Shrunk => self.tester.run_in_a_hurry(cases)?,
        };
        self.judgement.peak_memory_kb = self.tester.runner.peak_memory_kb();
        Ok(tally)
    }

    /// Makes the judgement of a run over `cases`.
    pub fn conclude(&mut self, cases: &[&TestCase], mut tally: Tally, depth: Depth) -> Result<Tally, Stop> {
        if depth == Depth::Shrunk && !tally.misses.is_empty() {
            self.distrust_a_failing_oracle(cases, &tally)?;
            self.tester.checker.judges.engine.working(format!("{}: shrinking the failure", self.judgement.solution));
            let reduced = self.tester.reduce(tally.misses.remove(0))?;
            tally.misses.insert(0, reduced);
        }
        self.record(&tally)?;
        Ok(tally)
    }

    /// Puts what ended the grading into the judgement, unless it is a problem for the user to fix.
    pub fn stopped(&mut self, stop: Stop) -> Result<(), Vec<Diagnostic>> {
        let (verdict, message, line) = match stop {
            Stop::Judge(SuiteError::Unusable(problems)) => return Err(problems),
            Stop::Judge(SuiteError::Judge(message)) | Stop::Program(Unrunnable::Broken(message)) => {
                (Verdict::JudgeError, message, None)
            }
            Stop::Program(Unrunnable::Missing(message)) => (Verdict::Skipped, message, None),
            Stop::Program(Unrunnable::Rejected { message, line }) => (Verdict::CompileError, message, line),
            Stop::Program(Unrunnable::Failed { no_answer, printed }) => {
                let details = match (&no_answer.frame, printed.trim_end()) {
                    (Some(frame), _) => format!("\n{}:{}: {}", self.judgement.solution, frame.line, frame.code),
                    (None, "") => String::new(),
                    (None, printed) => format!("\nIt printed:\n{printed}"),
                };
                let message =
                    format!("the file failed as it was loaded, before any case: {}{details}", no_answer.words);
                (no_answer.verdict, message, no_answer.frame.map(|frame| frame.line))
            }
        };
        (self.judgement.verdict, self.judgement.message, self.judgement.line) = (verdict, Some(message), line);
        Ok(())
    }

    /// A solution that passes every written answer is not failed on the word of a reference that does not.
    fn distrust_a_failing_oracle(&mut self, cases: &[&TestCase], tally: &Tally) -> Result<(), SuiteError> {
        let rests_on_oracle = tally.failed.iter().all(|&(index, _)| cases[index].oracle_answer.is_some());
        if !rests_on_oracle || tally.misses.iter().any(|miss| miss.rejection.verdict != Verdict::WrongAnswer) {
            return Ok(());
        }
        let checker = &mut self.tester.checker;
        let written: Vec<&TestCase> =
            cases[..tally.reached].iter().copied().filter(|test| test.case.expect.is_some()).collect();
        for (test, answer) in written.iter().zip(checker.oracle_answers(&written)?) {
            if let Some(fault) = checker.fault_in(test, &answer)? {
                let (name, why) = (&test.case.name, fault.message);
                return Err(SuiteError::Judge(format!(
                    "the reference cannot be trusted: it fails case {name:?} ({why}), which this solution passes"
                )));
            }
        }
        Ok(())
    }

    fn record(&mut self, tally: &Tally) -> Result<(), SuiteError> {
        let mut failures: Vec<Failure> = tally.misses.iter().map(|miss| self.failure(miss)).collect();
        if let Some((first, miss)) = failures.first_mut().zip(tally.misses.first()) {
            if miss.rejection.verdict.is_limit() && tally.passed > 0 {
                first.notes.push(passed_so_far(tally, &first.input));
            }
            first.notes.extend(advice(&miss.attempt.reply, &self.judgement.solution));
            first.notes.extend(self.doubts_about_expected(miss));
            first.explanation = self.tester.checker.explain(&miss.test.case.input)?;
        }
        let harmless = tally.harmless_overflow.as_ref().filter(|_| failures.is_empty());
        let warning = harmless.map(|crash| {
            format!("{} It wraps around, as on LeetCode, and the answers are right.", self.overflow(crash))
        });
        let judgement = &mut self.judgement;
        judgement.warnings.extend(warning.into_iter().chain(tally.driver_warning.clone()));
        judgement.verdict = failures.first().map_or(Verdict::Accepted, |failure| failure.verdict);
        (judgement.passed, judgement.failed, judgement.slowest) = (tally.passed, tally.failed.len(), tally.slowest);
        (judgement.compared, judgement.failures) = (tally.compared, failures);
        Ok(())
    }

    fn failure(&self, Miss { test, attempt, rejection, shrunk, cause, doubt }: &Miss) -> Failure {
        let kata = &self.tester.checker.judges.kata;
        let argument = |(param, value): (&Param, &Value)| Argument {
            name: param.name.clone(),
            ty: param.value_type().clone(),
            value: value.clone(),
        };
        let likely_cause = attempt.overflow.as_ref().map(|crash| format!("Likely cause: {}", self.overflow(crash)));
        let history = match cause {
            Cause::History => Some(PASSES_ALONE.to_owned()),
            Cause::SharedMemory => Some(DECODED_APART.to_owned()),
            Cause::Input | Cause::Sameness => None,
        };
        Failure {
            case: test.case.name.clone(),
            location: test.case.location().cloned(),
            shrunk: *shrunk,
            verdict: rejection.verdict,
            input: kata.signature.params().iter().zip(&test.case.input).map(argument).collect(),
            answer_type: kata.signature.answer_type().cloned(),
            expected: test.right_answer(&kata.signature).cloned(),
            actual: rejection.actual.clone(),
            message: rejection.fault.message.clone(),
            witness: rejection.fault.witness.clone(),
            trace: [attempt.reply.outcome.trace(), &attempt.reply.stopped_at].concat(),
            printed: attempt.reply.printed.clone(),
            explanation: None,
            notes: [history, doubt.clone(), likely_cause].into_iter().flatten().collect(),
            caveats: Caveats {
                one_of_many: !kata.judging.compares || kata.judging.several_answers || kata.signature.is_random(),
                in_place: kata.signature.changed_in_place().map(|param| param.name.clone()),
                passes_alone: *cause != Cause::Input,
            },
        }
    }

    /// The reasons why a difference may be no fault of the solution.
    fn doubts_about_expected(&self, Miss { test, rejection, cause, .. }: &Miss) -> Vec<String> {
        let (judges, solution) = (self.tester.checker.judges, &self.judgement.solution);
        if rejection.actual.is_none() || *cause != Cause::Input {
            return Vec::new();
        }
        let oracle =
            judges.oracle().ok().flatten().filter(|_| test.case.expect.is_none() && test.oracle_answer.is_some());
        let source =
            oracle.map(|oracle| &oracle.source.path).filter(|path| !path.starts_with(BUILT_IN)).map(
                |path| match judges.is_against {
                    true => format!("The expected value comes from {path}. Either that file or {solution} is wrong."),
                    false => format!("The expected value comes from {path}. If it is wrong, fix that file."),
                },
            );
        source
            .into_iter()
            .chain(judges.lacks_check().then(|| how_to_check(&judges.kata)).into_iter().flatten())
            .collect()
    }

    fn overflow(&self, crash: &Crash) -> String {
        let place = crash
            .trace
            .first()
            .map(|frame| format!(" at {}:{}, `{}`", self.judgement.solution, frame.line, frame.code));
        format!("integer overflow{}.", place.unwrap_or_default())
    }
}
