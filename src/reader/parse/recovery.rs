//! Parses TOML so that one slip, such as a bracket left open, spoils no case but its own.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::text::Span;
use crate::model::MAX_DEPTH;

/// A piece of bad syntax.
pub struct Slip {
    /// In the parser's words.
    pub complaint: String,
    pub span: Span,
    /// The stretch of the file in which it may have swallowed keys.
    pub section: Span,
}

/// What could be read, and the slips in the order of the file.
pub fn parse(text: &str) -> (DeTable<'_>, Vec<Slip>) {
    let whole = parse_section(text, 0..text.len());
    if whole.1.is_empty() {
        return whole;
    }
    let (mut root, mut slips) = (DeTable::new(), Vec::new());
    for section in sections(text) {
        let (table, own_slips) = parse_section(text, section);
        slips.extend(own_slips);
        for (key, value) in table {
            match (root.get_mut(&key).map(Spanned::get_mut), value.get_ref()) {
                (Some(DeValue::Array(cases)), DeValue::Array(more)) => more.iter().for_each(|x| cases.push(x.clone())),
                _ => drop(root.entry(key).or_insert(value)),
            }
        }
    }
    // Some slips, such as a table that appears twice, show only in the whole.
    if slips.is_empty() { whole } else { (root, slips) }
}

/// The text in runs of a few cases. The first case stays with what precedes it, so that a clash of the two shows.
pub fn parts(text: &str) -> Vec<&str> {
    const SECTIONS_A_PART: usize = 8;
    sections(text).chunks(SECTIONS_A_PART).map(|run| &text[run[0].start..run[run.len() - 1].end]).collect()
}

/// The text, cut before each line that starts a case.
fn sections(text: &str) -> Vec<Span> {
    let mut cuts = vec![0];
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if offset > 0 && case_header(line).is_some() {
            cuts.push(offset);
        }
        offset += line.len();
    }
    cuts.push(text.len());
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// How many brackets open the header of a case, if the text starts with one.
fn case_header(text: &str) -> Option<usize> {
    let text = text.trim_start_matches([' ', '\t']);
    let name = text.trim_start_matches('[');
    let is_case = name.trim_start().strip_prefix("case").is_some_and(|rest| rest.trim_start().starts_with(']'));
    Some(text.len() - name.len()).filter(|&brackets| is_case && brackets > 0)
}

fn parse_section(text: &str, section: Span) -> (DeTable<'_>, Vec<Slip>) {
    let own = &text[section.clone()];
    let (table, errors) = DeTable::parse_recoverable(own);
    let mut table = table.into_inner();
    let mut slips: Vec<(Span, &str)> = errors.iter().map(|e| (e.span().unwrap_or_default(), e.message())).collect();
    if own.len() < text.len() && case_header(own) == Some(1) {
        slips.push((0..own.find(']').map_or(0, |end| end + 1), super::syntax::SINGLE_BRACKETS));
        table.clear();
    }
    if case_header(own).is_some() && !table.contains_key("case") {
        // The header is spoilt, so its keys have been taken for those of the file.
        table.clear();
    }
    slips.sort_by_key(|(span, _)| span.start);
    // What is missing at the very end is missed after the last text, not on a blank line.
    let place = |offset: usize, end_of_text: usize| section.start + offset.min(end_of_text);
    let end_of_text = own.trim_end_matches(['\n', ' ', '\t']).len();
    let slips = slips.into_iter().map(|(span, complaint)| Slip {
        complaint: complaint.to_owned(),
        span: place(span.start, end_of_text)..place(span.end, end_of_text),
        section: section.clone(),
    });
    (if section.start == 0 { table } else { shifted_table(table, section.start, 0) }, slips.collect())
}

fn shifted_table(table: DeTable<'_>, by: usize, depth: usize) -> DeTable<'_> {
    table.into_iter().map(|(key, value)| (shifted(key, by, |key| key), shifted_value(value, by, depth + 1))).collect()
}

fn shifted_value(value: Spanned<DeValue<'_>>, by: usize, depth: usize) -> Spanned<DeValue<'_>> {
    shifted(value, by, |value| match value {
        // It will be refused long before this depth, and dotted keys can nest thousands deep.
        _ if depth > 3 * MAX_DEPTH => DeValue::Boolean(false),
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| shifted_value(item, by, depth + 1)).collect())
        }
        DeValue::Table(table) => DeValue::Table(shifted_table(table, by, depth)),
        scalar => scalar,
    })
}

fn shifted<T>(spanned: Spanned<T>, by: usize, shift_inside: impl FnOnce(T) -> T) -> Spanned<T> {
    let span = spanned.span();
    Spanned::new(span.start + by..span.end + by, shift_inside(spanned.into_inner()))
}
