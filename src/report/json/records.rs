//! The records of the JSON document, to and from the model. `docs/report.schema.json` describes them.

use std::time::Duration;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::model::{
    Argument, Caveats, Count, Diagnostic, Exact, Excerpt, Failure, Frame, Judgement, KataId, Lang, Location, Value,
    Verdict, Witness,
};

#[derive(Serialize, Deserialize)]
pub struct ResultRecord {
    kata: KataId,
    solution: String,
    language: Lang,
    verdict: Verdict,
    message: Option<String>,
    passed: usize,
    total: usize,
    failures: Vec<FailureRecord>,
    failed: usize,
    line: Option<usize>,
    warnings: Vec<String>,
    slowest_ms: f64,
    peak_memory_kb: u64,
    pub looks_like: Option<String>,
    again: Option<String>,
    keep: Option<String>,
    definition_line: Option<usize>,
    private: Option<Count>,
    declared: Vec<Verdict>,
    /// Older reports lack these four.
    compared: Option<usize>,
    #[serde(default)]
    written_only: bool,
    next_step: Option<String>,
    person: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct FailureRecord {
    case: String,
    file: Option<String>,
    line: Option<usize>,
    verdict: Verdict,
    input: IndexMap<String, Value>,
    expected: Option<Value>,
    actual: Option<Value>,
    message: String,
    printed: String,
    /// Tells an `actual` of null from none at all.
    returned: bool,
    shrunk: bool,
    input_types: IndexMap<String, String>,
    answer_type: Option<String>,
    witness: Option<Witness>,
    trace: Vec<Frame>,
    explanation: Option<String>,
    notes: Vec<String>,
    /// The inputs, then expected and actual, where a picture would lose something: it has no one-sided walls.
    exact: Option<Vec<Lossless>>,
    /// Older reports lack it.
    #[serde(default)]
    caveats: Caveats,
}

#[derive(Deserialize)]
struct Lossless(Value);

#[derive(Serialize, Deserialize)]
pub struct ProblemRecord {
    message: String,
    #[serde(rename = "mend")]
    help: String,
    file: Option<String>,
    line: Option<usize>,
}

impl Serialize for Lossless {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Exact(&self.0).serialize(serializer)
    }
}

impl From<Judgement> for ResultRecord {
    fn from(judgement: Judgement) -> ResultRecord {
        ResultRecord {
            kata: judgement.kata,
            solution: judgement.solution,
            language: judgement.language,
            verdict: judgement.verdict,
            message: judgement.message,
            passed: judgement.passed,
            total: judgement.total,
            failures: judgement.failures.into_iter().map(FailureRecord::from).collect(),
            failed: judgement.failed,
            line: judgement.line,
            warnings: judgement.warnings,
            slowest_ms: judgement.slowest.as_micros() as f64 / 1000.0,
            peak_memory_kb: judgement.peak_memory_kb,
            looks_like: None,
            again: judgement.again,
            keep: judgement.keep,
            definition_line: judgement.definition_line,
            private: judgement.private,
            declared: judgement.declared,
            compared: Some(judgement.compared),
            written_only: judgement.written_only,
            next_step: judgement.next_step,
            person: judgement.person,
        }
    }
}

impl TryFrom<ResultRecord> for Judgement {
    type Error = String;

    fn try_from(record: ResultRecord) -> Result<Judgement, String> {
        Ok(Judgement {
            slowest: Duration::from_micros((record.slowest_ms * 1000.0).round() as u64),
            failures: record.failures.into_iter().map(Failure::try_from).collect::<Result<_, _>>()?,
            kata: record.kata,
            solution: record.solution,
            language: record.language,
            verdict: record.verdict,
            message: record.message,
            line: record.line,
            warnings: record.warnings,
            passed: record.passed,
            failed: record.failed,
            total: record.total,
            peak_memory_kb: record.peak_memory_kb,
            again: record.again,
            keep: record.keep,
            definition_line: record.definition_line,
            private: record.private,
            declared: record.declared,
            compared: record.compared.unwrap_or(record.passed + record.failed),
            written_only: record.written_only,
            next_step: record.next_step,
            person: record.person,
        })
    }
}

impl From<Failure> for FailureRecord {
    fn from(failure: Failure) -> FailureRecord {
        let answers = [&failure.expected, &failure.actual].map(|answer| answer.as_ref().unwrap_or(&Value::Null));
        let values = || failure.input.iter().map(|argument| &argument.value).chain(answers);
        let exact = values().any(has_maze).then(|| values().cloned().map(Lossless).collect());
        FailureRecord {
            exact,
            input_types: failure
                .input
                .iter()
                .map(|argument| (argument.name.clone(), argument.ty.to_string()))
                .collect(),
            input: failure.input.into_iter().map(|argument| (argument.name, argument.value)).collect(),
            file: failure.location.as_ref().map(|location| location.file.to_string()),
            line: failure.location.map(|location| location.line),
            returned: failure.actual.is_some(),
            answer_type: failure.answer_type.map(|ty| ty.to_string()),
            case: failure.case,
            verdict: failure.verdict,
            expected: failure.expected,
            actual: failure.actual,
            message: failure.message,
            printed: failure.printed,
            shrunk: failure.shrunk,
            witness: failure.witness,
            trace: failure.trace,
            explanation: failure.explanation,
            notes: failure.notes,
            caveats: failure.caveats,
        }
    }
}

impl TryFrom<FailureRecord> for Failure {
    type Error = String;

    fn try_from(record: FailureRecord) -> Result<Failure, String> {
        let mut exact = record.exact.into_iter().flatten();
        let mut restored = |value: Value| exact.next().map_or(value, |Lossless(exact)| exact);
        let argument = |(name, value): (String, Value)| {
            let ty = record.input_types.get(&name).ok_or(format!("`{name}` has no type"))?.parse()?;
            Ok(Argument { name, ty, value: restored(value) })
        };
        let input = record.input.into_iter().map(argument).collect::<Result<_, String>>()?;
        let [expected, actual] = [record.expected, record.actual].map(|answer| restored(answer.unwrap_or(Value::Null)));
        Ok(Failure {
            input,
            expected: (expected != Value::Null).then_some(expected),
            actual: record.returned.then_some(actual),
            location: record.file.zip(record.line).map(|(file, line)| Location {
                file: file.into(),
                line,
                text: "".into(),
            }),
            answer_type: record.answer_type.map(|ty| ty.parse()).transpose()?,
            case: record.case,
            shrunk: record.shrunk,
            verdict: record.verdict,
            message: record.message,
            witness: record.witness,
            trace: record.trace,
            printed: record.printed,
            explanation: record.explanation,
            notes: record.notes,
            caveats: record.caveats,
        })
    }
}

impl From<&Diagnostic> for ProblemRecord {
    fn from(problem: &Diagnostic) -> ProblemRecord {
        let (file, line) = problem.place().map(|(file, line)| (file.to_owned(), line)).unzip();
        ProblemRecord { message: problem.message.clone(), help: problem.help.clone(), file, line }
    }
}

impl From<ProblemRecord> for Diagnostic {
    fn from(ProblemRecord { message, help, file, line }: ProblemRecord) -> Diagnostic {
        let excerpt = file.zip(line).map(|(file, line)| Excerpt { file, line, text: String::new(), marked: 0..0 });
        Diagnostic { message, help, excerpt }
    }
}

fn has_maze(value: &Value) -> bool {
    value.as_maze().is_some() || value.items().iter().any(has_maze)
}
