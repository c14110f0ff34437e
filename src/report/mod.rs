//! Reports: one file a format, each fed only by the stream of events. `views` has what other commands show.
//!
//! A format implements [`Report`], or is a function of a whole run's [`summary::Summary`].

mod diagnostic;
mod github;
mod html;
mod human;
mod inert;
mod json;
mod junit;
mod markdown;
mod opening;
mod parts;
mod picture;
mod progress_line;
#[cfg(test)]
mod samples;
mod summary;
mod text;
mod views;

use std::env;
use std::io::{self, Write};

pub use diagnostic::diagnostic;
use inert::Inert;
pub use inert::inert;
pub use json::merge;
pub use opening::{OPENING_BYTES, is_report};
pub use progress_line::{PROGRESS_MARK, ProgressLine};
use summary::AtTheEnd;
pub use text::{count, plain};
pub use views::{
    Debrief, answer, case, catalogue, change, clock, debrief, growth, hints, lists, paragraph, printed, progress,
    solution, statement,
};

use crate::model::Event;

/// How a `kata` that shows another's output tells it the width of the terminal.
pub const WIDTH_VARIABLE: &str = "KATA_SCREEN_WIDTH";

pub trait Report {
    fn event(&mut self, event: &Event) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A line for each solution, and a screen for a failure
    #[default]
    Human,
    /// One document
    Json,
    /// JUnit XML
    Junit,
    /// Annotations for GitHub Actions
    Github,
    /// A step summary
    Markdown,
    /// One self-contained page
    Html,
}

impl Format {
    /// The human report always writes colours: give it a stream that strips them where they are not wanted.
    pub fn report(self, out: Box<dyn Write>) -> Box<dyn Report> {
        // Only the format that is made of workflow commands may write any.
        let out = if self == Format::Github { out } else { Box::new(Inert::new(out)) };
        match self {
            Format::Human => Box::new(human::Human::new(out, terminal_width(io::stdout()))),
            Format::Json => Box::new(json::Json::new(out)),
            Format::Junit => Box::new(AtTheEnd::new(out, junit::junit)),
            Format::Github => Box::new(AtTheEnd::new(out, github::github)),
            Format::Markdown => Box::new(AtTheEnd::new(out, markdown::markdown)),
            Format::Html => Box::new(AtTheEnd::new(out, html::html)),
        }
    }
}

/// The columns to fill: 80 off a terminal, and never so few or so many that a screen is hard to read.
fn terminal_width(stream: impl rustix::fd::AsFd) -> usize {
    let own = rustix::termios::tcgetwinsize(stream).ok().map(|size| usize::from(size.ws_col));
    let columns = own.or_else(|| env::var(WIDTH_VARIABLE).ok()?.parse().ok());
    columns.filter(|&columns| columns > 0).map_or(80, |columns| columns.clamp(40, 160))
}
