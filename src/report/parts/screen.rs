//! One judgement as lines of text: the screen that shows its smallest failure.

use super::headline::{MARGIN, headline, words};
use crate::model::{Count, Failure, Frame, Judgement, Verdict};
use crate::report::picture::{self, Room};
use crate::report::text::{Line, Tone, beside, count, indent, labelled, shorten, widest, wrap};

/// With `Looks like` and the commands below it, a screen is then about 40 lines.
const HEIGHT: usize = 36;
/// The heights that are tried for each part of a screen, until the whole fits.
const PART_HEIGHTS: [usize; 6] = [26, 19, 14, 10, 7, 4];

/// Of each part below the headline of a solution that did not fail.
const BRIEF_HEIGHT: usize = 8;

/// The headline and the smallest failure.
pub fn full(judgement: &Judgement, width: usize) -> Vec<Line> {
    let headline = headline(judgement, 0, width);
    let body = fitted_body(judgement, width - MARGIN, HEIGHT - headline.len() - 1);
    let gap = body.first().map(|_| Line::default());
    headline.into_iter().chain(gap).chain(indent(body, MARGIN)).collect()
}

/// What there is to say below the headline.
pub fn details(judgement: &Judgement, width: usize) -> Vec<Line> {
    match judgement.standing() {
        Verdict::Accepted if !judgement.declared.is_empty() => Vec::new(),
        Verdict::Accepted => reservations(judgement, Room { width, height: BRIEF_HEIGHT }),
        _ => fitted_body(judgement, width, HEIGHT),
    }
}

fn fitted_body(judgement: &Judgement, width: usize, most: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for height in PART_HEIGHTS {
        lines = body(judgement, Room { width, height });
        if lines.len() <= most {
            break;
        }
    }
    shorten(lines, most)
}

/// For a solution that did not fail: the headline, why it was skipped, and any warnings.
pub fn brief(judgement: &Judgement, column: usize, width: usize) -> Vec<Line> {
    let room = Room { width: width - MARGIN, height: BRIEF_HEIGHT };
    let why = judgement.message.as_deref().filter(|_| judgement.verdict == Verdict::Skipped);
    let message = wrap(Tone::Plain, why.unwrap_or_default(), room.width);
    let details = [shorten(message, room.height), reservations(judgement, room)].concat();
    [headline(judgement, column, width), indent(details, MARGIN)].concat()
}

/// Names the known mistake that a solution answers like.
pub fn looks_like(mistake: &str, width: usize) -> Vec<Line> {
    labelled(Line::new(Tone::Warning, "Looks like:"), mistake, width, 3)
}

/// A command is never wrapped or clipped, so that it can be copied.
pub fn commands(judgement: &Judgement, width: usize) -> Vec<Line> {
    let (again, keep) = (Vec::from_iter(again(judgement)), Vec::from_iter(command("Keep: ", &judgement.keep)));
    let one_line = !again.is_empty() && MARGIN + widest(&again) + 6 + widest(&keep) <= width;
    indent(if one_line { beside(again, 6, keep) } else { [again, keep].concat() }, MARGIN)
}

pub fn again(judgement: &Judgement) -> Option<Line> {
    command("Again: ", &judgement.again)
}

fn command(label: &str, text: &Option<String>) -> Option<Line> {
    text.as_ref().map(|text| Line::faint(label).and(Tone::Plain, text))
}

fn body(judgement: &Judgement, room: Room) -> Vec<Line> {
    let message = judgement.message.as_deref().unwrap_or_default();
    let mut lines = shorten(with_excerpts(message, room.width), room.height + 6);
    if let Some(line) = judgement.line.filter(|line| !message.contains(&format!(":{line}"))) {
        lines.push(Line::faint("at ").and(Tone::Plain, format!("{}:{line}", judgement.solution)));
    }
    if let Some(failure) = judgement.failures.first() {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend(heading(failure, judgement.failed, room.width));
        lines.extend(picture::failure(failure, room));
        if failure.verdict != Verdict::WrongAnswer {
            lines.push(Line::default());
        }
        lines.extend(cause(failure, judgement.verdict, room));
        lines.extend(trace(&failure.trace, &judgement.solution, room));
        lines.extend(prints(&failure.printed, room));
        lines.extend(remarks(Line::new(Tone::Warning, "Note:"), &failure.notes, room));
    }
    lines.extend(warnings(judgement, room));
    if let Some(Count { passed, total, .. }) = judgement.private {
        lines.push(Line::plain(format!(
            "{passed} of {} passed. Private cases are never shown.",
            count(total, "private case")
        )));
    }
    lines.extend(not_run(judgement).iter().flat_map(|words| wrap(Tone::Faint, words, room.width)));
    lines
}

/// How many cases were not run, and why.
fn not_run(judgement: &Judgement) -> Option<String> {
    let Judgement { verdict, passed, failed, total, failures, .. } = judgement;
    let left = total.checked_sub(passed + failed).filter(|left| (1..*total).contains(left))?;
    let verdicts = || failures.iter().map(|failure| failure.verdict).chain([*verdict]);
    let why = match failed {
        _ if verdicts().any(Verdict::is_limit) => "testing stops when a limit is exceeded",
        1 => "testing stopped at the first failure",
        2.. if verdicts().any(|verdict| verdict == Verdict::RuntimeError) => "testing stops after several crashes",
        _ => "testing stopped early",
    };
    Some(format!("{} {} not run: {why}.", count(left, "case"), if left == 1 { "was" } else { "were" }))
}

