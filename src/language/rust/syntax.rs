//! Rust's comments, which nest, and its literals.

use crate::scan::{self, Syntax, Token, syntax};

pub const SYNTAX: Syntax = Syntax { comment, literal, ..Syntax::USUAL };

fn comment(rest: &str) -> Option<usize> {
    if !rest.starts_with("/*") {
        return syntax::line_comment(rest, "//");
    }
    let (mut at, mut open) = (2, 1);
    while open > 0 && at < rest.len() {
        match &rest.as_bytes()[at..] {
            [b'/', b'*', ..] => (at, open) = (at + 2, open + 1),
            [b'*', b'/', ..] => (at, open) = (at + 2, open - 1),
            _ => at += 1,
        }
    }
    Some(at)
}

fn literal(rest: &str, _previous: Option<&Token<'_>>) -> Option<usize> {
    match rest.as_bytes() {
        [b'"', ..] => syntax::enclosed(rest, "\""),
        [b'\'', ..] if !is_lifetime(rest) => syntax::literal(rest),
        _ => raw_string(rest),
    }
}

fn raw_string(rest: &str) -> Option<usize> {
    let after = ["r", "br", "cr"].iter().find_map(|prefix| rest.strip_prefix(prefix))?;
    let hashes = &after[..after.len() - after.trim_start_matches('#').len()];
    let body = after[hashes.len()..].strip_prefix('"')?;
    Some(syntax::past(rest, rest.len() - body.len(), &format!("\"{hashes}")))
}

fn is_lifetime(rest: &str) -> bool {
    let mut after = rest.chars().skip(1);
    after.next().is_some_and(scan::is_letter) && after.next() != Some('\'')
}
