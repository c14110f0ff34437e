//! The `kata.toml` and the `README.md` of a new kata.

use textwrap::{WordSeparator, WordSplitter};

use super::cases::case_table;
use super::keys::{end, extent, flag, lines, param_keys, word};
use super::values::{WIDTH, is_invisible, quoted};
use crate::import::Draft;
use crate::model::{Class, Function, Method, Ordering, Param, Randomness, Returns, Signature};

/// How many characters of a note are shown.
const NOTE_LENGTH: usize = 400;

pub fn definition(draft: &Draft, title: &str) -> String {
    let mut tables = vec![lines([
        ("title", Some(quoted(title))),
        ("leetcode", draft.leetcode.map(|number| number.to_string())),
        ("difficulty", draft.difficulty.map(|difficulty| format!("\"{difficulty}\""))),
    ])];
    tables.extend(draft.remarks.iter().map(|remark| bullet("# ", remark)));
    let judging = &draft.judging;
    let mut judge = vec![
        ("order", (judging.order != Ordering::Exact).then(|| word(judging.order))),
        ("several_answers", flag(judging.several_answers)),
        ("answer_range", judging.answer_range.as_ref().map(extent)),
    ];
    match &draft.signature {
        Signature::Function(function) => {
            tables.extend(function_tables("[function]", "function", function, String::new()));
            let source = match function.returns {
                Returns::Argument(index) => Some(("result", index)),
                Returns::NodeOf(index) => Some(("node_of", index)),
                Returns::IndexIn(index) => Some(("index_in", index)),
                Returns::PrefixOf(index) => Some(("prefix_of", index)),
                Returns::CopyOf(index) => Some(("copy_of", index)),
                _ => None,
            };
            judge.extend(source.map(|(key, index)| (key, Some(quoted(&function.params[index].name)))));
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
    let keys = lines([
        ("name", Some(quoted(&class.name))),
        ("calls", class.calls.as_ref().map(extent)),
        ("starts_with", class.starts_with.as_ref().map(end)),
    ]);
    let method = |Method { function, effect, random, .. }: &Method| {
        let weights =
            if let Some(Randomness::Index(param)) = random { Some(quoted(&class.params[*param].name)) } else { None };
        let keys = [
            ("effect", effect.map(word)),
            ("random_item", flag(*random == Some(Randomness::Item))),
            ("random_index", weights),
        ];
        function_tables("[[class.method]]", "class.method", function, lines(keys))
    };
    let methods = class.methods.iter().flat_map(method);
    [format!("[class]\n{keys}")].into_iter().chain(param_tables("class", &class.params)).chain(methods).collect()
}

fn function_tables(header: &str, path: &str, function: &Function, more_keys: String) -> Vec<String> {
    let returns = function.declared_return().map(|ty| format!("\"{ty}\""));
    let keys = lines([("name", Some(quoted(&function.name))), ("returns", returns)]);
    [format!("{header}\n{keys}{more_keys}")].into_iter().chain(param_tables(path, &function.params)).collect()
}

fn param_tables(path: &str, params: &[Param]) -> impl Iterator<Item = String> {
    params.iter().map(move |param| format!("[[{path}.param]]\n{}", param_keys(param, params)))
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

/// A kata's definition for a copy of it. With a new title it is another problem, so it loses the number too.
pub fn copied_definition(original: &str, title: Option<&str>) -> String {
    let mut text = original.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let retitled = title.map(|title| [("leetcode", String::new()), ("title", format!("title = {}\n", quoted(title)))]);
    for (name, line) in retitled.into_iter().flatten().chain([("edition", String::new())]) {
        let span = toml_edit::Document::parse(&*text).ok().and_then(|document| {
            let (key, value) = document.get_key_value(name)?;
            let end = value.span()?.end;
            Some(key.span()?.start..text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1))
        });
        span.into_iter().for_each(|span| text.replace_range(span, &line));
    }
    text
}
