//! The report that people read: a line for each solution, and a screen for each of the first failures.

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use super::Report;
use super::parts::headline::{MARGIN, headline};
use super::parts::people::People;
use super::parts::tally::{Tally, untested};
use super::parts::{mutants, screen};
use super::text::{Line, Tone, count, indent, styled, wrap};
use crate::model::{Event, Judgement, MutantCounts, Verdict};

/// Later failures of a run get a line each.
const FULL_SCREENS: usize = 3;

pub struct Human<W> {
    out: W,
    width: usize,
    /// Where the verdict starts on a line of its own.
    column: usize,
    tally: Tally,
    people: Option<People>,
    screens: usize,
    /// The commands that end the open screen. They wait, for a `Looks like` goes above them.
    footer: Option<Vec<Line>>,
    /// Whether the open screen has had the blank line that sets off its last part.
    footer_begun: bool,
    last_written: Written,
    /// For each failure that got no screen, a command that shows it.
    abridged: Vec<String>,
    untested: Option<String>,
    mutants: Option<MutantCounts>,
}

#[derive(Clone, Copy, PartialEq)]
enum Written {
    Nothing,
    Line,
    Screen,
}

impl<W: Write> Report for Human<W> {
    fn event(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Working(_) | Event::Waiting(_) => return Ok(()),
            Event::Started { solutions, .. } if *solutions > 1 => self.column = self.width / 2 + 4,
            Event::Unrecognised(files) => self.untested = Some(untested(files)),
            Event::ByPerson(board) => self.people = Some(People::new(board)),
            Event::MutantsCounted(counts) => self.mutants = Some(*counts),
            Event::LooksLike(mistake) => self.looks_like(mistake)?,
            _ => {}
        }
        if let Some(footer) = self.footer.take() {
            self.write_footer(footer)?;
        }
        match event {
            Event::Judged(judgement) => self.judged(judgement),
            Event::Proved { kata, cases, references, mistakes, starters, brute_forced } => {
                let counts = [(cases, "case"), (references, "reference"), (mistakes, "mistake"), (starters, "starter")];
                let mut counts = counts.map(|(number, noun)| count(*number, noun)).join(", ");
                counts.extend(brute_forced.map(|cases| format!(", brute force on {cases}")));
                let line =
                    Line::new(Tone::Good, "✓ ").and(Tone::Strong, &kata.0).and(Tone::Faint, format!("  {counts}"));
                self.write_block(Written::Line, vec![line])
            }
            Event::Mutated(found) => {
                let lines = mutants::kata(found, self.width);
                self.write_block(if lines.len() > 1 { Written::Screen } else { Written::Line }, lines)
            }
            Event::Finished { .. } => self.finish(),
            _ => Ok(()),
        }
    }
}

impl<W: Write> Human<W> {
    pub fn new(out: W, width: usize) -> Human<W> {
        Human {
            out,
            width,
            column: 0,
            tally: Tally::default(),
            people: None,
            screens: 0,
            footer: None,
            footer_begun: false,
            last_written: Written::Nothing,
            abridged: Vec::new(),
            untested: None,
            mutants: None,
        }
    }

    fn judged(&mut self, judgement: &Judgement) -> io::Result<()> {
        self.tally.add(judgement);
        self.people.iter_mut().for_each(|people| people.add(judgement));
        match judgement.standing() {
            Verdict::Accepted | Verdict::Skipped => {
                self.write_block(Written::Line, screen::brief(judgement, self.column, self.width))
            }
            _ if self.screens < FULL_SCREENS => {
                self.screens += 1;
                (self.footer, self.footer_begun) = (Some(screen::commands(judgement, self.width)), false);
                self.write_block(Written::Screen, screen::full(judgement, self.width))
            }
            _ => {
                self.abridged.push(command_to_show(judgement));
                self.write_block(Written::Line, headline(judgement, self.column, self.width))
            }
        }
    }

    fn looks_like(&mut self, mistake: &str) -> io::Result<()> {
        let lines = indent(screen::looks_like(mistake, self.width - MARGIN), MARGIN);
        if self.footer.is_some() { self.write_footer(lines) } else { self.write(&lines) }
    }

    fn finish(&mut self) -> io::Result<()> {
        if let Some(people) = self.people.take().filter(|people| people.names().next().is_some()) {
            self.write_block(Written::Screen, indent(people.lines(), MARGIN))?;
        }
        let mut lines = if self.tally.solutions() < 2 { Vec::new() } else { self.tally.lines(self.width) };
        lines.extend(self.untested.iter().flat_map(|untested| wrap(Tone::Plain, untested, self.width)));
        if lines.is_empty() && self.mutants.is_none() {
            return Ok(());
        }
        if let Some(command) = self.abridged.first() {
            let failures = count(self.abridged.len(), "failure");
            lines.push(Line::faint(format!("Details are not shown for {failures}. To see one, test it alone:")));
            lines.push(Line::plain(command).indent(MARGIN));
        }
        lines.extend(self.mutants.map(mutants::total));
        self.write_block(Written::Screen, lines)
    }

    /// A blank line goes on each side of a screen.
    fn write_block(&mut self, kind: Written, mut lines: Vec<Line>) -> io::Result<()> {
        let before = std::mem::replace(&mut self.last_written, kind);
        if before != Written::Nothing && [before, kind].contains(&Written::Screen) {
            lines.insert(0, Line::default());
        }
        self.write(&lines)
    }

    fn write_footer(&mut self, mut lines: Vec<Line>) -> io::Result<()> {
        if !lines.is_empty() && !std::mem::replace(&mut self.footer_begun, true) {
            lines.insert(0, Line::default());
        }
        self.write(&lines)
    }

    fn write(&mut self, lines: &[Line]) -> io::Result<()> {
        self.out.write_all(styled(lines).as_bytes())?;
        self.out.flush()
    }
}

fn command_to_show(judgement: &Judgement) -> String {
    let path = &judgement.solution;
    judgement.again.clone().unwrap_or_else(|| format!("kata test {}", shlex::try_quote(path).unwrap_or(path.into())))
}
