//! The verdict and the words for a reply that is no answer.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use crate::language::CrashKind;
use crate::model::{Frame, Limits, Verdict};
use crate::run::{Limit, MAX_ANSWER_MB, MAX_PRINTED_MB, Outcome};

/// Each runtime has words of its own for this; a report has the same ones in every language.
const OVERFLOW: &str = "stack overflow";

#[derive(Clone, Debug)]
pub struct NoAnswer {
    pub verdict: Verdict,
    pub words: String,
    /// The program's own line on which it crashed.
    pub frame: Option<Frame>,
    pub is_stack_overflow: bool,
}

impl NoAnswer {
    /// Of an outcome other than the one that was asked for.
    pub fn of(outcome: &Outcome, limits: Limits) -> NoAnswer {
        let (verdict, words) = match outcome {
            Outcome::Answer(_) | Outcome::Started | Outcome::Ready => {
                (Verdict::RuntimeError, "sent a reply that kata did not ask for".to_owned())
            }
            Outcome::Unfit { message, .. } => (Verdict::CompileError, message.clone()),
            Outcome::Invalid(words) => (Verdict::WrongAnswer, format!("returned {words:.500}")),
            Outcome::Crashed(crash) if crash.kind == CrashKind::StackOverflow && !crash.message.contains(OVERFLOW) => {
                (Verdict::RuntimeError, format!("{OVERFLOW}: {}", crash.message))
            }
            Outcome::Crashed(crash) => (Verdict::RuntimeError, crash.message.clone()),
            Outcome::Died(status) => (Verdict::RuntimeError, death(*status)),
            Outcome::Exceeded(limit) => excess(*limit, limits),
        };
        NoAnswer {
            verdict,
            words,
            frame: outcome.trace().first().cloned(),
            is_stack_overflow: outcome.is_stack_overflow(),
        }
    }

    pub fn wrong_answer(words: String) -> NoAnswer {
        NoAnswer { verdict: Verdict::WrongAnswer, words, frame: None, is_stack_overflow: false }
    }

    /// The words, with the line of a crash.
    pub fn located(&self) -> String {
        match &self.frame {
            Some(frame) => format!("{} (line {})", self.words, frame.line),
            None => self.words.clone(),
        }
    }
}

fn excess(limit: Limit, limits: Limits) -> (Verdict, String) {
    match limit {
        Limit::Time => (
            Verdict::TimeLimit,
            format!("exceeded the time limit: used more than {} ms of CPU time", limits.time.as_millis()),
        ),
        Limit::Waiting => (Verdict::TimeLimit, "gave no answer: it sleeps or waits for something".to_owned()),
        Limit::Memory => (
            Verdict::MemoryLimit,
            format!("exceeded the memory limit: used more than {} MB of memory", limits.memory_mb),
        ),
        Limit::Prints => (Verdict::OutputLimit, format!("printed more than {MAX_PRINTED_MB} MB in one case")),
        Limit::AnswerSize => (Verdict::OutputLimit, format!("returned more than {MAX_ANSWER_MB} MB")),
    }
}

fn death(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(signal_hook::low_level::signal_name)) {
        (Some(code), _) => format!("exited with code {code} instead of returning"),
        (None, Some("SIGSEGV")) => "crashed with SIGSEGV: invalid memory access (segmentation fault)".to_owned(),
        (None, Some(signal)) => format!("was killed by {signal} instead of returning"),
        (None, None) => format!("ended instead of returning ({status})"),
    }
}
