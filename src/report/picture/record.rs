//! Records with links: a list with its random pointers below it, and a tree of any width as an outline.

use super::Room;
use crate::model::{Record, Row, Value};
use crate::report::text::{Line, Tone, count, table};

/// Nothing for a value that its literal shows as well.
pub fn draw(record: Record, value: &Value, room: Room) -> Vec<Line> {
    let rows = record.rows(value).filter(|rows| rows.len() > 1).unwrap_or_default();
    match record {
        _ if rows.is_empty() => Vec::new(),
        Record::RandomList => random_list(&rows, room),
        _ => outline(record, &rows, room),
    }
}

fn random_list(rows: &[Row], room: Room) -> Vec<Line> {
    let line = |label: &str, cell: &dyn Fn(usize, &Row) -> Line| {
        let cells = rows.iter().enumerate().take(room.width).map(|(index, row)| cell(index, row));
        [Line::faint(label)].into_iter().chain(cells).collect()
    };
    let lines = table(vec![
        line("node", &|index, _| Line::faint(format!("#{index}"))),
        line("val", &|_, row| Line::plain(row.fields[0].to_string())),
        line("random", &|_, row| Line::plain(row.links[1].map_or("null".to_owned(), |target| format!("#{target}")))),
    ]);
    lines.into_iter().map(|line| line.clip(room.width)).collect()
}

fn outline(record: Record, rows: &[Row], room: Room) -> Vec<Line> {
    let (layout, mut lines) = (record.layout(), Vec::new());
    // Each node with the name of its link, the lines before it, and those before its children.
    let mut waiting = vec![(0, None, String::new(), String::new())];
    while let Some((node, link, before, below)) = waiting.pop() {
        if lines.len() + 1 >= room.height.min(12) && lines.len() + 1 < rows.len() {
            lines.push(Line::faint(format!("(part of {})", count(rows.len(), "node"))));
            break;
        }
        let Row { fields, links } = &rows[node];
        let label = match fields.as_slice() {
            [_, Value::Int(0)] => "split".to_owned(),
            _ => fields[0].to_string(),
        };
        let name = link.filter(|_| !layout.is_list).map(|link: usize| format!("{}: ", layout.links[link]));
        lines.push(Line::faint(before + &name.unwrap_or_default()).and(Tone::Plain, label).clip(room.width));
        let children = links.iter().enumerate().filter_map(|(link, child)| Some((link, (*child)?)));
        for (from_last, (link, child)) in children.rev().enumerate() {
            let (branch, trunk) = if from_last == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            waiting.push((child, Some(link), format!("{below}{branch}"), format!("{below}{trunk}")));
        }
    }
    lines
}
