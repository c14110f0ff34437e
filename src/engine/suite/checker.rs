//! Asks a kata's rules and its reference, and says whether a solution's reply is right.

use std::sync::Arc;
use std::time::Duration;

use super::case::{TestCase, brief};
use super::error::SuiteError;
use super::judges::Judges;
use crate::compare;
use crate::exec::{NoAnswer, Program, Runner};
use crate::language::CrashKind;
use crate::model::{Bounds, Case, Directions, Fault, Kata, Limits, Measures, Rule, Signature, Type, Value, Verdict};
use crate::run::{Outcome, Reply, Request};

/// What the time limit of an oracle is divided by, once it has proved slow.
const HURRY: u32 = 40;

pub struct Checker<'p, 'a> {
    pub judges: &'p Judges<'a>,
    rules: Option<Runner<'a>>,
    oracle: Option<Runner<'a>>,
    is_oracle_hurried: bool,
    /// Whether an input was given up for an integer that the language of the oracle or the rules cannot hold.
    pub met_huge_integer: bool,
}

/// What is wrong with a reply.
pub struct Rejection {
    pub verdict: Verdict,
    pub fault: Fault,
    pub actual: Option<Value>,
}

impl<'p, 'a> Checker<'p, 'a> {
    pub fn new(judges: &'p Judges<'a>) -> Checker<'p, 'a> {
        let rules = judges.rules.clone().map(Runner::for_judging);
        Checker { judges, rules, oracle: None, is_oracle_hurried: false, met_huge_integer: false }
    }

    /// None if the reply is right.
    pub fn check(&mut self, test: &TestCase, reply: &Reply, limits: Limits) -> Result<Option<Rejection>, SuiteError> {
        let Outcome::Answer(answer) = &reply.outcome else {
            let NoAnswer { verdict, words, .. } = NoAnswer::of(&reply.outcome, limits);
            return Ok(Some(Rejection { verdict, fault: Fault { message: words, witness: None }, actual: None }));
        };
        let (signature, input) = (&self.judges.kata.signature, &test.case.input);
        let wrong = |fault, actual| Some(Rejection { verdict: Verdict::WrongAnswer, fault, actual });
        Ok(match signature.admit_reply(input, answer.clone()) {
            Ok(actual) => self.fault_in(test, &actual)?.and_then(|fault| wrong(fault, Some(actual))),
            Err(message) => wrong(Fault { message, witness: None }, signature.read_reply(input, answer.clone()).ok()),
        })
    }

    pub fn fault_in(&mut self, test: &TestCase, actual: &Value) -> Result<Option<Fault>, SuiteError> {
        let (kata, input) = (&self.judges.kata, &test.case.input);
        if let Err(fault) = compare::invariants(kata, input, actual) {
            return Ok(Some(fault));
        }
        let Some(right) = test.right_answer(&kata.signature) else { return Ok(None) };
        let objection =
            self.ask_for_text(Rule::Check, &[Question { input, answers: &[actual, right] }])?.pop().flatten();
        Ok(match objection {
            Some(message) => Some(Fault { message, witness: None }),
            None if self.judges.wants_equality() => match compare::compare(kata, input, right, actual).err() {
                Some(_) if self.judges.lacks_check() && self.is_the_oracles(test, actual)? => None,
                fault => fault,
            },
            None => None,
        })
    }

    /// Where several answers are right, the oracle's is one of them.
    fn is_the_oracles(&mut self, test: &TestCase, actual: &Value) -> Result<bool, SuiteError> {
        let answers = self.oracle_answers(&[test])?;
        Ok(answers.iter().any(|other| compare::compare(&self.judges.kata, &test.case.input, other, actual).is_ok()))
    }

