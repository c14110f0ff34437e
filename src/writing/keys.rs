//! The keys of a parameter in a new `kata.toml`, and how their values are spelt.

use serde::Serialize;

use super::values::quoted;
use crate::model::{Api, Bound, Bounds, Element, Param, Role, Sorted};

/// `params` are those of its function.
pub fn param_keys(Param { name, ty, role, api, constraints }: &Param, params: &[Param]) -> String {
    let length = |bounds: &Bounds| if bounds.min == bounds.max { end(&bounds.min) } else { extent(bounds) };
    let (name_of, rows) = (|param: usize| quoted(&params[param].name), &constraints.rows);
    let pointer = match *role {
        Role::Plain => ("", None),
        Role::NodeOf(whole) => ("node_of", Some(name_of(whole))),
        Role::Link([from, to]) if from == to => ("cycle_of", Some(name_of(to))),
        Role::Link(lists) => ("joins", list(lists.map(name_of))),
    };
    let comparisons = |mut texts: Vec<String>| if texts.len() == 1 { texts.pop() } else { list(texts) };
    let order = rows.order.iter().map(|(left, relation, right)| format!("\"[{left}] {relation} [{right}]\""));
    lines([
        ("name", Some(quoted(name))),
        ("type", Some(format!("\"{ty}\""))),
        pointer,
        ("api", api.as_ref().map(api_table)),
        ("len", constraints.len.as_ref().map(length)),
        ("inner_len", constraints.inner_len.as_ref().map(length)),
        ("max_total_len", constraints.max_total_len.map(|most| end(&Bound::Int(most as i64)))),
        ("rectangular", flag(constraints.rectangular)),
        ("range", constraints.range.as_ref().map(extent)),
        ("columns", list(rows.columns.iter().map(extent))),
        ("column_order", comparisons(order.collect())),
        ("edges", rows.edges.map(word)),
        ("alphabet", constraints.alphabet.as_deref().map(alphabet)),
        ("format", constraints.format.map(word)),
        ("first", constraints.elements.first.map(element)),
        ("last", constraints.elements.last.map(element)),
        ("includes", constraints.elements.includes.map(element)),
        ("excludes", constraints.elements.excludes.map(element)),
        ("distinct", flag(constraints.distinct)),
        (
            "sorted",
            constraints.sorted.map(|sorted| if sorted == Sorted::Strict { "\"strict\"" } else { "true" }.to_owned()),
        ),
        ("permutation", flag(constraints.permutation)),
        ("permutation_of", constraints.permutation_of.map(name_of)),
        ("across_calls", constraints.across_calls.map(word)),
        ("require", comparisons(constraints.require.iter().map(|condition| quoted(&condition.to_string())).collect())),
    ])
}

fn element(element: Element) -> String {
    match element {
        Element::Int(number) => number.to_string(),
        Element::Char(letter) => quoted(&letter.to_string()),
    }
}

fn api_table(Api { class, methods, max_calls }: &Api) -> String {
    let methods: Vec<String> = methods.iter().map(|(name, query)| format!("{name} = {}", word(query))).collect();
    let most = max_calls.map(|most| format!(", max_calls = {most}")).unwrap_or_default();
    format!("{{ class = {}, methods = {{ {} }}{most} }}", quoted(class), methods.join(", "))
}

pub fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "true".to_owned())
}

/// One of a key's choices, in quotes.
pub fn word(choice: impl Serialize) -> String {
    serde_json::to_string(&choice).unwrap_or_default()
}

fn list(items: impl IntoIterator<Item = String>) -> Option<String> {
    items.into_iter().reduce(|list, item| format!("{list}, {item}")).map(|items| format!("[{items}]"))
}

/// A line for each key that has a value.
pub fn lines<'k>(keys: impl IntoIterator<Item = (&'k str, Option<String>)>) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

pub fn extent(Bounds { min, max }: &Bounds) -> String {
    format!("[{}, {}]", end(min), end(max))
}

pub fn end(bound: &Bound) -> String {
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
