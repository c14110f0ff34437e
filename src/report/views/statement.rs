//! A kata as it is put to the user: its statement, drawn examples and constraints.

use super::constraints::constraints;
use super::page_width;
use super::prose::prose;
use crate::model::{Case, Kata, Signature};
use crate::report::picture::{self, Room};
use crate::report::text::{Line, Tone, indent, labelled, styled, wrap};

const MOST_EXAMPLES: usize = 5;

/// `is_interview` leaves out what an interviewer would not say: the topics, and the complexity to aim for.
pub fn statement(kata: &Kata, markdown: &str, examples: &[&Case], is_interview: bool) -> String {
    let width = page_width();
    let number = kata.leetcode.map(|number| format!("{number}. ")).unwrap_or_default();
    let tags = kata.tags.iter().filter(|_| !is_interview).cloned();
    let labels: Vec<String> = kata.difficulty.map(|level| level.to_string()).into_iter().chain(tags).collect();
    let title = wrap(Tone::Strong, &format!("{number}{}", kata.title), width);
    let mut parts = vec![[title, wrap(Tone::Faint, &labels.join(", "), width)].concat(), prose(markdown, width)];
    let room = Room { width: width - 2, height: 20 };
    for (number, case) in (1..).zip(examples.iter().take(MOST_EXAMPLES)) {
        let name = if case.name.starts_with("kata.toml #") { "" } else { &case.name };
        let heading = labelled(Line::new(Tone::Strong, format!("Example {number}")).pad(10), name, width, 2);
        parts.push([heading, indent(picture::example(&kata.signature, case, room), 2)].concat());
    }
    let mut lines = constraints(kata);
    lines.extend(kata.target.iter().filter(|_| !is_interview).map(|target| format!("aim for: {target}")));
    if !lines.is_empty() {
        let lines = lines.iter().flat_map(|text| labelled(Line::faint("  -"), text, width, 6));
        parts.push([Line::new(Tone::Strong, "Constraints")].into_iter().chain(lines).collect());
    }
    parts.retain(|part| !part.is_empty());
    styled(&parts.join(&Line::default()))
}

/// One case under its name.
pub fn case(signature: &Signature, case: &Case) -> String {
    let room = Room { width: page_width() - 2, height: 20 };
    let heading = labelled(Line::new(Tone::Strong, "Case:"), &case.name, room.width, 2);
    styled(&[heading, indent(picture::example(signature, case, room), 2)].concat())
}

/// The hints that have been given, of so many in all.
pub fn hints(given: &[String], total: usize) -> String {
    let hint = |(number, text): (usize, &String)| {
        let heading = Line::new(Tone::Warning, format!("Hint {number} of {total}"));
        [vec![heading], indent(prose(text, page_width() - 2), 2)].concat()
    };
    styled(&(1..).zip(given).map(hint).collect::<Vec<_>>().join(&Line::default()))
}
