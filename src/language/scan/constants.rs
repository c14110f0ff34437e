//! The numbers and texts that a source contains, with sums and powers such as `10**9 + 7` worked out.

use std::collections::HashSet;

use super::{Kind, Token, text_at, tokens};
use crate::model::{Constant, Lang};

/// A longer text is a message or a docstring, and a longer expression is a table.
const LONGEST_TEXT: usize = 24;
const MOST_TOKENS: usize = 24;

/// Each once, in the order of the source.
pub fn constants(source: &str, lang: Lang) -> Vec<Constant> {
    let tokens = tokens(source, lang);
    let shifts = tokens.windows(2).any(|pair| pair[0].text == "<" && pair[1].text == "<");
    let mut found = Vec::new();
    let mut expression_end = 0;
    for (index, token) in tokens.iter().enumerate() {
        let mut parser = Parser { tokens: &tokens[index..tokens.len().min(index + MOST_TOKENS)], at: 0 };
        if let Some(value) = (index >= expression_end).then(|| parser.expression(0)).flatten() {
            found.push(Constant::Number(value));
            expression_end = index + parser.at;
        }
        // A few bits are what a counter may have.
        let number = number(token.text).filter(|_| token.is_word());
        let capacity = number.filter(|bits| shifts && (2..=8).contains(bits)).map(|bits| 1 << bits);
        found.extend(number.into_iter().chain(capacity).map(Constant::Number));
        if let Some(text) = text(token) {
            found.extend(text.trim_matches([' ', ',']).parse().map(Constant::Number));
            found.push(Constant::Text(text));
        }
    }
    let mut seen = HashSet::new();
    found.retain(|constant| seen.insert(constant.clone()));
    found
}

fn text(token: &Token<'_>) -> Option<String> {
    let inside = token.text.strip_prefix(['"', '\'', '`'])?.strip_suffix(['"', '\'', '`'])?;
    let escapes = [("\\n", "\n"), ("\\t", "\t"), ("\\0", "\0"), ("\\\"", "\""), ("\\'", "'"), ("\\\\", "\\")];
    let text = escapes.iter().fold(inside.to_owned(), |text, (escape, meant)| text.replace(escape, meant));
    Some(text).filter(|text| token.kind == Kind::Literal && (1..=LONGEST_TEXT).contains(&text.chars().count()))
}

/// A literal in any of the languages, or the name of an end of `int`.
fn number(word: &str) -> Option<i64> {
    match word {
        "INT_MAX" | "MAX_VALUE" | "MAX" => return Some(i32::MAX.into()),
        "INT_MIN" | "MIN_VALUE" | "MIN" => return Some(i32::MIN.into()),
        _ if !word.starts_with(|first: char| first.is_ascii_digit()) => return None,
        _ => {}
    }
    let word = word.to_ascii_lowercase().replace(['_', '\''], "");
    let word = word.split(['i', 'u', 'l', 'n']).next()?;
    match (word.split_at_checked(2), word.split_once('e')) {
        (Some(("0x", digits)), _) => i64::from_str_radix(digits, 16).ok(),
        (Some(("0b", digits)), _) => i64::from_str_radix(digits, 2).ok(),
        (_, Some((lead, zeros))) => 10_i64.checked_pow(zeros.parse().ok()?)?.checked_mul(lead.parse().ok()?),
        _ => word.parse().ok(),
    }
}

/// Reads the longest expression of numbers alone that the tokens start with.
struct Parser<'t> {
    tokens: &'t [Token<'t>],
    at: usize,
}

type Operation = fn(i64, i64) -> Option<i64>;

const POWER: Operation = |base, exponent| base.checked_pow(exponent.try_into().ok()?);
/// Each with its tokens, and how tightly it binds.
const OPERATORS: [(&[&str], u8, Operation); 5] = [
    (&["*", "*"], 4, POWER),
    (&["<", "<"], 1, |number, bits| number.checked_mul(POWER(2, bits)?)),
    (&["*"], 3, i64::checked_mul),
    (&["+"], 2, i64::checked_add),
    (&["-"], 2, i64::checked_sub),
];

impl Parser<'_> {
    fn expression(&mut self, tighter_than: u8) -> Option<i64> {
        let mut value = self.operand()?;
        loop {
            let before = self.at;
            let operator = OPERATORS.iter().find(|(sign, ..)| self.take(sign));
            let operator = operator.filter(|(_, binding, _)| *binding > tighter_than);
            match operator.and_then(|(_, binding, apply)| apply(value, self.expression(*binding)?)) {
                Some(result) => value = result,
                None => {
                    self.at = before;
                    return Some(value);
                }
            }
        }
    }

    fn operand(&mut self) -> Option<i64> {
        if self.take(&["-"]) {
            return self.expression(3)?.checked_neg();
        }
        if self.take(&["pow", "("]) {
            let base = self.expression(0).filter(|_| self.take(&[","]))?;
            return POWER(base, self.expression(0).filter(|_| self.take(&[")"]))?);
        }
        if self.take(&["("]) {
            return self.expression(0).filter(|_| self.take(&[")"]));
        }
        self.at += 1;
        number(text_at(self.tokens, self.at - 1))
    }

    fn take(&mut self, wanted: &[&str]) -> bool {
        let is_next = wanted.iter().zip(self.at..).all(|(text, index)| text_at(self.tokens, index) == *text);
        self.at += if is_next { wanted.len() } else { 0 };
        is_next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(source: &str, lang: Lang) -> String {
        let show = |constant| match constant {
            Constant::Number(number) => number.to_string(),
            Constant::Text(text) => format!("{text:?}"),
        };
        constants(source, lang).into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_expression_gives_its_value_and_its_numbers() {
        assert_eq!(found("m = 10**9 + 7  # 55", Lang::Python), "1000000007 10 9 7");
        assert_eq!(found("a = -2**31 + 69 * x", Lang::Python), "-2147483579 2 31 69");
        assert_eq!(found("x = -(1 << 20) - 1e3;", Lang::Cpp), "-1049576 1 20 1000");
        assert_eq!(found("Integer.MAX_VALUE - 4_999L", Lang::Java), "2147478648 2147483647 4999");
        assert_eq!(found("pow(10, 5) + 0x10; 9**99", Lang::Cpp), "100016 10 5 16 9 99");
        assert_eq!(found("key += 1u64 << (3 * letter)", Lang::Rust), "1 3 8");
    }

    #[test]
    fn a_short_text_is_a_constant_and_perhaps_a_number_too() {
        let source = "'<sep>' + \"-1001,\" + '\\n' + '' + 'a message that is much too long to be a marker'";
        assert_eq!(found(source, Lang::JavaScript), r#""<sep>" -1001 "-1001," "\n""#);
    }
}
