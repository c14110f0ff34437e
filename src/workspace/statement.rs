//! A kata's statement, its hints, and what explains its solution.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use super::spelling::letters;
use super::{Workspace, kata_folder};
use crate::model::{Diagnostic, KataId};

/// A `README.md`, taken apart. Each part is Markdown.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statement {
    /// Without the title and the other parts.
    pub text: String,
    /// The start of `text`, which states the problem. What follows may be an interviewer's notes.
    pub opening: String,
    pub hints: Vec<String>,
    /// The sections on the approach and the follow-ups, with their headings.
    pub explanation: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Hints,
    Explanation,
}

impl Part {
    fn headed(heading: &str) -> Option<Part> {
        match letters(heading).trim_matches(|sign: char| sign.is_ascii_digit()) {
            "hints" | "hint" => Some(Part::Hints),
            "approach" | "followups" | "followup" => Some(Part::Explanation),
            _ => None,
        }
    }
}

impl Workspace {
    /// It is empty for a kata that has none.
    pub fn statement(&self, id: &KataId) -> Result<Statement, Diagnostic> {
        let ((home, _), path) = (self.home(id)?, kata_folder(id).join("README.md"));
        if !home.holds(&path) {
            return Ok(Statement::default());
        }
        let bytes = home.read(&path, 1, "shorten it")?;
        Ok(Statement::of(&String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")))
    }
}

impl Statement {
    fn of(markdown: &str) -> Statement {
        let mut statement = Statement::default();
        let (mut depth, mut section) = (0, None::<(HeadingLevel, Part)>);
        let mut is_opening = true;
        for (event, span) in Parser::new(markdown).into_offset_iter() {
            if let (Event::Start(Tag::Heading { level, .. }), 0) = (&event, depth) {
                let outer = section.filter(|(outer, _)| outer < level);
                section = outer.or(Part::headed(&markdown[span.clone()]).map(|part| (*level, part)));
            }
            let is_title = matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }));
            let ends_opening = match event {
                Event::Start(Tag::Heading { .. }) => !states_the_problem(&markdown[span.clone()]),
                Event::Rule => true,
                _ => false,
            };
            is_opening &= section.is_none() && !(ends_opening && depth == 0 && !statement.text.is_empty());
            match (section.map(|(_, part)| part), depth) {
                (None, 0) if !(is_title && statement.text.is_empty()) => {
                    let block = block(markdown, span);
                    statement.opening.extend(is_opening.then_some(&*block));
                    statement.text += &block;
                }
                (Some(Part::Explanation), 0) => statement.explanation += &block(markdown, span),
                (Some(Part::Hints), 1) if event == Event::Start(Tag::Item) => {
                    statement.hints.push(item_text(markdown, span));
                }
                _ => {}
            }
            depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        }
        statement
    }
}

fn states_the_problem(heading: &str) -> bool {
    let word = letters(heading);
    let word = word.trim_matches(|sign: char| sign.is_ascii_digit()).trim_end_matches('s');
    ["problem", "statement", "description", "task", "input", "output", "example", "constraint"].contains(&word)
}

/// With its indentation, and an empty line after it.
fn block(markdown: &str, span: Range<usize>) -> String {
    let line_start = markdown[..span.start].rfind('\n').map_or(0, |end| end + 1);
    format!("{}\n\n", markdown[line_start..span.end].trim_end())
}

/// A list item without its marker, or the indentation that goes with it.
fn item_text(markdown: &str, span: Range<usize>) -> String {
    let item = markdown[span].trim();
    let (marker, text) = item.split_once(' ').unwrap_or_default();
    text.replace(&format!("\n{}", " ".repeat(marker.len() + 1)), "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_under_the_hints_stays_in_the_text() {
        let markdown =
            "# T\n\nDo it.\n\n## Hints\n\nPsst.\n\n1. One\n   more\n2. Two\n\n### Deeper\n\nNo.\n\n## Notes\n";
        let hints = vec!["One\nmore".to_owned(), "Two".to_owned()];
        let text = "Do it.\n\n## Notes\n\n".to_owned();
        assert_eq!(
            Statement::of(markdown),
            Statement { text, opening: "Do it.\n\n".to_owned(), hints, ..Statement::default() }
        );
    }

    #[test]
    fn the_approach_and_the_follow_ups_are_no_part_of_the_text() {
        let explanation = "## Approach\n\nSort.\n\n### Why\n\nSo.\n\n## Follow-ups:\n\n- More?\n\n".to_owned();
        let read = Statement::of(&format!("# T\n\nDo it.\n\n{explanation}"));
        assert_eq!((&*read.text, read.explanation), ("Do it.\n\n", explanation));
    }

    #[test]
    fn the_opening_ends_at_a_rule_or_at_a_heading_that_is_not_of_the_problem() {
        for end in ["---", "## For the interviewer", "# Solution", "Notes\n-----"] {
            let read = Statement::of(&format!("# T\n\nDo it.\n\n## Example 1\n\nSo.\n\n{end}\n\nSort.\n\n## Input\n"));
            assert_eq!(read.opening, "Do it.\n\n## Example 1\n\nSo.\n\n", "{end}");
        }
    }
}
