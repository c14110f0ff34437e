//! A whole run, gathered for the formats that are written at its end.

use std::io::{self, Write};

use super::Report;
use super::parts::people::People;
use super::parts::tally::{Tally, untested};
use super::parts::{headline, screen};
use super::picture::svg::{self, Figure};
use super::text::{Line, count, plain};
use crate::model::{Diagnostic, Event, Exit, Judgement, Verdict};

/// Of a screen that no terminal shows.
const WIDTH: usize = 100;

#[derive(Default)]
pub struct Summary {
    pub findings: Vec<Finding>,
    pub problems: Vec<Diagnostic>,
    /// Notices, and the count of files that were not tested.
    pub remarks: Vec<String>,
    pub seed: Option<u64>,
    pub people: Option<People>,
    /// Titles and texts.
    pub appendices: Vec<(&'static str, String)>,
    has_succeeded: bool,
    tally: Tally,
}

/// One solution. Its failures are drawn as they come and then let go, for inputs can be large.
pub struct Finding {
    pub judgement: Judgement,
    /// What its screen shows below the headline.
    pub details: Vec<Line>,
    /// Where in the solution to point.
    pub line: usize,
    /// The first failure's mazes.
    pub mazes: Vec<Figure>,
}

/// A report in a format that needs the whole run.
pub struct AtTheEnd<W> {
    out: W,
    format: fn(&Summary) -> io::Result<String>,
    summary: Summary,
}

impl<W> AtTheEnd<W> {
    pub fn new(out: W, format: fn(&Summary) -> io::Result<String>) -> AtTheEnd<W> {
        AtTheEnd { out, format, summary: Summary::default() }
    }
}

impl<W: Write> Report for AtTheEnd<W> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        let summary = &mut self.summary;
        match event {
            Event::Started { seed, .. } => summary.seed = Some(*seed),
            Event::Notice(notice) => summary.remarks.push(notice.clone()),
            Event::Unrecognised(files) => summary.remarks.push(untested(files)),
            Event::ByPerson(board) => summary.people = Some(People::new(board)),
            Event::Appendix { title, text } => summary.appendices.push((title, text.trim_end().to_owned())),
            Event::Problem(problem) => summary.problems.push(problem.clone()),
            Event::Judged(judgement) => {
                summary.tally.add(judgement);
                summary.people.iter_mut().for_each(|people| people.add(judgement));
                summary.findings.push(Finding::new(judgement));
            }
            Event::LooksLike(mistake) => {
                let lines = screen::looks_like(mistake, WIDTH);
                if let Some(Finding { details, judgement, .. }) = summary.findings.last_mut() {
                    let above_the_command = details.len() - usize::from(judgement.again.is_some());
                    details.splice(above_the_command..above_the_command, lines);
                }
            }
            Event::Finished { exit } => {
                summary.has_succeeded = *exit == Exit::Success;
                self.out.write_all((self.format)(summary)?.as_bytes())?;
                self.out.flush()?;
            }
            Event::Working(_)
            | Event::Waiting(_)
            | Event::Proved { .. }
            | Event::Mutated(_)
            | Event::MutantsCounted(_)
            | Event::Sharded(_) => {}
        }
        Ok(())
    }
}

impl Summary {
    /// The run in one line, which holds no text of any user's.
    pub fn headline(&self) -> String {
        let sign = if self.has_succeeded { "✓" } else { "✗" };
        let problems = count(self.problems.len(), "problem");
        let problems = if self.problems.is_empty() { String::new() } else { format!("; {problems}") };
        format!("{sign} {}{problems}", self.tally.sentence())
    }
}

impl Finding {
    fn new(judgement: &Judgement) -> Finding {
        let first = judgement.failures.first();
        let crashed_at = first.and_then(|failure| failure.trace.first()).map(|frame| frame.line);
        let mut details = screen::details(judgement, WIDTH);
        if let Some(again) = screen::again(judgement) {
            details.extend([Line::default(), again]);
        }
        Finding {
            details,
            line: judgement.line.or(crashed_at).or(judgement.definition_line).unwrap_or(1).max(1),
            mazes: first.map(svg::mazes).unwrap_or_default(),
            judgement: Judgement { failures: Vec::new(), message: None, ..judgement.clone() },
        }
    }

    pub fn standing(&self) -> Verdict {
        self.judgement.standing()
    }

    /// Such as `wrong answer, 67 of 214 cases failed`.
    pub fn outcome(&self) -> String {
        headline::outcome(&self.judgement).to_string()
    }

    /// The details without their tones.
    pub fn text(&self) -> String {
        self.details.iter().map(Line::to_string).collect::<Vec<_>>().join("\n")
    }
}

/// A problem with its place and its help, safe to show.
pub fn in_words(problem: &Diagnostic) -> String {
    let place = problem.place().map(|(file, line)| format!("{file}:{line}: ")).unwrap_or_default();
    plain(&format!("{place}{}\nhelp: {}", problem.message, problem.help))
}

/// A name on one line, safe to show.
pub fn name(text: &str) -> String {
    Line::plain(text).to_string()
}
