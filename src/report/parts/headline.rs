//! A judgement in one line: whose it is, its verdict, and its counts.

use std::time::Duration;

use crate::model::{Judgement, Verdict};
use crate::report::text::{Line, Tone, count};

/// How far in all that follows a headline stands.
pub const MARGIN: usize = 2;

/// The verdict starts at `column` where it can, so that the verdicts of a long run line up.
pub fn headline(judgement: &Judgement, column: usize, width: usize) -> Vec<Line> {
    let Judgement { kata, solution, .. } = judgement;
    let name = solution.strip_prefix(&format!("solutions/{kata}/")).unwrap_or(solution);
    let who = sign(judgement.standing()).and(Tone::Strong, format!(" {kata}")).and(Tone::Plain, format!("  {name}"));
    let outcome = outcome(judgement);
    // A solution that needs no screen keeps to one line, so that a long run can be read down, or searched.
    if who.width() + 2 + outcome.width() <= width || judgement.standing() == Verdict::Accepted {
        let who = who.and(Tone::Plain, "  ").pad(column.min(width.saturating_sub(outcome.width())));
        vec![who.then(outcome)]
    } else {
        vec![who, outcome.indent(MARGIN)]
    }
}

/// The verdict with its counts. It holds no text of any user's.
pub fn outcome(judgement: &Judgement) -> Line {
    let Judgement { verdict, passed, failed, total, private, .. } = judgement;
    let said = Line::new(tone(judgement.standing()), words(*verdict));
    if let Some(kept) = as_declared(judgement) {
        return said.and(Tone::Plain, format!(", {kept}"));
    }
    match verdict {
        Verdict::Accepted => {
            let private = private.map(|private| format!(" ({} private)", private.total)).unwrap_or_default();
            let cost = cost(judgement.slowest, judgement.peak_memory_kb);
            let cases = match judgement.written_only {
                true => Line::new(Tone::Warning, format!(" on {} only", count(judgement.compared, "written case"))),
                false => Line::plain(format!(", {}", count(*passed, "case"))),
            };
            said.then(cases).and(Tone::Plain, private).and(Tone::Faint, cost)
        }
        _ if *failed == 0 => said,
        _ => said.and(Tone::Plain, format!(", {failed} of {} failed", count(*total, "case"))),
    }
}

/// For a known mistake that was tried: whether it got a verdict that it declares.
pub fn as_declared(judgement: &Judgement) -> Option<&'static str> {
    match judgement.standing() {
        _ if judgement.declared.is_empty() => None,
        Verdict::Skipped | Verdict::JudgeError => None,
        Verdict::Accepted => Some("as declared"),
        _ => Some("not as declared"),
    }
}

pub fn sign(verdict: Verdict) -> Line {
    let sign = match verdict {
        Verdict::Accepted => "✓",
        Verdict::Skipped => "○",
        Verdict::JudgeError => "!",
        _ => "✗",
    };
    Line::new(tone(verdict), sign)
}

pub fn words(verdict: Verdict) -> String {
    verdict.to_string().replace('-', " ")
}

fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::Skipped | Verdict::JudgeError => Tone::Warning,
        _ => Tone::Bad,
    }
}

pub fn cost(slowest: Duration, peak_memory_kb: u64) -> String {
    let time = match slowest.as_millis() {
        0 => "<1".to_owned(),
        milliseconds => milliseconds.to_string(),
    };
    match peak_memory_kb.div_ceil(1024) {
        0 => format!(", {time} ms"),
        megabytes => format!(", {time} ms, {megabytes} MB"),
    }
}
