//! The case of a class: a table of its calls, up to the first whose result differs.

use super::{Answers, Room, diff};
use crate::model::{Value, Witness};
use crate::report::text::{Line, Tone, count, table};

pub fn draw(calls: &[Value], args: &[Value], answers: &Answers<'_>, room: Room) -> Vec<Line> {
    let Answers { pair: results, witness, labels } = answers;
    let fault = match witness {
        Some(Witness::Path(path)) => path.split_first().filter(|(index, _)| **index < calls.len()),
        _ => None,
    };
    let result_width = room.width / 5;
    let row = |index: usize| {
        let at_fault = fault.is_some_and(|(fault, _)| *fault == index);
        let tone = if at_fault { Tone::Marked } else { Tone::Plain };
        let arguments: Vec<String> =
            args.get(index).map_or(&[][..], Value::items).iter().map(Value::to_string).collect();
        let call = format!("{}({})", calls[index].as_str().unwrap_or_default(), arguments.join(", "));
        let result = |results: &&Value| match results.items().get(index) {
            Some(result) if at_fault || *result != Value::Null => {
                Line::new(tone, result.to_string()).clip(result_width)
            }
            _ => Line::default(),
        };
        let mut cells = vec![Line::faint(index.to_string()), Line::new(tone, call).clip(room.width * 2 / 5)];
        cells.extend(results.iter().flatten().map(result));
        cells.extend(at_fault.then(|| Line::new(tone, "←")));
        cells
    };
    let skipped = |calls: usize, kind| vec![Line::default(), Line::faint(format!("… {}", count(calls, kind)))];

    let titles = [Line::new(Tone::Good, labels.expected), Line::new(Tone::Bad, &labels.actual)];
    let titles = titles.into_iter().zip(results).filter_map(|(title, results)| results.map(|_| title));
    let mut cells = vec![[Line::faint("#"), Line::faint("call")].into_iter().chain(titles).collect()];
    let room_for = room.height.saturating_sub(3).max(3);
    let end = fault.map_or(calls.len().min(room_for), |(index, _)| index + 1);
    // The constructor always shows, for its arguments bear on every call.
    let start = if end > room_for { end + 2 - room_for } else { 0 };
    if start > 0 {
        cells.extend([row(0), skipped(start - 1, "earlier call")]);
    }
    cells.extend((start..end).map(row));
    if end < calls.len() {
        cells.push(skipped(calls.len() - end, "later call"));
    }
    let mut lines = table(cells);

    if let Some((&index, path)) = fault
        && let [Some(expected), Some(actual)] = results.map(|results| results?.items().get(index))
        && [expected, actual].iter().any(|result| Line::plain(result.to_string()).width() > result_width)
    {
        lines.extend(labels.rows(diff::compare([expected, actual], path, room.less(labels.width()).width).map(Some)));
    }
    lines
}
