//! Plants small faults in Python source, one at a time. Some of the results do not load, which only Python can tell.

use std::collections::HashSet;
use std::ops::Range;

use super::outline::statements;
use crate::edit::Edit;
use crate::model::{ChangedLine, Lang};
use crate::scan::{self, Kind, Token, text_at};

/// A word or an operator between two operands, and what is written in its place.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<"]),
    (">=", &[">", "=="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("in", &["not in"]),
    ("is", &["is not"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("**", &["*"]),
    ("/", &["//"]),
    ("//", &["%"]),
    ("%", &["//"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("^", &["|"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("*=", &["+=", "="]),
    ("//=", &["%="]),
    ("%=", &["//="]),
    ("&=", &["|="]),
    ("|=", &["&=", "="]),
    ("^=", &["|="]),
    ("<<=", &[">>="]),
    (">>=", &["<<="]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("any", &["all"]),
    ("all", &["any"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
];
/// Statements that compute nothing.
const DECLARATIONS: &[&str] = &["import", "from", "class", "def", "async", "@", "global", "nonlocal", "pass", "assert"];
const BLOCKS: &[&str] = &["if", "elif", "else", "for", "while", "try", "except", "finally", "with"];
/// Words that an operand follows.
const KEYWORDS: &[&str] = &["return", "yield", "in", "is", "not", "and", "or", "if", "elif", "else", "while", "for"];

pub struct Mutant {
    pub text: String,
    pub change: ChangedLine,
}

/// Each different mutant of `source`, in the order of its lines.
pub fn plant(source: &str) -> Vec<Mutant> {
    let tokens = scan::tokens(source, Lang::Python);
    let (mut edits, mut in_main) = (Vec::new(), false);
    for statement in statements(source, &tokens) {
        let line = with_whole_operators(source, &tokens[statement.span]);
        if statement.indent == 0 {
            in_main = text_at(&line, 1) == "__name__";
        }
        let is_docstring = line.iter().all(|token| token.kind == Kind::Literal);
        if in_main || is_docstring || DECLARATIONS.contains(&text_at(&line, 0)) {
            continue;
        }
        let code = without_annotation(&line);
        edits.extend((0..code.len()).flat_map(|at| [swaps(code, at), constants(code, at), bounds(source, code, at)]));
        edits.extend((statement.indent > 0 && !code.is_empty()).then(|| Vec::from_iter(dropped(&line))));
    }
    let mut seen = HashSet::from([source.to_owned()]);
    let mutants = edits.into_iter().flatten().map(|edit| mutant(source, edit));
    mutants.filter(|mutant| seen.insert(mutant.text.clone())).collect()
}

fn mutant(source: &str, (span, new): Edit) -> Mutant {
    let (head, tail) = (&source[..span.start], &source[span.end..]);
    let (left, right) = (head.rsplit('\n').next().unwrap_or_default(), tail.split('\n').next().unwrap_or_default());
    let shown = |middle: &str| format!("{left}{middle}{right}").lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let change =
        ChangedLine { line: scan::line_of(source, span.start), before: shown(&source[span]), after: shown(&new) };
    Mutant { text: format!("{head}{new}{tail}"), change }
}

/// The scanner gives `<=` as two tokens.
fn with_whole_operators<'a>(source: &'a str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_operator = |text: &str| matches!(text, ":=" | "/=" | "**=") || SWAPS.iter().any(|swap| swap.0 == text);
    let mut joined: Vec<Token<'a>> = Vec::new();
    for token in tokens {
        match joined.last_mut() {
            Some(last) if is_operator(&source[last.start..token.end()]) => last.text = &source[last.start..token.end()],
            _ => joined.push(*token),
        }
    }
    joined
}

/// Of `name: type = value`, the part from `=` on, for annotations are never evaluated.
fn without_annotation<'t, 'a>(line: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let (colon, equals) = (scan::next_of(line, 0, &[":"]), scan::next_of(line, 0, &["=", "lambda"]));
    if colon < equals && !BLOCKS.contains(&line[0].text) { &line[equals..] } else { line }
}

fn swaps(code: &[Token<'_>], at: usize) -> Vec<Edit> {
    let token = code[at];
    let is_loop = || {
        code[..at].iter().rfind(|earlier| matches!(earlier.text, "for" | "in")).is_some_and(|word| word.text == "for")
    };
    let others = match token.text {
        "not" if at + 1 < code.len() => return vec![(token.start..code[at + 1].start, String::new())],
        "in" if is_loop() || at > 0 && code[at - 1].text == "not" => &[],
        "is" if text_at(code, at + 1) == "not" => &[],
        "-" | "~" if !follows_operand(code, at) => &[""][..],
        _ if token.kind == Kind::Punctuation && !follows_operand(code, at) => &[],
        text => SWAPS.iter().find(|swap| swap.0 == text).map_or(&[][..], |swap| swap.1),
    };
    others.iter().map(|other| (token.span(), other.to_string())).collect()
}

fn constants(code: &[Token<'_>], at: usize) -> Vec<Edit> {
    let token = code[at];
    let others = match integer(token.text) {
        Some(number) => vec![(number + 1).to_string(), (number - 1).to_string()],
        None if matches!(token.text, "\"\"" | "''") => vec!["\"x\"".to_owned()],
        None if token.kind == Kind::Literal => vec!["\"\"".to_owned()],
        None => Vec::new(),
    };
    others.into_iter().map(|other| (token.span(), other)).collect()
}

/// The faults of the brackets that open here, if they hold an index, a slice, or the arguments of `range`, `min` or `max`.
fn bounds(source: &str, code: &[Token<'_>], open: usize) -> Vec<Edit> {
    let Some(close) = scan::closing(code, open).filter(|_| follows_operand(code, open)) else { return Vec::new() };
    let inside = &code[open + 1..close];
    let items: Vec<_> = scan::comma_separated(inside, Lang::Python).collect();
    match (code[open - 1].text, code[open].text) {
        ("range", "(") => items.iter().take(2).flat_map(|end| off_by_one(source, end)).collect(),
        ("min" | "max", "(") if items.len() > 1 && scan::next_of(inside, 0, &["=", "for"]) == inside.len() => {
            let call = code[open - 1].start..code[close].end();
            items.iter().map(|item| (call.clone(), operand(source, item))).collect()
        }
        (_, "[") => match scan::split_once(inside, ":", Lang::Python) {
            (_, None) => items.iter().flat_map(|index| off_by_one(source, index)).collect(),
            (start, Some(rest)) => {
                let end = scan::split_once(rest, ":", Lang::Python).0;
                let colon = code[open + 1 + start.len()].span();
                let mut edits = [off_by_one(source, start), off_by_one(source, end)].concat();
                edits.extend(start.is_empty().then(|| (colon.clone(), "1:".to_owned())));
                edits.extend(end.is_empty().then(|| (colon, ":-1".to_owned())));
                edits
            }
        },
        _ => Vec::new(),
    }
}

/// None where changing a constant has the same effect.
fn off_by_one(source: &str, bound: &[Token<'_>]) -> Vec<Edit> {
    match bound {
        [] | [Token { kind: Kind::Literal, .. }] => Vec::new(),
        [last] | [.., Token { text: "+" | "-", .. }, last] if integer(last.text).is_some() => Vec::new(),
        _ => ["+", "-"].map(|sign| (span_of(bound), format!("{} {sign} 1", operand(source, bound)))).into(),
    }
}

/// A simple statement is dropped whole, and of `if done: return` only the end.
fn dropped(line: &[Token<'_>]) -> Option<Edit> {
    let is_block = BLOCKS.contains(&line[0].text) || line[line.len() - 1].text == ":";
    let simple = if is_block { scan::split_once(line, ":", Lang::Python).1? } else { line };
    (!simple.is_empty()).then(|| (span_of(simple), "pass".to_owned()))
}

/// The text of an expression, in parentheses if it has an operator.
fn operand(source: &str, expression: &[Token<'_>]) -> String {
    let has_operator = scan::outermost(expression, Lang::Python).map(|at| expression[at]).any(|token| {
        KEYWORDS.contains(&token.text) || token.kind == Kind::Punctuation && !matches!(token.text, "(" | "[" | ".")
    });
    let text = &source[span_of(expression)];
    if has_operator { format!("({text})") } else { text.to_owned() }
}

fn follows_operand(code: &[Token<'_>], at: usize) -> bool {
    code[..at].last().is_some_and(|previous| match previous.kind {
        Kind::Punctuation => matches!(previous.text, ")" | "]" | "}"),
        Kind::Word | Kind::Literal => !KEYWORDS.contains(&previous.text),
    })
}

fn integer(word: &str) -> Option<i128> {
    let word = word.replace('_', "");
    let (digits, radix) = match word.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ => (word.as_str(), 10),
    };
    u64::from_str_radix(digits, radix).ok().map(i128::from)
}

fn span_of(tokens: &[Token<'_>]) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn planted(source: &str) -> Vec<String> {
        plant(source).into_iter().map(|mutant| mutant.change.after).collect()
    }

    #[test]
    fn comparisons_and_operators_are_swapped_whole() {
        assert_eq!(planted("a <= b"), ["a < b", "a == b"]);
        assert_eq!(planted("a <<= b // c"), ["a >>= b // c", "a <<= b % c"]);
        assert_eq!(planted("f(*a, -b)"), ["f(*a, b)"]);
        assert_eq!(planted("a not in b"), ["a in b"]);
        assert_eq!(planted("[a for a in b if a in c]"), ["[a for a in b if a not in c]"]);
    }

    #[test]
    fn constants_move_by_one() {
        assert_eq!(planted("a = 0x10, 1_000"), ["a = 17, 1_000", "a = 15, 1_000", "a = 0x10, 1001", "a = 0x10, 999"]);
        assert_eq!(planted("a = '1 < 2', ''"), ["a = \"\", ''", "a = '1 < 2', \"x\""]);
    }

    #[test]
    fn bounds_move_by_one() {
        assert_eq!(planted("range(n)"), ["range(n + 1)", "range(n - 1)"]);
        assert_eq!(planted("a[i & j]"), ["a[(i & j) + 1]", "a[(i & j) - 1]", "a[i | j]"]);
        assert_eq!(planted("a[i + 1]"), ["a[i - 1]", "a[i + 2]", "a[i + 0]"]);
        assert_eq!(planted("a[:k]"), ["a[:k + 1]", "a[:k - 1]", "a[1:k]"]);
        assert_eq!(planted("a[k:]"), ["a[k + 1:]", "a[k - 1:]", "a[k:-1]"]);
        assert_eq!(planted("max(a, f(b))"), ["min(a, f(b))", "a", "f(b)"]);
    }

    #[test]
    fn a_statement_is_dropped_with_all_its_lines() {
        let mutants = plant("def f(a):\n    g(a,\n      a)\n    if a: return a\n");
        let texts: Vec<_> = mutants.iter().map(|mutant| mutant.text.as_str()).collect();
        assert_eq!(
            texts,
            ["def f(a):\n    pass\n    if a: return a\n", "def f(a):\n    g(a,\n      a)\n    if a: pass\n"]
        );
        assert_eq!(mutants[0].change, ChangedLine { line: 2, before: "g(a, a)".into(), after: "pass".into() });
    }

    #[test]
    fn what_is_never_computed_is_left_alone() {
        let source = "from a import *\ndef f(a: list[int]) -> int | None:\n    '''1 < 2'''\n    b: list[int]  # 1 < 2\n\
            c: list[int] = d\nif __name__ == '__main__':\n    f(1)\n";
        assert_eq!(planted(source), [""; 0]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_gives_mutants_that_differ_from_it(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "a", "é", "1", " ", "\n ", "(", ")", "[", "]", ":", ",", "=", "<", "-", "'", "not ", "if ", "max(", "range(",
            ]), 0..16),
        ) {
            let source = pieces.concat();
            prop_assert!(plant(&source).iter().all(|mutant| mutant.text != source));
        }
    }
}
