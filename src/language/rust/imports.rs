//! Finds what a file takes from the rest of someone's repository. That is mostly what is supplied anyway.

use std::ops::Range;

use super::outline::Outline;
use super::supplied;
use crate::language::scan::Token;

/// The crates that LeetCode adds to `std`.
pub const LEETCODE_CRATES: [&str; 3] = ["rand", "regex", "itertools"];

/// The bytes of each import from another file, without its semicolon.
pub fn foreign(outline: &Outline<'_>) -> Vec<Range<usize>> {
    let imports: Vec<&[Token<'_>]> = outline.imports.iter().map(|import| &outline.tokens[import.clone()]).collect();
    let declarations = imports.iter().filter(|import| import[0].text == "mod");
    let files: Vec<&str> = declarations.filter_map(|declaration| Some(declaration.get(1)?.text)).collect();
    let foreign = imports.iter().filter(|import| is_foreign(import, &files, outline));
    foreign.map(|import| import[0].start..import[import.len() - 1].end()).collect()
}

/// `files` are the modules that are declared without a body.
fn is_foreign(import: &[Token<'_>], files: &[&str], outline: &Outline<'_>) -> bool {
    let is_own = |name: &str| outline.has_module(name) || outline.own_type(name).is_some();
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
        let is_own = outline.has_module(names.clone().next()?.text);
        let name = names.find(|name| supplied::NAMES.contains(&name.text))?;
        let is_nested = outline.modules.iter().any(|module| module.span.contains(&root.start));
        (!is_own && !is_nested).then_some(root.start..name.start)
    })
}
