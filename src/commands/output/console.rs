//! Talks with the user: results go to standard output, and the rest to standard error.

use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::sync::OnceLock;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::import::Paste;
use crate::model::Diagnostic;
use crate::report;
use crate::workspace::MAX_TOML_BYTES;

/// The first failure to write to standard output.
static UNWRITTEN: OnceLock<String> = OnceLock::new();

/// Prints styled text.
pub fn say(text: &str) {
    let mut out = anstream::stdout();
    check_written(out.write_all(report::inert(text).as_bytes()));
}

/// Keeps a failure to write to standard output for [`lost_output`]. A closed pipe is no fault.
pub fn check_written(written: io::Result<()>) {
    let error = written.and_then(|()| io::stdout().flush()).err();
    if let Some(error) = error.filter(|error| error.kind() != ErrorKind::BrokenPipe) {
        _ = UNWRITTEN.set(error.to_string());
    }
}

/// The problem, if something that was to be printed was not.
pub fn lost_output() -> Option<Diagnostic> {
    let error = UNWRITTEN.get()?;
    Some(Diagnostic::new(format!("the output was cut short: {error}"), "make room for it, or send it elsewhere"))
}

/// Asks a question to which the answer is no unless it is yes. None without a terminal to ask on.
pub fn confirm(question: &str) -> Option<bool> {
    io::stdin().is_terminal().then(|| {
        _ = write!(io::stderr(), "{} [y/N] ", report::plain(question));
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

/// Reads standard input to its end. On a terminal, it first says what to paste.
pub fn ask_for_paste(what: &str) -> Result<Paste, Diagnostic> {
    if io::stdin().is_terminal() {
        note(&format!("paste {what}, then press Enter and Ctrl-D"));
    }
    read_paste("standard input", Ok(io::stdin()))
}

/// A pipe that stays silent for a second is one that a script left open, and is not waited for.
pub fn has_piped_input() -> bool {
    let (input, wait) = (io::stdin(), Timespec { tv_sec: 1, tv_nsec: 0 });
    !input.is_terminal() && poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&wait)).is_ok_and(|ready| ready > 0)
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
