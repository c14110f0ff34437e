//! `[[case]]` tables, and how they go into a file that is there.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike};

use super::values::{WIDTH, quoted, spell};
use crate::model::{Case, Signature};

/// A case whose name is empty gets none.
pub fn case_table(case: &Case, signature: &Signature) -> String {
    let mut table = "[[case]]\n".to_owned();
    if !case.name.is_empty() {
        table += &format!("name = {}\n", quoted(&case.name));
    }
    let arguments = signature.params().iter().zip(&case.input);
    let arguments: Vec<String> =
        arguments.map(|(param, value)| format!("{} = {}", param.name, spell(value, Some(&param.ty)))).collect();
    let inline = format!("input = {{ {} }}", arguments.join(", "));
    if inline.len() <= WIDTH && !inline.contains('\n') {
        table += &(inline + "\n");
    } else {
        table.extend(arguments.iter().map(|argument| format!("input.{argument}\n")));
    }
    table.extend(case.expect.iter().map(|expect| format!("expect = {}\n", spell(expect, signature.answer_type()))));
    table
}

/// The file with more tables at its end. None if it writes its cases as `case = [...]`, which cannot go on.
pub fn appended(file: &str, tables: &str) -> Option<String> {
    let is_closed = Document::parse(file).ok()?.get("case").is_some_and(|cases| !cases.is_array_of_tables());
    let breaks = file.chars().rev().take_while(|letter| letter.is_whitespace()).filter(|&letter| letter == '\n');
    let gap = "\n".repeat(if file.is_empty() { 0 } else { 2_usize.saturating_sub(breaks.count()) });
    (!is_closed).then(|| file.to_owned() + &(gap + tables).replace('\n', line_end(file)))
}

/// The file with a new `expect` for the cases at these places, in order. None if it has no such cases.
pub fn with_expectations(file: &str, answers: &[(usize, String)]) -> Option<String> {
    let document = Document::parse(file).ok()?;
    let cases = document.get("case")?;
    let line_end = line_end(file);
    let (mut text, mut copied) = (String::new(), 0);
    for (index, answer) in answers {
        let (span, before) = place_of_expect(file, cases.get(index)?)?;
        text += file.get(copied..span.start)?;
        text += &(before + answer).replace('\n', line_end);
        copied = span.end;
    }
    Some(text + &file[copied..])
}

/// The bytes that the value replaces, and what must come before it there.
fn place_of_expect(file: &str, case: &Item) -> Option<(Range<usize>, String)> {
    if let Some(expect) = case.get("expect") {
        return Some((expect.span()?, String::new()));
    }
    let end = end_of_keys(case.as_table_like()?).or(case.span().map(|header| header.start))?;
    if case.is_inline_table() {
        return Some((end..end, ", expect = ".to_owned()));
    }
    let line = file[file[..end].rfind('\n').map_or(0, |before| before + 1)..].lines().next()?;
    let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    let end = end + file[end..].lines().next().unwrap_or_default().len();
    Some((end..end, format!("\n{indent}expect = ")))
}

/// Where the last of a table's own lines has its value end. A sub-table such as `[case.input]` comes after them.
fn end_of_keys(table: &dyn TableLike) -> Option<usize> {
    let end = |item: &Item| match item.as_table_like() {
        Some(dotted) if dotted.is_dotted() => end_of_keys(dotted),
        _ => Some(item.as_value()?.span()?.end),
    };
    table.iter().filter_map(|(_, item)| end(item)).max()
}

fn line_end(file: &str) -> &'static str {
    if file.contains("\r\n") { "\r\n" } else { "\n" }
}
