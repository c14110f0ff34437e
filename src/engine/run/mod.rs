//! Workers and their protocol (`docs/protocol.md`). It reports what happened, and holds no opinion on it.

mod meter;
mod prints;
mod protocol;
mod solo;
mod worker;

use std::process::ExitStatus;
use std::time::Duration;

pub use protocol::{Request, Stage};
pub use solo::Solo;
pub use worker::Worker;

use crate::language::{Crash, CrashKind};
use crate::model::{Frame, Value};

/// What one case may print, and return.
pub const MAX_PRINTED_MB: usize = 64;
pub const MAX_ANSWER_MB: usize = 16;

#[derive(Clone, Debug)]
pub struct Reply {
    pub outcome: Outcome,
    pub cpu: Duration,
    pub printed: String,
    /// What the driver has to say about an answer that it made fit, as LeetCode would.
    pub warning: Option<String>,
    /// Where the program was when its time ran out, if its driver can tell. The innermost line is first.
    pub stopped_at: Vec<Frame>,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// The driver works, and has not touched the solution yet.
    Started,
    /// The solution has been loaded.
    Ready,
    /// The solution cannot be loaded.
    Unfit {
        message: String,
        line: Option<usize>,
    },
    Answer(Value),
    /// What came back is no value; the words follow "returned".
    Invalid(String),
    Crashed(Crash),
    /// The worker ended without a reply.
    Died(ExitStatus),
    Exceeded(Limit),
}

impl Outcome {
    /// The program's own lines that led to a crash, the innermost first.
    pub fn trace(&self) -> &[Frame] {
        if let Outcome::Crashed(crash) = self { &crash.trace } else { &[] }
    }

    pub fn is_stack_overflow(&self) -> bool {
        matches!(self, Outcome::Crashed(crash) if crash.kind == CrashKind::StackOverflow)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    /// It used little CPU time, but never answered.
    Waiting,
    Memory,
    Prints,
    AnswerSize,
}