    /// For each input, why the rules or the range of the answer make it illegal.
    pub fn objections<'c>(&mut self, cases: impl Iterator<Item = &'c Case>) -> Result<Vec<Option<String>>, SuiteError> {
        let cases: Vec<&Case> = cases.collect();
        let questions: Vec<Question> = cases.iter().map(|case| Question::about(&case.input)).collect();
        let mut objections = self.ask_for_text(Rule::Validate, &questions)?;
        if let Some(range) = &self.judges.kata.judging.answer_range {
            for (case, objection) in cases.into_iter().zip(&mut objections).filter(|(_, said)| said.is_none()) {
                *objection = self.is_beyond(range, case)?.then(|| format!("its answer is outside the range {range}"));
            }
        }
        Ok(objections)
    }

    /// An overflow in the reference counts as an answer that is too large.
    fn is_beyond(&mut self, range: &Bounds, case: &Case) -> Result<bool, SuiteError> {
        let (low, high) = range.ints(&Measures::of(&case.input));
        let is_stray = |value: &Value| match *value {
            Value::Int(number) => !(low..=high).contains(&number),
            // An integer that is too large for `i64` may arrive as this.
            Value::Float(number) => !(low as f64..=high as f64).contains(&number),
            _ => false,
        };
        let Some(program) = self.judges.oracle()?.filter(|_| case.expect.is_none()) else {
            return Ok(case.expect.as_ref().and_then(|answer| answer.find_scalar(&is_stray)).is_some());
        };
        let request = Request::of_input(0, &self.judges.kata.signature, &case.input);
        let runner = self.oracle_runner(program);
        Ok(match runner.call(&request).map_err(|why| SuiteError::of(program, why))?.reply.outcome {
            Outcome::Answer(answer) => answer.find_scalar(&is_stray).is_some(),
            Outcome::Invalid(words) => words.starts_with("an integer of"),
            Outcome::Crashed(crash) => crash.kind == CrashKind::Overflow,
            Outcome::Exceeded(_) => {
                self.hurry_the_oracle();
                case.is_generated()
            }
            _ => false,
        })
    }

    pub fn explain(&mut self, input: &[Value]) -> Result<Option<String>, SuiteError> {
        Ok(self.ask_for_text(Rule::Explain, &[Question::about(input)])?.pop().flatten())
    }

    /// The inputs that the rules' `build` makes of raw values.
    pub fn build(&mut self, raws: &[Vec<Value>]) -> Result<Vec<Vec<Value>>, SuiteError> {
        let signature = &self.judges.kata.signature;
        let questions: Vec<Question> = raws.iter().map(|raw| Question::about(raw)).collect();
        let assemble = |(built, raw): (Value, &Vec<Value>)| {
            signature.admit_input(assemble(signature, built, raw)).map_err(|why| {
                SuiteError::Judge(format!(
                    "`build` did not make a valid input from {}: {why}",
                    Value::List(raw.clone()).brief()
                ))
            })
        };
        self.ask(Rule::Build, &questions)?.into_iter().zip(raws).map(assemble).collect()
    }

    /// The oracle's answers in order, as far as it can finish within its limits.
    pub fn oracle_answers(&mut self, cases: &[&TestCase]) -> Result<Vec<Value>, SuiteError> {
        self.oracle_answers_within(cases, &mut Duration::MAX.to_owned())
    }

    /// The same, but only until its CPU time has used up the `allowance`.
    pub fn oracle_answers_within(
        &mut self,
        cases: &[&TestCase],
        allowance: &mut Duration,
    ) -> Result<Vec<Value>, SuiteError> {
        let Some(program) = (if cases.is_empty() { None } else { self.judges.oracle()? }) else {
            return Ok(Vec::new());
        };
        let (kata, runner) = (&self.judges.kata, self.oracle_runner(program));
        let mut answers = Vec::new();
        for (TestCase { case, .. }, answer) in
            cases.iter().zip(answers_of(runner, cases.iter().map(|test| &test.request)))
        {
            let (answer, cpu) = answer?;
            match answer.and_then(|answer| sound(kata, &case.input, answer)) {
                Ok(answer) => answers.push(answer),
                Err(no_answer) if no_answer.verdict.is_limit() || no_answer.is_stack_overflow => break,
                Err(no_answer) => return Err(failed(program, "the reference", &case.input, &no_answer)),
            }
            *allowance = allowance.saturating_sub(cpu);
            if allowance.is_zero() {
                break;
            }
        }
        Ok(answers)
    }

    /// From now on the oracle gets little time for a case, for each one that it cannot finish is waited out.
    pub fn hurry_the_oracle(&mut self) {
        self.is_oracle_hurried = true;
    }

    fn oracle_runner(&mut self, program: &Arc<Program<'a>>) -> &mut Runner<'a> {
        let runner = self.oracle.get_or_insert_with(|| Runner::for_judging(program.clone()));
        if self.is_oracle_hurried {
            runner.limit_time(program.limits.time / HURRY);
        }
        runner
    }

    /// None stands for an empty text, which is also what an undefined rule says.
    fn ask_for_text(&mut self, rule: Rule, questions: &[Question<'_>]) -> Result<Vec<Option<String>>, SuiteError> {
        if !self.judges.has(rule) {
            return Ok(vec![None; questions.len()]);
        }
        let path = self.judges.rules.as_ref().map_or("", |rules| rules.source.path.as_str());
        let text = |answer| match answer {
            Value::Str(text) => Ok(Some(text).filter(|text| !text.is_empty())),
            other => Err(not_text(rule, path, &other)),
        };
        self.ask(rule, questions)?.into_iter().map(text).collect()
    }

    fn ask(&mut self, rule: Rule, questions: &[Question<'_>]) -> Result<Vec<Value>, SuiteError> {
        let index = self.judges.defined.iter().position(|defined| *defined == rule);
        let Some((index, runner)) = index.zip(self.rules.as_mut()) else { return Ok(Vec::new()) };
        let signature = &self.judges.kata.signature;
        let request = |&Question { input, answers }: &Question<'_>| {
            let arguments = input.iter().chain(answers.iter().copied());
            if matches!(signature, Signature::Class(_)) && rule != Rule::Build {
                let literals: Vec<Value> = arguments.skip(1).map(as_literals).collect();
                return Request::call(index, input.iter().take(1).chain(&literals), signature, input);
            }
            Request::call(index, arguments, signature, input)
        };
        let (program, requests) = (runner.program.clone(), questions.iter().map(request).collect::<Vec<_>>());
        let blame = |question: &Question<'_>, no_answer| {
            failed(&program, &format!("`{}`", rule.name()), question.input, &no_answer)
        };
        let answered = questions.iter().zip(answers_of(runner, &requests));
        answered.map(|(question, answer)| answer?.0.map_err(|no_answer| blame(question, no_answer))).collect()
    }
}

