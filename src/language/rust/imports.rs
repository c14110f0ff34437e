//! Finds what a file takes from the rest of someone's repository. That is mostly what is supplied anyway.

use std::collections::HashSet;
use std::ops::Range;

use super::supplied;
use crate::model::Lang;
use crate::outline::{Kind, Outline};
use crate::scan::{self, Token};

/// The crates that LeetCode adds to `std`.
pub const LEETCODE_CRATES: [&str; 3] = ["rand", "regex", "itertools"];

/// The bytes of each import from another file, without its semicolon.
pub fn foreign(outline: &Outline<'_>) -> Vec<Range<usize>> {
    let imports: Vec<&[Token<'_>]> = outline.all(Kind::Import).map(|import| outline.body(import)).collect();
    let declarations = imports.iter().filter(|import| import[0].text == "mod");
    let files: Vec<&str> = declarations.filter_map(|declaration| Some(declaration.get(1)?.text)).collect();
    let foreign = imports.iter().filter(|import| is_foreign(import, &files, outline));
    foreign.map(|import| import[0].start..import[import.len() - 1].end()).collect()
}

/// Whether the file calls `gen_range(low, high)`, as `rand` had it before version 0.8.
pub fn has_two_bounds(outline: &Outline<'_>) -> bool {
    let tokens = &outline.tokens;
    let mut calls = (1..tokens.len()).filter(|&open| tokens[open - 1].text == "gen_range");
    calls.any(|open| {
        let arguments = scan::closing(tokens, open).and_then(|close| tokens.get(open + 1..close));
        scan::comma_separated(arguments.unwrap_or_default(), Lang::Rust).count() == 2
    })
}

/// The end of each imported name that a later `use` brings in again.
pub fn repeated(outline: &Outline<'_>) -> Vec<usize> {
    let (mut seen, mut ends) = (HashSet::new(), Vec::new());
    for import in outline.all(Kind::Import).rev().map(|import| outline.body(import)) {
        for (index, name) in import.iter().enumerate().skip(1) {
            let ends_path = import.get(index + 1).is_none_or(|next| matches!(next.text, "," | "}"));
            let is_plain = import[0].text == "use" && import[index - 1].text != "as" && name.text != "self";
            if name.is_word() && ends_path && is_plain && !seen.insert(name.text) {
                ends.push(name.end());
            }
        }
    }
    ends
}

/// Whether a type of the file takes the place of a supplied one. One in a module does so only if a `*` imports it.
pub fn has_own(outline: &Outline<'_>, name: &str) -> bool {
    let statements = outline.tokens.split(|token| token.text == ";");
    let imports = statements.filter_map(|words| words.get(words.iter().rposition(|word| word.text == "use")?..));
    let globs = imports.filter(|import| import.iter().any(|word| word.text == "*"));
    let opened: HashSet<&str> = globs.flatten().map(|word| word.text).collect();
    let mut own = outline.all(Kind::Class).filter(|found| found.name == name && found.owner().is_none());
    own.any(|found| found.scope.modules.last().is_none_or(|module| opened.contains(module)))
}

/// `files` are the modules that are declared without a body.
fn is_foreign(import: &[Token<'_>], files: &[&str], outline: &Outline<'_>) -> bool {
    let is_own = |name: &str| outline.named(Kind::Module, name).or(outline.named(Kind::Class, name)).is_some();
    let is_library = |name: &str| ["std", "core", "alloc", "self"].contains(&name) || LEETCODE_CRATES.contains(&name);
    let words: Vec<&str> = import.iter().map(|token| token.text).filter(|text| *text != ":").collect();
    match words[..] {
        ["mod", ..] | ["use", "super", ..] => true,
        ["extern", "crate", name, ..] => !is_library(name),
        ["use", "crate", name, _, ..] => !is_own(name),
        ["use", "crate", ..] => true,
        ["use", name, ..] if is_library(name) || is_own(name) => false,
        ["use", name, "*"] if name.starts_with(char::is_lowercase) => true,
        ["use", name, ref path @ ..] => files.contains(&name) || path.iter().any(|word| supplied::NAMES.contains(word)),
        _ => false,
    }
}

/// The `super::` of `impl super::Solution`, the `crate::tree::` of `crate::tree::TreeNode`, and the like.
pub fn foreign_paths<'o>(outline: &'o Outline<'_>) -> impl Iterator<Item = Range<usize>> + 'o {
    let roots = outline.tokens.iter().enumerate().filter(|(_, token)| matches!(token.text, "crate" | "super"));
    roots.filter_map(|(index, root)| {
        let segments = outline.tokens[index + 1..].chunks_exact(3).take(8);
        let mut names =
            segments.take_while(|segment| segment[0].text == ":" && segment[1].text == ":").map(|segment| segment[2]);
        let is_own = outline.named(Kind::Module, names.clone().next()?.text).is_some();
        let name = names.find(|name| supplied::NAMES.contains(&name.text))?;
        let is_nested = outline.all(Kind::Module).any(|module| module.extent.contains(&index));
        (!is_own && !is_nested).then_some(root.start..name.start)
    })
}
