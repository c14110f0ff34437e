//! C++'s comments, which a backslash continues, and its literals.

use crate::scan::{Syntax, Token, syntax};

pub const SYNTAX: Syntax = Syntax { comment, literal, has_quotes_in_numbers: true, ..Syntax::USUAL };

fn comment(rest: &str) -> Option<usize> {
    if !rest.starts_with("//") {
        return syntax::comment(rest);
    }
    let is_continued = |end: usize| rest[..end].trim_end_matches([' ', '\t', '\r']).ends_with('\\');
    Some(rest.match_indices('\n').map(|(end, _)| end).find(|&end| !is_continued(end)).unwrap_or(rest.len()))
}

fn literal(rest: &str, _previous: Option<&Token<'_>>) -> Option<usize> {
    syntax::literal(rest).or_else(|| raw_string(rest))
}

fn raw_string(rest: &str) -> Option<usize> {
    let after = ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""].iter().find_map(|prefix| rest.strip_prefix(prefix))?;
    let delimiter = &after[..after.bytes().take(17).position(|byte| byte == b'(')?];
    Some(syntax::past(rest, rest.len() - after.len() + delimiter.len(), &format!("){delimiter}\"")))
}
