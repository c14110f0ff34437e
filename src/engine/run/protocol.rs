//! The lines that go to a worker and come back from it.

use std::time::Duration;

use serde::{Deserialize, Deserializer};
use serde_json::json;

use super::{Outcome, Reply};
use crate::language::{Crash, CrashKind, stack_mb};
use crate::model::{Directions, Exact, Interface, Signature, Value};

/// One line for a worker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request(Box<[u8]>);

impl Request {
    pub(super) fn hello(interface: &Interface, memory_mb: u64) -> Request {
        let hello = json!({ "stack_mb": stack_mb(memory_mb), "interface": interface, "records": interface.layouts() });
        Request(format!("{hello}\n").into_bytes().into())
    }

    /// The call that gives an input to a solution. For a round trip, `part` picks one half of it; else it is 0.
    pub fn of_input(part: usize, signature: &Signature, input: &[Value]) -> Request {
        Request::call(part, signature.to_wire(input).iter().map(AsRef::as_ref), signature, input)
    }

    /// A call of the interface's function number `index`. `signature` tells how many cells seeded directions are for.
    pub fn call<'a>(
        index: usize,
        arguments: impl IntoIterator<Item = &'a Value>,
        signature: &Signature,
        input: &[Value],
    ) -> Request {
        let mut line = format!("[{index}").into_bytes();
        for argument in arguments {
            line.push(b',');
            let written = match argument {
                Value::Directions(directions) => {
                    let (width, height) = signature.maze_size(input).unwrap_or((1, 1));
                    let listed = Directions::Listed(directions.orders(width * height).into_owned());
                    serde_json::to_writer(&mut line, &Exact(&listed.into()))
                }
                _ => serde_json::to_writer(&mut line, &Exact(argument)),
            };
            written.expect("a value is always JSON, and a Vec takes every write");
        }
        line.extend(b"]\n");
        Request(line.into())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

#[derive(Deserialize)]
struct Line {
    #[serde(default)]
    started: bool,
    #[serde(default)]
    ready: bool,
    unfit: Option<String>,
    line: Option<usize>,
    #[serde(default)]
    ns: u64,
    #[serde(default, deserialize_with = "even_null")]
    value: Option<Value>,
    warning: Option<String>,
    invalid: Option<String>,
    crash: Option<Crash>,
    #[serde(default)]
    dying: bool,
}

fn even_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

/// What a worker is doing, which decides what it may reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Starting,
    Loading,
    Answering,
}

impl Stage {
    pub(super) fn after(replies: usize) -> Stage {
        match replies {
            0 => Stage::Starting,
            1 => Stage::Loading,
            _ => Stage::Answering,
        }
    }
}

pub(super) struct Message {
    pub outcome: Outcome,
    pub cpu: Duration,
    pub warning: Option<String>,
    /// The worker can take no more requests.
    pub is_last: bool,
}

impl Message {
    /// Garbage is a crash of its sender.
    pub fn read(bytes: &[u8], stage: Stage) -> Message {
        let garbage = || {
            let message = "wrote to file descriptor 4, which kata keeps for answers".to_owned();
            Message::last(Outcome::Crashed(Crash { message, kind: CrashKind::Error, trace: Vec::new() }))
        };
        let Ok(mut line) = serde_json::from_slice::<Line>(bytes) else { return garbage() };
        let (cpu, warning, is_last) = (Duration::from_nanos(line.ns), line.warning.take(), line.dying);
        let outcome = match line {
            Line { crash: Some(crash @ Crash { kind: CrashKind::OutOfMemory, .. }), .. } => {
                return Message::last(Outcome::Crashed(crash));
            }
            Line { crash: Some(crash), .. } => Outcome::Crashed(crash),
            Line { started: true, .. } if stage == Stage::Starting => Outcome::Started,
            Line { ready: true, .. } if stage == Stage::Loading => Outcome::Ready,
            Line { unfit: Some(message), line, .. } if stage == Stage::Loading => Outcome::Unfit { message, line },
            Line { value: Some(value), .. } if stage == Stage::Answering => Outcome::Answer(value),
            Line { invalid: Some(words), .. } if stage == Stage::Answering => Outcome::Invalid(words),
            _ => return garbage(),
        };
        Message { outcome, cpu, warning, is_last }
    }

    pub fn last(outcome: Outcome) -> Message {
        Message { outcome, cpu: Duration::ZERO, warning: None, is_last: true }
    }

    pub fn with_prints(self, printed: String) -> Reply {
        Reply { outcome: self.outcome, cpu: self.cpu, printed, warning: self.warning, stopped_at: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_null_answer_is_an_answer() {
        assert!(matches!(
            Message::read(br#"{"ns":1,"value":null}"#, Stage::Answering).outcome,
            Outcome::Answer(Value::Null)
        ));
    }

    #[test]
    fn a_line_out_of_place_ends_the_worker() {
        for line in ["{}", "[1]", "\u{0}", r#"{"started":true}"#, r#"{"ready":true}"#, r#"{"unfit":"no"}"#] {
            let message = Message::read(line.as_bytes(), Stage::Answering);
            assert!(message.is_last && matches!(message.outcome, Outcome::Crashed(_)), "{line}");
        }
    }
}
