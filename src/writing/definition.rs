//! The `kata.toml` and the `README.md` of a new kata.

use textwrap::{WordSeparator, WordSplitter};

use super::cases::case_table;
use super::values::{WIDTH, is_invisible, quoted};
use crate::import::Draft;
use crate::model::{Bound, Bounds, Class, Function, Ordering, Param, Returns, Role, Signature, Sorted};

/// How many characters of a note are shown.
const NOTE_LENGTH: usize = 400;

pub fn definition(draft: &Draft, title: &str) -> String {
    let mut tables = vec![lines([
        ("title", Some(quoted(title))),
        ("leetcode", draft.leetcode.map(|number| number.to_string())),
        ("difficulty", draft.difficulty.map(|difficulty| format!("\"{difficulty}\""))),
    ])];
    let mut judge = vec![("order", (draft.order == Ordering::Any).then(|| quoted("any")))];
    match &draft.signature {
        Signature::Function(function) => {
            tables.extend(function_tables("[function]", "function", function));
            judge.extend(match function.returns {
                Returns::Argument(index) => Some(("result", Some(quoted(&function.params[index].name)))),
                Returns::NodeOf(index) => Some(("node_of", Some(quoted(&function.params[index].name)))),
                _ => None,
            });
        }
        Signature::Class(class) => tables.extend(class_tables(class)),
        Signature::RoundTrip(trip) => {
            let names = [("class", &trip.class), ("encode", &trip.encode), ("decode", &trip.decode)];
            tables.push(format!("[round_trip]\n{}", lines(names.map(|(key, name)| (key, Some(quoted(name)))))));
            tables.push(format!("[round_trip.param]\n{}", param_keys(&trip.param, &[])));
        }
    }
    if judge.iter().any(|(_, value)| value.is_some()) {
        tables.push(format!("[judge]\n{}", lines(judge)));
    }
    if !draft.unread.is_empty() {
        let notes: String = draft.unread.iter().map(|note| bullet("# ", note)).collect();
        let advice = "# Resolve these with constraints or a rules program, and then remove `enabled = false`:";
        tables.push(format!("{advice}\n{notes}[generate]\nenabled = false\n"));
    }
    tables.extend(draft.cases.iter().map(|case| case_table(case, &draft.signature)));
    tables.join("\n")
}

/// For a kata that has no stub: a sample that works as it is.
pub fn template(title: &str) -> String {
    format!("title = {}\n{}", quoted(title), include_str!("template.toml"))
}

/// The words stay text, whatever Markdown would make of them.
pub fn readme(draft: &Draft, title: &str) -> String {
    let paragraphs: String = draft.description.iter().map(|paragraph| format!("\n{}\n", escaped(paragraph))).collect();
    format!("# {}\n{paragraphs}", escaped(title))
}

fn escaped(text: &str) -> String {
    let mut markdown = String::new();
    for letter in text.chars().filter(|&letter| !is_invisible(letter)) {
        if "\\`*_[]<>#&|~".contains(letter) {
            markdown.push('\\');
        }
        markdown.push(letter);
    }
    markdown
}

fn class_tables(class: &Class) -> Vec<String> {
    let keys = lines([("name", Some(quoted(&class.name))), ("calls", class.calls.as_ref().map(extent))]);
    let methods =
        class.methods.iter().flat_map(|method| function_tables("[[class.method]]", "class.method", &method.function));
    [format!("[class]\n{keys}")].into_iter().chain(param_tables("class", &class.params)).chain(methods).collect()
}

fn function_tables(header: &str, path: &str, function: &Function) -> Vec<String> {
    let returns = function.declared_return().map(|ty| format!("\"{ty}\""));
    let keys = lines([("name", Some(quoted(&function.name))), ("returns", returns)]);
    [format!("{header}\n{keys}")].into_iter().chain(param_tables(path, &function.params)).collect()
}

fn param_tables(path: &str, params: &[Param]) -> impl Iterator<Item = String> {
    params.iter().map(move |param| format!("[[{path}.param]]\n{}", param_keys(param, params)))
}

fn param_keys(Param { name, ty, role, constraints, .. }: &Param, params: &[Param]) -> String {
    let flag = |is_set: bool| is_set.then(|| "true".to_owned());
    let length = |bounds: &Bounds| if bounds.min == bounds.max { end(&bounds.min) } else { extent(bounds) };
    lines([
        ("name", Some(quoted(name))),
        ("type", Some(format!("\"{ty}\""))),
        ("cycle_of", if let Role::Link([list, _]) = *role { Some(quoted(&params[list].name)) } else { None }),
        ("node_of", if let Role::NodeOf(whole) = *role { Some(quoted(&params[whole].name)) } else { None }),
        ("len", constraints.len.as_ref().map(length)),
        ("inner_len", constraints.inner_len.as_ref().map(length)),
        ("rectangular", flag(constraints.rectangular)),
        ("range", constraints.range.as_ref().map(extent)),
        ("alphabet", constraints.alphabet.as_deref().map(alphabet)),
        ("distinct", flag(constraints.distinct)),
        (
            "sorted",
            constraints.sorted.map(|sorted| if sorted == Sorted::Strict { "\"strict\"" } else { "true" }.to_owned()),
        ),
    ])
}

/// A line for each key that has a value.
fn lines<'k>(keys: impl IntoIterator<Item = (&'k str, Option<String>)>) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

fn extent(Bounds { min, max }: &Bounds) -> String {
    format!("[{}, {}]", end(min), end(max))
}

fn end(bound: &Bound) -> String {
    match bound {
        Bound::Int(number) if number.unsigned_abs() >= 10_000 => {
            let digits = number.unsigned_abs().to_string();
            let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
            format!("{}{}", if *number < 0 { "-" } else { "" }, groups.join("_"))
        }
        Bound::Formula { text, .. } => quoted(text),
        number => number.to_string(),
    }
}

/// A `-` stands last, where it is itself.
fn alphabet(letters: &[char]) -> String {
    let others: Vec<char> = letters.iter().copied().filter(|&letter| letter != '-').collect();
    let run = |run: &[char]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().collect(),
    };
    let runs: String = others.chunk_by(|&letter, &next| u32::from(letter) + 1 == u32::from(next)).map(run).collect();
    quoted(&(runs + if others.len() < letters.len() { "-" } else { "" }))
}

/// A note as an item of a list, each of whose lines starts with `margin`.
pub fn bullet(margin: &str, note: &str) -> String {
    let mut shown: String = note.chars().filter(|&letter| !is_invisible(letter)).take(NOTE_LENGTH).collect();
    shown.extend(note.chars().nth(NOTE_LENGTH).map(|_| '…'));
    let (first, others) = (format!("{margin}- "), format!("{margin}  "));
    let options = textwrap::Options::new(WIDTH).initial_indent(&first).subsequent_indent(&others);
    let options = options.word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&shown, options) + "\n"
}
