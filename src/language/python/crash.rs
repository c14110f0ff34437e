//! Reads what `faulthandler` prints when the machine's stack is outgrown, or the harness stops the worker.

use crate::model::Frame;
use crate::{Crash, CrashKind, SOLUTION};

pub fn crash(printed: &mut String) -> Option<Crash> {
    let first_thread = || {
        let before = &printed[..printed.find(" (most recent call first):")?];
        before.rfind("Current thread 0x").max(before.rfind("Thread 0x"))
    };
    let last_words = printed.split_off(printed.rfind("Fatal Python error: ").or_else(first_thread)?);
    let marker = format!("{SOLUTION}.py\", line ");
    let frame = |line: &str| {
        let (line, function) = line.split_once(&marker)?.1.split_once(" in ")?;
        Some(Frame { line: line.parse().ok()?, function: Some(function.to_owned()), code: String::new() })
    };
    let trace = last_words.lines().filter_map(frame).collect();
    // It cuts a long trace short with an ellipsis.
    let (kind, message) = match last_words.lines().any(|line| line.trim() == "...") {
        true => (CrashKind::StackOverflow, "stack overflow"),
        false => (CrashKind::Error, last_words.lines().next()?),
    };
    Some(Crash { message: message.to_owned(), kind, trace })
}
