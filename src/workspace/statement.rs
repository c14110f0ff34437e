//! A kata's statement and hints.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use super::{Workspace, kata_folder};
use crate::model::{Diagnostic, KataId};

/// A `README.md`, taken apart. Each part is Markdown.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Statement {
    /// Without the title and the hints.
    pub text: String,
    pub hints: Vec<String>,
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
        let (mut depth, mut hints_level) = (0, None);
        for (event, span) in Parser::new(markdown).into_offset_iter() {
            match &event {
                Event::Start(Tag::Heading { level, .. }) if depth == 0 => {
                    let title = markdown[span.clone()].trim_matches(|sign: char| !sign.is_alphabetic()).to_lowercase();
                    let outer = hints_level.filter(|hints| hints < level);
                    hints_level = outer.or(["hints", "hint"].contains(&title.as_str()).then_some(*level));
                }
                Event::Start(Tag::Item) if depth == 1 && hints_level.is_some() => {
                    statement.hints.push(item_text(markdown, span.clone()));
                }
                _ => {}
            }
            let is_title = matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }));
            if depth == 0 && hints_level.is_none() && !(is_title && statement.text.is_empty()) {
                let line_start = markdown[..span.start].rfind('\n').map_or(0, |end| end + 1);
                statement.text += &format!("{}\n\n", markdown[line_start..span.end].trim_end());
            }
            depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        }
        statement
    }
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
        assert_eq!(Statement::of(markdown), Statement { text: "Do it.\n\n## Notes\n\n".to_owned(), hints });
    }
}
