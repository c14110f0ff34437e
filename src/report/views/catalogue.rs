//! The table of katas, with how far the user is with each, and that of study lists.

use std::io::{self, IsTerminal};

use crate::practice::{History, Status};
use crate::report::terminal_width;
use crate::report::text::{Line, Tone, count, indent, styled, table};
use crate::workspace::{Listing, StudyList};

/// On a terminal, a long id gets a line to itself and titles are clipped. Elsewhere a kata is one whole line.
pub fn catalogue(history: &History, katas: &[&Listing]) -> String {
    let width = if io::stdout().is_terminal() { terminal_width(io::stdout()) } else { usize::MAX };
    let has_status = katas.iter().any(|kata| history.status(kata) != Status::New);
    let cells = |kata: &&Listing| {
        let status = match history.status(kata) {
            Status::New => Line::default(),
            Status::Started => Line::new(Tone::Warning, "started"),
            Status::Solved => Line::new(Tone::Good, "solved"),
            Status::Due => Line::new(Tone::Warning, "due"),
        };
        let number = Line::plain(kata.leetcode.map(|number| number.to_string()).unwrap_or_default());
        let difficulty = Line::plain(kata.difficulty.map(|level| level.to_string()).unwrap_or_default());
        [Line::plain(&kata.id.0), number, difficulty, status, Line::plain(&kata.title)]
    };
    let header = ["id", "number", "difficulty", "status", "title"].map(Line::faint);
    let rows: Vec<[Line; 5]> = [header].into_iter().chain(katas.iter().map(cells)).collect();
    let column = rows.iter().map(|[id, ..]| id.width()).max().unwrap_or(0).min(width / 2 - 4);
    let mut lines = Vec::new();
    for [mut id, number, difficulty, status, title] in rows {
        if id.width() > column {
            lines.push(std::mem::take(&mut id));
        }
        let status = if has_status { status.pad(9) } else { Line::default() };
        let middle = number.align_right(8).then(difficulty.indent(2).pad(14)).then(status);
        lines.push(id.pad(column).then(middle).then(title).clip(width));
    }
    styled(&lines)
}

/// Each list by its name.
pub fn lists(lists: &[(String, StudyList)]) -> String {
    let row = |(name, list): &(String, StudyList)| {
        let size = Line::faint(count(list.katas().count(), "kata")).align_right(9);
        vec![Line::new(Tone::Strong, name), size, Line::plain(list.title.as_deref().unwrap_or_default()).clip(40)]
    };
    styled(&indent(table(lists.iter().map(row).collect()), 2))
}
