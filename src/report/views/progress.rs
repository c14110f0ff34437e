//! The user's progress, by topic or by the sections of a study list.

use std::time::Duration;

use super::{clock, page_width};
use crate::practice::{History, Solve, Status, by_topic};
use crate::report::text::{Line, Tone, count, indent, styled, table, wrap};
use crate::workspace::{Listing, Section, StudyList};

const BAR: usize = 16;
const RECENT: usize = 5;

/// `katas` are those of the list, if there is one.
pub fn progress(history: &History, katas: &[&Listing], list: Option<&StudyList>) -> String {
    let group = |name: &str, katas: &[&Listing]| row(Line::plain(name).clip(26), history, katas);
    let section = |Section { title, katas: ids }: &Section| {
        let katas: Vec<&Listing> = katas.iter().copied().filter(|kata| ids.contains(&kata.id)).collect();
        group(title.as_deref().unwrap_or_default(), &katas)
    };
    let (kind, rows): (_, Vec<_>) = match list.filter(|list| list.sections.iter().any(|part| part.title.is_some())) {
        Some(list) => ("section", list.sections.iter().map(section).collect()),
        None => ("topic", by_topic(katas).iter().map(|(topic, katas)| group(topic, katas)).collect()),
    };
    let header = [kind, "", "solved", "median time", "hints", "due"].map(Line::faint).to_vec();
    let name = list.and_then(|list| list.title.as_deref()).unwrap_or("all");
    let all = row(Line::new(Tone::Strong, name).clip(26), history, katas);
    let mut lines = table([header].into_iter().chain(rows).chain([all]).collect());

    let is_weak = |kata: &&&Listing| history.of(&kata.id).solves.last().is_some_and(|solve| solve.written_only);
    let weak: Vec<&str> = katas.iter().filter(is_weak).map(|kata| kata.id.0.as_str()).collect();
    if !weak.is_empty() {
        let words = format!("Accepted on written cases only, and not counted above: {}", weak.join(", "));
        lines.extend([vec![Line::default()], wrap(Tone::Warning, &words, page_width())].concat());
    }

    let solves = katas.iter().flat_map(|kata| history.of(&kata.id).solves.iter().map(move |solve| (*kata, solve)));
    let mut solves: Vec<(&Listing, &Solve)> = solves.collect();
    solves.sort_by_key(|(_, solve)| std::cmp::Reverse(solve.at));
    if !solves.is_empty() {
        lines.extend([Line::default(), Line::new(Tone::Strong, "Solved last")]);
        let recent = solves.iter().take(RECENT).map(|(kata, solve)| solve_row(kata, solve));
        lines.extend(indent(table(recent.collect()), 2));
    }
    styled(&lines)
}

fn row(name: Line, history: &History, katas: &[&Listing]) -> Vec<Line> {
    let latest = katas.iter().filter_map(|kata| history.of(&kata.id).solves.last());
    let latest: Vec<&Solve> = latest.filter(|solve| !solve.written_only).collect();
    let mut times: Vec<Duration> = latest.iter().map(|solve| solve.time).collect();
    times.sort();
    // A bar is empty only with nothing solved, and full only with everything.
    let filled = (BAR * latest.len() / katas.len().max(1)).max(latest.len().min(1));
    let hints = |kata: &&Listing| {
        let standing = history.of(&kata.id);
        let open = if standing.is_solved() { 0 } else { standing.hints };
        open + standing.solves.iter().map(|solve| solve.hints).sum::<usize>()
    };
    let unless_none = |number: usize| Line::plain(if number == 0 { String::new() } else { number.to_string() });
    vec![
        name,
        Line::new(Tone::Good, "█".repeat(filled)).and(Tone::Faint, "·".repeat(BAR - filled)),
        Line::plain(format!("{}/{}", latest.len(), katas.len())).align_right(7),
        Line::plain(times.get(times.len() / 2).copied().map(clock).unwrap_or_default()).align_right(11),
        unless_none(katas.iter().map(hints).sum()).align_right(5),
        unless_none(katas.iter().filter(|kata| history.status(kata) == Status::Due).count()).align_right(3),
    ]
}

fn solve_row(kata: &Listing, solve: &Solve) -> Vec<Line> {
    let help = match solve.hints {
        _ if solve.revealed => "revealed".to_owned(),
        0 => String::new(),
        hints => count(hints, "hint"),
    };
    vec![
        Line::faint(solve.at.with_timezone(&chrono::Local).format("%b %e").to_string()),
        Line::plain(&kata.id.0).clip(40),
        Line::plain(clock(solve.time)).align_right(6),
        Line::plain(count(solve.runs, "run")),
        Line::plain(help),
        Line::new(Tone::Warning, if solve.written_only { "written cases only" } else { "" }),
    ]
}
