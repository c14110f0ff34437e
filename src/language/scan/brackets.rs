//! Steps through tokens by the brackets among them.

use std::iter;

use super::{Token, text_at};
use crate::model::Lang;

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

/// The index of the token that closes the `(`, `[` or `{` at index `open`.
pub fn closing(tokens: &[Token<'_>], open: usize) -> Option<usize> {
    let opener = tokens.get(open)?.text;
    let (_, closer) = BRACKETS.into_iter().find(|pair| pair.0 == opener)?;
    let mut unclosed = 0_usize;
    (open..tokens.len()).find(|&index| {
        unclosed = unclosed + usize::from(tokens[index].text == opener) - usize::from(tokens[index].text == closer);
        unclosed == 0
    })
}

/// The index of the token that closes a bracket at this index, or else the length. Any other token is its own end.
pub fn group_end(tokens: &[Token<'_>], at: usize) -> usize {
    let is_opener = BRACKETS.iter().any(|pair| pair.0 == text_at(tokens, at));
    if is_opener { closing(tokens, at).unwrap_or(tokens.len()) } else { at }
}

/// The index of the first of `wanted` from `at` on that no bracket encloses, or else the length.
pub fn next_of(tokens: &[Token<'_>], mut at: usize, wanted: &[&str]) -> usize {
    while at < tokens.len() && !wanted.contains(&tokens[at].text) {
        at = group_end(tokens, at) + 1;
    }
    at.min(tokens.len())
}

/// The indices of the tokens within no brackets, nor angle brackets where types have those. Openers count as outside.
pub fn outermost(tokens: &[Token<'_>], lang: Lang) -> impl Iterator<Item = usize> {
    let has_angles = crate::of(lang).syntax().has_angles;
    let (mut next, mut angles) = (0, 0_usize);
    iter::from_fn(move || {
        loop {
            let (at, was_outside) = (next, angles == 0);
            match tokens.get(at)?.text {
                "<" if has_angles => angles += 1,
                ">" if at > 0 && tokens[at - 1].text != "-" => angles = angles.saturating_sub(1),
                _ => {}
            }
            next = group_end(tokens, at) + 1;
            if was_outside {
                return Some(at);
            }
        }
    })
}

/// What stands before the first [`outermost`] `separator`, and what follows it if there is one.
pub fn split_once<'t, 'a>(
    tokens: &'t [Token<'a>],
    separator: &str,
    lang: Lang,
) -> (&'t [Token<'a>], Option<&'t [Token<'a>]>) {
    let at = outermost(tokens, lang).find(|&at| tokens[at].text == separator);
    at.map_or((tokens, None), |at| (&tokens[..at], Some(&tokens[at + 1..])))
}

/// The items of a list. None is empty.
pub fn comma_separated<'t, 'a>(list: &'t [Token<'a>], lang: Lang) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut rest = Some(list);
    let items = iter::from_fn(move || {
        let item;
        (item, rest) = split_once(rest?, ",", lang);
        Some(item)
    });
    items.filter(|item| !item.is_empty())
}

/// Whether as many brackets of each kind are closed as opened. If not, an outline means little.
pub fn is_balanced(tokens: &[Token<'_>]) -> bool {
    let count = |bracket| tokens.iter().filter(|token| token.text == bracket).count();
    BRACKETS.into_iter().all(|(opener, closer)| count(opener) == count(closer))
}
