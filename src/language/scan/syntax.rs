//! What the tokeniser needs to know of a language, and the comments and literals that most languages have.

use super::Token;

pub struct Syntax {
    /// What starts a comment of one line.
    pub line_comment: &'static str,
    /// The length of the comment that a text starts with.
    pub comment: fn(&str) -> Option<usize>,
    /// The length of the literal that a text starts with. It is given the token before, too.
    pub literal: fn(&str, Option<&Token<'_>>) -> Option<usize>,
    /// Backticks enclose text in which `${…}` is code.
    pub has_templates: bool,
    /// Types take their arguments in `<…>`.
    pub has_angles: bool,
    /// As in `1'000`.
    pub has_quotes_in_numbers: bool,
}

impl Syntax {
    pub const USUAL: Syntax = Syntax {
        line_comment: "//",
        comment,
        literal: |rest, _| literal(rest),
        has_templates: false,
        has_angles: true,
        has_quotes_in_numbers: false,
    };
}

/// `// …` or `/* … */`.
pub fn comment(rest: &str) -> Option<usize> {
    line_comment(rest, "//").or_else(|| rest.starts_with("/*").then(|| past(rest, 2, "*/")))
}

pub fn line_comment(rest: &str, mark: &str) -> Option<usize> {
    rest.starts_with(mark).then(|| rest.find('\n').unwrap_or(rest.len()))
}

/// `"…"` or `'…'`, on one line.
pub fn literal(rest: &str) -> Option<usize> {
    ["\"", "'"].into_iter().find(|quote| rest.starts_with(quote)).map(|quote| quoted(rest, 1, &[quote, "\n"]))
}

/// Text between two of these marks, on any number of lines.
pub fn enclosed(rest: &str, mark: &str) -> Option<usize> {
    rest.starts_with(mark).then(|| quoted(rest, mark.len(), &[mark]))
}

/// The offset just past the first of `ends`, from `at` on, that no backslash escapes.
pub fn quoted(rest: &str, mut at: usize, ends: &[&str]) -> usize {
    while let Some(ahead @ [first, ..]) = rest.as_bytes().get(at..) {
        if let Some(end) = ends.iter().find(|end| ahead.starts_with(end.as_bytes())) {
            return at + end.len();
        }
        at += if ahead.starts_with(b"\\\r\n") { 3 } else { 1 + usize::from(*first == b'\\') };
    }
    rest.len()
}

/// The offset just past the first `end` from `at` on.
pub fn past(rest: &str, at: usize, end: &str) -> usize {
    rest[at..].find(end).map_or(rest.len(), |found| at + found + end.len())
}
