//! A revealed solution, under the words that explain it.

use super::page_width;
use super::prose::prose;
use crate::model::Source;
use crate::report::text::{Line, plain, styled};

/// The explanation is Markdown. It is shown as comments, so that the whole page can be saved and run.
pub fn solution(explanation: &str, source: &Source) -> String {
    let mark = crate::language::of(source.lang).syntax().line_comment;
    let comment = |line: Line| Line::faint(mark).then(if line.width() == 0 { line } else { line.indent(1) });
    let mut lines: Vec<Line> = prose(explanation, page_width() - mark.len() - 1).into_iter().map(comment).collect();
    if !lines.is_empty() {
        lines.push(Line::default());
    }
    styled(&lines) + &plain(&source.text)
}
