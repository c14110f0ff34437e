//! JavaScript's literals. A slash may divide, or open a regular expression.

use crate::scan::syntax::{self, quoted};
use crate::scan::{Kind, Syntax, Token};

pub const SYNTAX: Syntax = Syntax { literal, has_templates: true, has_angles: false, ..Syntax::USUAL };

fn literal(rest: &str, previous: Option<&Token<'_>>) -> Option<usize> {
    let is_expression = rest.starts_with('/') && previous.is_none_or(expects_operand);
    if is_expression { Some(regular_expression(rest)) } else { syntax::literal(rest) }
}

fn expects_operand(previous: &Token<'_>) -> bool {
    match previous.kind {
        Kind::Word => ["return", "typeof", "case", "in", "of", "else", "yield", "await"].contains(&previous.text),
        // `i++ / 2` is far more common than a sum of regular expressions.
        Kind::Punctuation => ![")", "]", "}", "+", "-"].contains(&previous.text),
        Kind::Literal => previous.text.ends_with("${"),
    }
}

fn regular_expression(rest: &str) -> usize {
    let mut at = quoted(rest, 1, &["/", "[", "\n"]);
    while at < rest.len() && rest[..at].ends_with('[') {
        at = quoted(rest, at, &["]", "\n"]);
        if rest[..at].ends_with(']') {
            at = quoted(rest, at, &["/", "[", "\n"]);
        }
    }
    at
}
