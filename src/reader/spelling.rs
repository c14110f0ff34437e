//! Compares names however they are spelt, and finds the one that a misspelt name stands for.

use std::fmt::Display;

/// No real name is longer, and comparing takes time in the product of the lengths.
const LONGEST_NAME: usize = 100;

pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = name.chars().take(LONGEST_NAME).flat_map(char::to_lowercase).collect();
    let likeness = |known: &str| {
        let known: String = known.chars().take(LONGEST_NAME).flat_map(char::to_lowercase).collect();
        let is_part = name.len().min(known.len()) >= 3 && (name.starts_with(&known) || known.starts_with(&name));
        strsim::normalized_damerau_levenshtein(&name, &known) + if is_part { 0.4 } else { 0.0 }
    };
    let near = known.into_iter().map(|known| (likeness(known), known)).filter(|(likeness, _)| *likeness >= 0.6);
    near.max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, known)| known)
}

/// The help for a name that is not among the `known` ones.
pub fn help(name: &str, known: &[&str]) -> String {
    match nearest(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None => format!("use {}", choices(known)),
    }
}

/// "`a`, `b` or `c`".
pub fn choices(names: &[impl Display]) -> String {
    let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    match quoted.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

/// What is left of a name without its case, spaces and signs.
pub fn letters(name: &str) -> String {
    each_letter(name).collect()
}

pub fn each_letter(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_finds_its_name_and_a_stranger_lists_them_all() {
        let known = ["name", "input", "expect"];
        for (typed, meant) in [("expected", "expect"), ("nmae", "name"), ("Inputs", "input")] {
            assert_eq!(nearest(typed, known), Some(meant));
        }
        assert_eq!(help("colour", &known), "use `name`, `input` or `expect`");
    }
}
