//! Talks with the user: results go to standard output, and the rest to standard error.

use std::io::{self, IsTerminal, Read, Write};

use crate::model::Diagnostic;
use crate::paste::Paste;
use crate::report;
use crate::workspace::MAX_TOML_BYTES;

/// Prints styled text. A closed pipe is no fault.
pub fn say(text: &str) {
    let mut out = anstream::stdout();
    _ = out.write_all(report::inert(text).as_bytes()).and_then(|()| out.flush());
}

/// Asks a question to which the answer is no unless it is yes. None without a terminal to ask on.
pub fn confirm(question: &str) -> Option<bool> {
    io::stdin().is_terminal().then(|| {
        eprint!("{} [y/N] ", report::plain(question));
        let reply = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        ["y", "yes"].contains(&reply.trim().to_lowercase().as_str())
    })
}

pub fn note(text: &str) {
    _ = writeln!(io::stderr(), "{}", report::inert(&format!("note: {}", report::plain(text))));
}

pub fn complain(problem: &Diagnostic) {
    _ = writeln!(anstream::stderr(), "{}", report::inert(&report::diagnostic(problem)));
}

/// `origin` is what messages call the source.
pub fn read_paste(origin: &str, source: io::Result<impl Read>) -> Result<Paste, Diagnostic> {
    let mut bytes = Vec::new();
    source.and_then(|source| source.take(MAX_TOML_BYTES as u64 + 1).read_to_end(&mut bytes)).map_err(|error| {
        Diagnostic::new(format!("cannot read {origin}: {error}"), "check the path and its permissions")
    })?;
    if bytes.len() > MAX_TOML_BYTES {
        let message = format!("{origin} is larger than {} MiB", MAX_TOML_BYTES >> 20);
        return Err(Diagnostic::new(message, "add fewer cases at a time, or smaller ones"));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let not_text = || Diagnostic::new(format!("{origin} is not UTF-8 text"), "save it with the UTF-8 encoding");
    Ok(Paste::new(origin, &text.ok_or_else(not_text)?))
}
