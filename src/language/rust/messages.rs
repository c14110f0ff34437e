//! Cuts rustc's errors down to what concerns the solution's author.

use super::imports::LEETCODE_CRATES;
use super::wrap::{GLUE_FILE, without_supplied_paths};
use crate::SOLUTION;

/// Later errors mostly follow from the first.
const MAX_ERRORS: usize = 5;

pub enum Complaint {
    /// Errors on the solution's own lines.
    Own { message: String, line: usize },
    /// The solution compiles, but this line of the glue does not.
    Glue { line: usize },
    /// Nothing that points at any source.
    Other(String),
}

/// Reads rustc's errors for a solution of `own_lines` lines.
pub fn complaint(printed: &str, own_lines: usize) -> Complaint {
    let own_file = format!("{SOLUTION}.rs");
    let errors = split_before(printed, |line| line.starts_with("error"));
    let first_line_in =
        |error: &str, file: &str| error.lines().filter_map(place).find(|at| at.0 == file).map(|at| at.1);
    let is_glue = |error: &str| error.lines().find_map(place).is_some_and(|(file, _)| file == GLUE_FILE);
    let own: Vec<(&str, usize)> = errors
        .iter()
        .filter(|error| !is_glue(error))
        .filter_map(|error| Some((*error, first_line_in(error, &own_file)?)))
        .collect();
    let Some(&(_, line)) = own.first() else {
        let line = errors.iter().find_map(|error| first_line_in(error, GLUE_FILE));
        return line.map_or_else(|| Complaint::Other(printed.to_owned()), |line| Complaint::Glue { line });
    };
    let mut shown: Vec<String> =
        own.iter().take(MAX_ERRORS).map(|(error, _)| own_part(error, &own_file, own_lines)).collect();
    if own.len() > MAX_ERRORS {
        shown.push(format!("… and {} more", own.len() - MAX_ERRORS));
    }
    let is_missing = |name: &&str| printed.contains(&format!("crate `{name}`"));
    if let Some(name) = LEETCODE_CRATES.into_iter().find(is_missing) {
        shown.insert(0, format!("the crate `{name}` is not available: solutions get `std`, and a part of `rand`"));
    }
    Complaint::Own { message: without_supplied_paths(&shown.join("\n\n")), line }
}

/// An error without its excerpts from other files, and without the notes that are about those.
fn own_part(error: &str, own_file: &str, own_lines: usize) -> String {
    const ASIDES: [&str; 4] = ["originates in the macro", "rustc --explain", "cargo add", "missing a crate"];
    let is_foreign = |text: &str| text.lines().find_map(place).is_some_and(|(file, _)| file != own_file);
    let is_appended = |line: &str| {
        let number = line.split_once(" |").and_then(|(number, _)| number.trim().parse::<usize>().ok());
        number.is_some_and(|number| number > own_lines)
    };
    let sections = split_before(error, |line| line.starts_with("note") || line.starts_with("help"));
    let sections = sections.iter().enumerate().filter(|(index, section)| *index == 0 || !is_foreign(section));
    let excerpts = sections.flat_map(|(_, section)| {
        split_before(section, |line| place(line).is_some() || line.trim_start().starts_with("= "))
    });
    let lines = excerpts.filter(|excerpt| !is_foreign(excerpt)).flat_map(str::lines);
    let lines = lines.filter(|line| !is_appended(line) && !ASIDES.iter().any(|aside| line.contains(aside)));
    lines.collect::<Vec<_>>().join("\n").trim_end_matches([' ', '|', '\n']).to_owned()
}

/// The file and line of an excerpt's heading, such as ` --> main.rs:3:7`.
fn place(line: &str) -> Option<(&str, usize)> {
    let line = line.trim_start();
    let mut parts = line.strip_prefix("--> ").or(line.strip_prefix("::: "))?.rsplitn(3, ':').skip(1);
    let number = parts.next()?.parse().ok()?;
    Some((parts.next()?, number))
}

fn split_before(text: &str, starts_part: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if at > start && starts_part(line) {
            parts.push(&text[start..at]);
            start = at;
        }
        at += line.len();
    }
    parts.push(&text[start..]);
    parts
}