/// What a rule is called with: an input, and for `check` the answers that follow it.
struct Question<'v> {
    input: &'v [Value],
    answers: &'v [&'v Value],
}

impl<'v> Question<'v> {
    fn about(input: &'v [Value]) -> Question<'v> {
        Question { input, answers: &[] }
    }
}

/// Runs one of the judges, whose failures are never the solution's.
/// Each with the CPU time that it took.
fn answers_of<'r>(
    runner: &'r mut Runner<'_>,
    requests: impl IntoIterator<Item = &'r Request>,
) -> impl Iterator<Item = Result<(Result<Value, NoAnswer>, Duration), SuiteError>> {
    let program = runner.program.clone();
    runner.attempts(requests).map(move |attempt| {
        let Reply { outcome, cpu, .. } = attempt.map_err(|why| SuiteError::of(&program, why))?.reply;
        match outcome {
            Outcome::Answer(answer) => Ok((Ok(answer), cpu)),
            outcome => Ok((Err(NoAnswer::of(&outcome, program.limits)), cpu)),
        }
    })
}

/// The oracle's answer, if it has the right type and keeps the invariants.
fn sound(kata: &Kata, input: &[Value], answer: Value) -> Result<Value, NoAnswer> {
    let answer = kata.signature.admit_reply(input, answer).map_err(NoAnswer::wrong_answer)?;
    compare::invariants(kata, input, &answer).map_err(|fault| NoAnswer::wrong_answer(fault.message))?;
    Ok(answer)
}

fn failed(program: &Program<'_>, part: &str, input: &[Value], no_answer: &NoAnswer) -> SuiteError {
    SuiteError::Judge(format!(
        "{part} in {} failed on ({}): {}",
        program.source.path,
        brief(input),
        no_answer.located()
    ))
}

fn not_text(rule: Rule, path: &str, answer: &Value) -> SuiteError {
    let returned = if *answer == Value::Null { "nothing (None or null)".to_owned() } else { answer.brief() };
    let wanted = match rule {
        Rule::Validate => "if the input is legal, or else the reason why it is not",
        Rule::Check => "if the answer is right, or else the reason why it is not",
        Rule::Build | Rule::Explain => "if there is nothing to say",
    };
    let name = rule.name();
    SuiteError::Judge(format!("`{name}` in {path} returned {returned}, which is not a string.\nReturn \"\" {wanted}."))
}

/// A class's arguments and results mix types, so rules get a literal for each call.
fn as_literals(each_call: &Value) -> Value {
    Value::List(each_call.items().iter().map(|value| Value::Str(value.to_string())).collect())
}

/// Spreads what `build` returned over the parameters. Directions, which it cannot return, are the raw ones.
fn assemble(signature: &Signature, built: Value, raw: &[Value]) -> Vec<Value> {
    let params = signature.params();
    let mut input = match built {
        Value::List(parts) if params.iter().filter(|param| param.ty != Type::Directions).count() > 1 => parts,
        single => vec![single],
    };
    if let (Signature::Class(_), [_, Value::List(args)]) = (signature, input.as_mut_slice()) {
        for literal in args {
            *literal = literal.as_str().and_then(|text| text.parse().ok()).unwrap_or(Value::Null);
        }
    }
    if let Some(place) = params.iter().position(|param| param.ty == Type::Directions) {
        let drawn = raw.iter().find(|value| matches!(value, Value::Directions(_))).cloned();
        input.insert(place.min(input.len()), drawn.unwrap_or(Directions::Seeded { seed: 0 }.into()));
    }
    input
}
