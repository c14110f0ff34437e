//! The user's progress by topic, and the debrief of an interview.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::time::Duration;

use super::text::{Line, Tone, count, indent, labelled, table, wrap};
use super::{page, page_width, terminal_width};
use crate::model::{Judgement, Kata};
use crate::practice::{History, Solve, Status, topic};

const BAR: usize = 16;
const RECENT: usize = 5;

pub fn progress(history: &History, katas: &[&Kata]) -> String {
    let mut topics: BTreeMap<&str, Vec<&Kata>> = BTreeMap::new();
    katas.iter().for_each(|kata| topics.entry(topic(kata)).or_default().push(kata));
    let header = ["topic", "", "solved", "median time", "hints", "due"].map(Line::faint).to_vec();
    let rows = topics.iter().map(|(name, katas)| topic_row(Line::plain(name).clip(24), history, katas));
    let all = topic_row(Line::new(Tone::Strong, "all"), history, katas);
    let mut lines = table([header].into_iter().chain(rows).chain([all]).collect());

    let solves = katas.iter().flat_map(|kata| history.of(&kata.id).solves.iter().map(move |solve| (*kata, solve)));
    let mut solves: Vec<(&Kata, &Solve)> = solves.collect();
    solves.sort_by_key(|(_, solve)| std::cmp::Reverse(solve.at));
    if !solves.is_empty() {
        lines.extend([Line::default(), Line::new(Tone::Strong, "Solved last")]);
        lines
            .extend(indent(table(solves.iter().take(RECENT).map(|(kata, solve)| solve_row(kata, solve)).collect()), 2));
    }
    page(&lines)
}

fn topic_row(name: Line, history: &History, katas: &[&Kata]) -> Vec<Line> {
    let latest: Vec<&Solve> = katas.iter().filter_map(|kata| history.of(&kata.id).solves.last()).collect();
    let mut times: Vec<Duration> = latest.iter().map(|solve| solve.time).collect();
    times.sort();
    // A bar is empty only with nothing solved, and full only with everything.
    let filled = (BAR * latest.len() / katas.len().max(1)).max(latest.len().min(1));
    let hints = |kata: &&Kata| {
        let standing = history.of(&kata.id);
        let open = if standing.attempt.as_ref().is_some_and(|attempt| attempt.is_solved) { 0 } else { standing.hints };
        open + standing.solves.iter().map(|solve| solve.hints).sum::<usize>()
    };
    let unless_none = |number: usize| Line::plain(if number == 0 { String::new() } else { number.to_string() });
    vec![
        name,
        Line::new(Tone::Good, "█".repeat(filled)).and(Tone::Faint, "·".repeat(BAR - filled)),
        Line::plain(format!("{}/{}", latest.len(), katas.len())).align_right(6),
        Line::plain(times.get(times.len() / 2).copied().map(clock).unwrap_or_default()).align_right(11),
        unless_none(katas.iter().map(hints).sum()).align_right(5),
        unless_none(katas.iter().filter(|kata| history.status(kata) == Status::Due).count()).align_right(3),
    ]
}

fn solve_row(kata: &Kata, solve: &Solve) -> Vec<Line> {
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
    ]
}

/// How an interview went.
pub struct Debrief<'a> {
    pub kata: &'a Kata,
    pub taken: Duration,
    pub allowed: Duration,
    pub runs: usize,
    /// On the written cases alone, where those could be run.
    pub written: Option<&'a Judgement>,
}

pub fn debrief(Debrief { kata, taken, allowed, runs, written }: &Debrief<'_>) -> String {
    let width = page_width();
    let row = |label: &str, text: &str| labelled(Line::faint(label).pad(11).indent(2), text, width, 12);
    let mut lines = wrap(Tone::Strong, &format!("Debrief: {}", kata.title), width);
    lines.extend(row("time", &format!("{} of {}", clock(*taken), clock(*allowed))));
    lines.extend(row("runs", &format!("{runs} on the examples")));
    let missed = written.filter(|written| written.passed + written.failed > 0).map(|written| {
        let names = written.failures.iter().map(|failure| format!("\n- {}", failure.case));
        match written.failed {
            0 => format!("none missed, of {}", count(written.total, "written case")),
            failed => {
                format!("{failed} missed, of {}:", count(written.total, "written case")) + &names.collect::<String>()
            }
        }
    });
    lines.extend(row("edge cases", missed.as_deref().unwrap_or("none could be run")));
    lines.extend(kata.target.iter().flat_map(|target| row("aim", target)));
    page(&lines)
}

/// Minutes and seconds.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// On a terminal, a long id gets a line to itself and titles are clipped. Elsewhere a kata is one whole line.
pub fn catalogue(history: &History, katas: &[&Kata]) -> String {
    let width = if io::stdout().is_terminal() { terminal_width(io::stdout()) } else { usize::MAX };
    let has_status = katas.iter().any(|kata| history.status(kata) != Status::New);
    let cells = |kata: &&Kata| {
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
    page(&lines)
}