/// Prose is wrapped. A compiler's excerpts are clipped instead, so that each caret stays under its column.
fn with_excerpts(message: &str, width: usize) -> Vec<Line> {
    let lines: Vec<&str> = message.trim_end().lines().collect();
    let is_carets = |line: &&str| line.contains('^') && line.trim_matches([' ', '\t', '^', '~']).is_empty();
    let has_gutter =
        |line: &str| line.trim_start_matches(|sign: char| sign == ' ' || sign.is_ascii_digit()).starts_with('|');
    let laid_out = |(index, line): (usize, &&str)| {
        let is_excerpt = line.is_empty() || has_gutter(line) || lines[index..].iter().take(2).any(is_carets);
        if is_excerpt { vec![Line::plain(line).clip(width)] } else { wrap(Tone::Plain, line, width) }
    };
    lines.iter().enumerate().flat_map(laid_out).collect()
}

fn heading(failure: &Failure, failed: usize, width: usize) -> Vec<Line> {
    let is_smallest = failure.shrunk || (failed > 1 && !failure.caveats.passes_alone);
    let title = if is_smallest { "Smallest failing input" } else { "Failing input" };
    let case = match failure.case.strip_prefix("generated ") {
        Some(number) if failure.location.is_none() && number.parse::<u64>().is_ok() => {
            format!("generated case {number}")
        }
        Some(_) if failure.location.is_none() => failure.case.clone(),
        _ => format!("\"{}\"", failure.case),
    };
    let origin = format!(" ({}{case})", if failure.shrunk { "shrunk from " } else { "" });
    let heading = Line::new(Tone::Strong, title).and(Tone::Plain, origin).clip(width);
    let place = failure.location.iter().map(|at| Line::faint(format!("{}:{}", at.file, at.line))).collect::<Vec<_>>();
    if heading.width() + 2 + widest(&place) <= width {
        beside(vec![heading], 2, place)
    } else {
        [vec![heading], place].concat()
    }
}

/// The message, after this case's verdict where that is not the solution's.
fn cause(failure: &Failure, headlined: Verdict, room: Room) -> Vec<Line> {
    let message = match failure.verdict {
        // With no place to name, it would only repeat what the two values show.
        Verdict::WrongAnswer if headlined == Verdict::WrongAnswer && failure.message == "differs" => String::new(),
        verdict if verdict == headlined => failure.message.clone(),
        verdict => format!("{}: {}", words(verdict), failure.message),
    };
    let tone = if failure.verdict == Verdict::WrongAnswer { Tone::Plain } else { Tone::Bad };
    shorten(wrap(tone, &message, room.width), room.height / 2)
}

/// Recursion repeats a frame, which is then shown once.
fn trace(frames: &[Frame], solution: &str, room: Room) -> Vec<Line> {
    let runs: Vec<&[Frame]> = frames.chunk_by(|inner, outer| inner.line == outer.line).collect();
    let (shown, left_out) = runs.split_at(runs.len().min((room.height / 4).max(1)));
    let mut lines = Vec::new();
    for (index, run) in shown.iter().enumerate() {
        let Frame { line, function, code } = &run[0];
        let (word, file) = if index == 0 { ("at ", format!("{solution}:")) } else { ("from ", "line ".to_owned()) };
        let function = function.as_ref().map(|name| format!(", in {name}")).unwrap_or_default();
        let repeats = if run.len() > 1 { format!(" ({} times)", run.len()) } else { String::new() };
        let place = Line::faint(word).and(Tone::Plain, format!("{file}{line}"));
        lines.push(place.then(Line::faint(function + &repeats).clip(room.width / 2)));
        if !code.trim().is_empty() {
            lines.push(Line::faint("│ ").and(Tone::Plain, code.trim()).indent(2).clip(room.width));
        }
    }
    if !left_out.is_empty() {
        lines.push(Line::faint(format!("… {}", count(left_out.iter().map(|run| run.len()).sum(), "outer call"))));
    }
    lines
}

/// Behind a rule, no print can pass for the report's own words.
pub fn quoted(printed: &str) -> Line {
    Line::faint("│ ").and(Tone::Plain, printed).indent(2)
}

/// The first lines and the last.
fn prints(printed: &str, room: Room) -> Vec<Line> {
    let quote = |text: &&str| quoted(text).clip(room.width);
    let (all, height) = (printed.lines().collect::<Vec<_>>(), (room.height / 2).max(3));
    let mut lines = vec![Line::default(), Line::new(Tone::Strong, "Printed")];
    match all.len() {
        0 => return Vec::new(),
        length if length <= height => lines.extend(all.iter().map(quote)),
        length => {
            let (first, last) = (height / 2, (height - 1) / 2);
            lines.extend(all[..first].iter().map(quote));
            lines.push(Line::faint(format!("  … {} more lines", length - first - last)));
            lines.extend(all[length - last..].iter().map(quote));
        }
    }
    lines
}

/// The warnings of a solution that did not fail, and how to get a fuller verdict.
fn reservations(judgement: &Judgement, room: Room) -> Vec<Line> {
    let next_step = wrap(Tone::Plain, judgement.next_step.as_deref().unwrap_or_default(), room.width);
    [next_step, warnings(judgement, room)].concat()
}

fn warnings(judgement: &Judgement, room: Room) -> Vec<Line> {
    remarks(Line::new(Tone::Warning, "Warning:"), &judgement.warnings, room)
}

fn remarks(label: Line, remarks: &[String], room: Room) -> Vec<Line> {
    let lines = remarks.iter().flat_map(|remark| labelled(label.clone(), remark, room.width, room.height.min(6)));
    shorten(lines.collect(), room.height)
}
