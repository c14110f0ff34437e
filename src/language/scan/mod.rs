//! A small tokeniser for all the languages: enough to find a definition, never to judge syntax.
//!
//! It takes any text. What is left open, such as a comment, runs to the end of its line or of the file.

mod brackets;
mod constants;
pub mod syntax;

use std::ops::Range;

pub use self::brackets::{closing, comma_separated, group_end, is_balanced, next_of, outermost, split_once};
pub use self::constants::constants;
pub use self::syntax::Syntax;
use crate::model::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its byte offset in the source.
    pub start: usize,
    /// How many braces are open around it. A brace itself counts as outside its pair.
    pub depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// One character: `::` is two tokens.
    Punctuation,
    /// A string, character, regular expression or piece of a template, with its quotes.
    Literal,
}

/// The tokens of `source`, without its comments.
pub fn tokens(source: &str, lang: Lang) -> Vec<Token<'_>> {
    let syntax = crate::of(lang).syntax();
    let mut tokens: Vec<Token<'_>> = Vec::new();
    // For each open brace, whether it is the `${` of a template.
    let mut braces = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        if let Some(length) = gap(rest, first, &syntax) {
            start += length;
            continue;
        }
        let resumes_template = first == '}' && braces.pop() == Some(true);
        let in_template = resumes_template || (first == '`' && syntax.has_templates);
        let (kind, length) = if in_template {
            (Kind::Literal, syntax::quoted(rest, 1, &["`", "${"]))
        } else if let Some(length) = (syntax.literal)(rest, tokens.last()) {
            (Kind::Literal, length)
        } else if is_letter(first) {
            (Kind::Word, word(rest, &syntax))
        } else {
            (Kind::Punctuation, first.len_utf8())
        };
        let text = &rest[..length];
        tokens.push(Token { kind, text, start, depth: braces.len() });
        if text == "{" || (in_template && text.ends_with("${")) {
            braces.push(in_template);
        }
        start += length;
    }
    tokens
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    /// The byte offset just past it.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }
}

/// The text of the token at an index, which is empty past the last.
pub fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// The tokens with one space between them.
pub fn spelt(tokens: &[Token<'_>]) -> String {
    tokens.iter().map(|token| token.text).collect::<Vec<_>>().join(" ")
}

/// The number, from 1, of the line that holds a byte offset.
pub fn line_of(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The bytes of each comment and each space between the tokens.
pub fn gaps(source: &str, lang: Lang) -> Vec<Range<usize>> {
    let (syntax, mut gaps, mut start) = (crate::of(lang).syntax(), Vec::new(), 0);
    for next in tokens(source, lang).iter().map(Token::end).chain([source.len()]) {
        while let Some(length) = source[start..].chars().next().and_then(|first| gap(&source[start..], first, &syntax))
        {
            gaps.push(start..start + length);
            start += length;
        }
        start = next;
    }
    gaps
}

/// The length of the space or comment that `rest` starts with.
fn gap(rest: &str, first: char, syntax: &Syntax) -> Option<usize> {
    if first.is_whitespace() || first == '\u{feff}' { Some(first.len_utf8()) } else { (syntax.comment)(rest) }
}

fn word(rest: &str, syntax: &Syntax) -> usize {
    let has_separators = syntax.has_quotes_in_numbers && rest.starts_with(|first: char| first.is_ascii_digit());
    rest.find(|next| !(is_letter(next) || (has_separators && next == '\''))).unwrap_or(rest.len())
}

pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn words(source: &str, lang: Lang) -> String {
        let words = tokens(source, lang).into_iter().filter(|token| token.kind == Kind::Word);
        words.map(|token| format!("{}{}", token.text, token.depth)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn comments_and_literals_hide_their_words_and_braces() {
        assert_eq!(words("a /* /* { */ x */ { r#\"\" }\"# '}' '\\'' &'b \"\n}\" c } // x", Lang::Rust), "a0 b1 c1");
        assert_eq!(
            words("a /* /* */ { R\"x()\" })x\" 1'000 '}' b } #error don't\nc", Lang::Cpp),
            "a0 1'0001 b1 error0 don0 c0"
        );
        assert_eq!(words("a { \"\"\"\n\" } \\\"\"\" \"\"\" b } c", Lang::Java), "a0 b1 c0");
        assert_eq!(words("a = /[/{]\\/'/; `x ${b + `${{c}}`} }` / d / e", Lang::JavaScript), "a0 b1 c3 d0 e0");
    }

    #[test]
    fn a_bracket_is_matched_past_those_inside_it() {
        let tokens = tokens("f((a), \")\") {", Lang::Java);
        assert_eq!([0, 1, 2, 8].map(|open| closing(&tokens, open)), [None, Some(7), Some(4), None]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_is_cut_into_tokens_in_order(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "\"", "'", "`", "\\", "/", "*", "${", "{", "}", "[", "]", "(", ")", "r", "R", "#", "1", "é", "→", "\r\n",
            ]), 0..24),
        ) {
            let source = pieces.concat();
            for lang in Lang::ALL {
                prop_assert!(tokens(&source, lang).windows(2).all(|pair| pair[0].end() <= pair[1].start));
            }
        }
    }
}
