//! Reads the last words of Go's runtime: a fatal error, or a panic that the driver could not recover from.

use crate::model::Frame;
use crate::toolchain::line_in;
use crate::{Crash, CrashKind, SOLUTION};

/// The first that occurs starts the words. The runtime says more before two of its fatal errors.
const OPENINGS: [&str; 4] =
    ["runtime: goroutine stack exceeds", "runtime: out of memory: ", "fatal error: ", "panic: "];

pub fn crash(printed: &mut String) -> Option<Crash> {
    let start = OPENINGS.iter().find_map(|opening| printed.rfind(opening));
    let last_words = printed.split_off(start.filter(|&start| printed[start..].contains("\ngoroutine "))?);
    let cause = last_words.lines().find(|line| OPENINGS[2..].iter().any(|opening| line.starts_with(opening)));
    let message = cause.or(last_words.lines().next())?.to_owned();
    let kind = match &*message {
        "fatal error: stack overflow" => CrashKind::StackOverflow,
        words if words.starts_with("fatal") && words.contains("memory") => CrashKind::OutOfMemory,
        _ => CrashKind::Error,
    };
    // Each frame is a line with the function and its arguments, and then one with its place.
    let frame = |(call, place): (&str, &str)| {
        let line = line_in(place.split_whitespace().next()?, &format!("{SOLUTION}.go"))?;
        let function = call.strip_prefix("main.")?.rsplit_once('(').map(|(name, _)| name.to_owned());
        Some(Frame { line, function, code: String::new() })
    };
    let trace = last_words.lines().zip(last_words.lines().skip(1)).filter_map(frame).collect();
    Some(Crash { message, kind, trace })
}
