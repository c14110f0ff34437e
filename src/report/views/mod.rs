//! What commands show that is no report of a run. Each page is styled text, ready to print.

mod catalogue;
mod change;
mod constraints;
mod debrief;
mod growth;
mod progress;
mod prose;
mod run;
mod solution;
mod statement;

use std::io;
use std::time::Duration;

pub use catalogue::{catalogue, lists};
pub use change::change;
pub use debrief::{Debrief, debrief};
pub use growth::growth;
pub use progress::progress;
pub use run::{answer, printed};
pub use solution::solution;
pub use statement::{case, hints, statement};

use super::terminal_width;
use super::text::{Tone, styled, wrap};

/// Plain words, wrapped.
pub fn paragraph(words: &str) -> String {
    styled(&wrap(Tone::Plain, words, page_width()))
}

/// Minutes and seconds.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Prose is hard to read in longer lines.
fn page_width() -> usize {
    terminal_width(io::stdout()).min(100)
}
