//! A step summary in Markdown. Users' text stands only in code spans and blocks, where nothing is markup or a mention.

use std::io;

use super::parts::headline::sign;
use super::parts::people::{HEADINGS, People};
use super::summary::{Finding, Summary, in_words, name};
use super::text::plain;
use crate::model::Verdict;

/// GitHub refuses a step summary above 1 MiB.
const MAX_BYTES: usize = 1_000_000;

pub fn markdown(summary: &Summary) -> io::Result<String> {
    let is_quiet = |finding: &&Finding| finding.standing() == Verdict::Accepted && finding.details.is_empty();
    let (quiet, detailed): (Vec<&Finding>, Vec<&Finding>) = summary.findings.iter().partition(is_quiet);
    let mut parts: Vec<String> = summary.problems.iter().map(|problem| block("text", &in_words(problem))).collect();
    parts.extend(summary.remarks.iter().map(|remark| block("text", &plain(remark))));
    parts.extend(summary.people.iter().map(table));
    parts.extend(detailed.into_iter().map(|finding| {
        let details = if finding.details.is_empty() { String::new() } else { block("diff", &finding.text()) };
        format!("### {}\n\n{details}", headline(finding))
    }));
    parts.extend(quiet.into_iter().map(|finding| format!("- {}\n", headline(finding))));
    let appendix = |(title, text): &(&str, String)| format!("\n### {title}\n\n{}", block("text", &plain(text)));
    parts.extend(summary.appendices.iter().map(appendix));

    let mut page = format!("## {}\n\n", summary.headline());
    let mut left_out = 0;
    for part in parts {
        if page.len() + part.len() <= MAX_BYTES {
            page += &part;
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        page += &format!("\n{left_out} more entries do not fit here. The other reports have them.\n");
    }
    Ok(page)
}

fn table(people: &People) -> String {
    // In a table, a bar ends the cell even inside a code span.
    let row =
        |(name, cells): (&str, [String; 4])| format!("| {} | {} |\n", span(&name.replace('|', "¦")), cells.join(" | "));
    let rows: String = people.rows().map(row).collect();
    format!("| {} |\n|{}\n{rows}\n", HEADINGS.join(" | "), "---|".repeat(HEADINGS.len()))
}

fn headline(finding: &Finding) -> String {
    let (kata, solution) = (span(&finding.judgement.kata.0), span(&finding.judgement.solution));
    format!("{} {kata} {solution} {}", sign(finding.standing()), finding.outcome())
}

fn span(text: &str) -> String {
    let (fence, text) = (fence(text, 1), name(text));
    if fence.len() == 1 { format!("`{text}`") } else { format!("{fence} {text} {fence}") }
}

fn block(language: &str, text: &str) -> String {
    let fence = fence(text, 3);
    format!("{fence}{language}\n{text}\n{fence}\n\n")
}

/// More backticks than the text has in a row.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
