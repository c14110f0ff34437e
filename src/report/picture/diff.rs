//! Two literals, one above the other, with `^` under what differs.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::literal::{fitting, size};
use crate::model::Value;
use crate::report::text::{Line, Tone, wrap};

/// How many times the shown width is compared. It caps the diff's work, and keeps its ragged end out of sight.
const LOOKAHEAD: usize = 3;

/// A window on each value, around the item that `path` leads to.
pub fn compare(values: [&Value; 2], path: &[usize], width: usize) -> [Vec<Line>; 2] {
    let literals = values.map(Value::to_string);
    if !values.iter().any(|value| matches!(value, Value::List(_) | Value::Str(_))) {
        let digits = literals.iter().map(String::len).max().unwrap_or(0);
        return literals.map(|literal| vec![Line::plain(literal).align_right(digits).clip(width)]);
    }
    let items = values.map(|value| offset(value, path));
    let agreeing = literals[0][items[0]..].chars().zip(literals[1][items[1]..].chars()).take_while(|(a, b)| a == b);
    let agreed: usize = agreeing.map(|(character, _)| character.len_utf8()).sum();

    let whole = literals.iter().all(|literal| fitting(literal, width).len() == literal.len());
    let starts = [0, 1].map(|side| if whole { 0 } else { lead_in(&literals[side], items[side] + agreed, width / 3) });
    let rests = [0, 1].map(|side| &literals[side][starts[side]..]);
    let by_character = values.iter().all(|value| value.as_str().is_some());
    let tokens = rests.map(|rest| tokens(fitting(rest, LOOKAHEAD * width), by_character));
    let marks = if values.iter().any(|value| has_floats(value)) {
        [0, 1].map(|side| token_at(&tokens[side], items[side].saturating_sub(starts[side])))
    } else {
        differences(&tokens)
    };

    let [mut expected, mut actual] = [0, 1].map(|side| {
        let shown = fitting(rests[side], if whole { width } else { width.saturating_sub(2) });
        let ellipsis = |cut: bool| Line::faint(if cut { "…" } else { "" });
        let line = ellipsis(starts[side] > 0).then(marked(shown, &tokens[side], &marks[side]));
        line.then(ellipsis(shown.len() < rests[side].len())).with_carets()
    });
    if expected.get(1) == actual.get(1) {
        expected.truncate(1);
    }
    if !whole {
        let note = format!("(clipped: {}, against {} expected)", size(values[1]), size(values[0]));
        actual.extend(wrap(Tone::Faint, &note, width));
    }
    [expected, actual]
}

/// `shown` is the start of what the tokens spell.
fn marked(mut shown: &str, tokens: &[&str], marks: &[bool]) -> Line {
    let add = |line: Line, (token, &mark): (&&str, &bool)| {
        let (text, rest) = shown.split_at(token.len().min(shown.len()));
        shown = rest;
        line.and(if mark { Tone::Marked } else { Tone::Plain }, text)
    };
    tokens.iter().zip(marks).fold(Line::default(), add)
}

/// Place by place where that marks no more than a diff would: a diff of two swapped items reads badly.
fn differences(tokens: &[Vec<&str>; 2]) -> [Vec<bool>; 2] {
    let mut edited = [0, 1].map(|side| vec![false; tokens[side].len()]);
    for edit in capture_diff_slices(Algorithm::Myers, &tokens[0], &tokens[1]) {
        edited[0][edit.old_range()].fill(edit.tag() != DiffTag::Equal);
        edited[1][edit.new_range()].fill(edit.tag() != DiffTag::Equal);
    }
    let differs = |index: usize| tokens[0].get(index) != tokens[1].get(index);
    let placed = [0, 1].map(|side| (0..tokens[side].len()).map(differs).collect());
    let marked = |marks: &[Vec<bool>; 2]| marks.iter().flatten().filter(|mark| **mark).count();
    if marked(&placed) <= marked(&edited) { placed } else { edited }
}

/// Floats may differ in their digits and still be right, so only the judge's item is marked.
fn has_floats(value: &Value) -> bool {
    matches!(value, Value::Float(_)) || value.items().iter().any(has_floats)
}

/// The byte of the literal at which the item at `path` starts, or would.
fn offset(value: &Value, path: &[usize]) -> usize {
    let (Value::List(items), [index, deeper @ ..]) = (value, path) else { return 0 };
    let before: usize = items.iter().take(*index).map(|item| item.to_string().len() + 1).sum();
    1 + before + items.get(*index).map_or(0, |item| offset(item, deeper))
}

/// Where to start, so that some whole items come before `focus`.
fn lead_in(literal: &str, focus: usize, characters: usize) -> usize {
    let Some((start, _)) = literal[..focus].char_indices().nth_back(characters) else { return 0 };
    literal[start..focus].find(',').map_or(start, |comma| start + comma + 1)
}

/// A number or a word is one token, unless the whole value is a string.
fn tokens(mut text: &str, by_character: bool) -> Vec<&str> {
    let in_word = |character: char| !by_character && (character.is_alphanumeric() || "-.".contains(character));
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|character| !in_word(character)).unwrap_or(text.len());
        let (token, rest) = text.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        text = rest;
    }
    tokens
}

fn token_at(tokens: &[&str], byte: usize) -> Vec<bool> {
    let mut end = 0;
    let holds = |token: &&str| {
        end += token.len();
        (end - token.len()..end).contains(&byte)
    };
    tokens.iter().map(holds).collect()
}
