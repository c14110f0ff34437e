//! A rectangle of scalars, a row a line, with its columns aligned.

use std::ops::Range;

use super::{Room, window};
use crate::model::Value;
use crate::report::text::{Line, Tone};

const CELL_WIDTH: usize = 24;

/// A long list of pairs or triples is no grid: it reads better as a literal.
pub fn suits(value: &Value, room: Room) -> bool {
    let (rows, columns) = shape(value);
    let is_scalar = |cell: &Value| !matches!(cell, Value::List(_) | Value::Maze(_));
    let is_row = |row: &Value| row.items().len() == columns && row.items().iter().all(is_scalar);
    rows > 1 && columns > 0 && (columns > 3 || rows <= room.height.min(8)) && value.items().iter().all(is_row)
}

pub fn draw(grid: &Value, room: Room) -> Vec<Line> {
    crop(grid, (0, 0), room, |_, _| false)
}

/// `^` goes under the cells that differ. `path` leads to the first.
pub fn compare(grids: [&Value; 2], path: &[usize], room: Room) -> [Vec<Line>; 2] {
    let focus = (path.first().copied().unwrap_or(0), path.get(1).copied().unwrap_or(0));
    let differs = |row, column| match grids.map(|grid| cell(grid, row, column)) {
        // Floats may differ in their digits and still be right.
        [Some(Value::Float(_)), Some(_)] => (row, column) == focus,
        [expected, actual] => expected != actual,
    };
    let rows = grids.map(|grid| shape(grid).0).into_iter().max().unwrap_or(0);
    let height = if 2 * rows <= room.height { room.height } else { room.height / 2 };
    grids.map(|grid| crop(grid, focus, Room { height, ..room }, differs))
}

fn crop(grid: &Value, focus: (usize, usize), room: Room, differs: impl Fn(usize, usize) -> bool) -> Vec<Line> {
    let (height, length) = shape(grid);
    let rows = window(height, focus.0, if height <= room.height { height } else { room.height - 1 });
    let text = |row, column| {
        let tone = if differs(row, column) { Tone::Marked } else { Tone::Plain };
        Line::new(tone, cell(grid, row, column).map(Value::to_string).unwrap_or_default()).clip(CELL_WIDTH)
    };
    let near = window(length, focus.1, room.width);
    let widths: Vec<usize> =
        near.clone().map(|column| rows.clone().map(|row| text(row, column).width()).max().unwrap_or(0)).collect();
    let width = |column: usize| widths[column - near.start];
    let fits = |columns: &Range<usize>| {
        let frame = if columns.len() == length { 3 } else { 7 };
        frame + columns.clone().map(|column| width(column) + 1).sum::<usize>() <= room.width
    };
    let mut windows = (1..=near.len()).rev().map(|size| window(length, focus.1, size));
    let columns = windows.find(fits).unwrap_or(window(length, focus.1, 1));

    let mut lines = Vec::new();
    for row in rows.clone() {
        let cells = columns.clone().map(|column| text(row, column).align_right(width(column)));
        let ellipsis = |shown: bool| shown.then(|| Line::faint("…"));
        let cells = ellipsis(columns.start > 0).into_iter().chain(cells).chain(ellipsis(columns.end < length));
        let cells = cells.reduce(|line, cell| line.and(Tone::Plain, ",").then(cell)).unwrap_or_default();
        let line = Line::plain(if row == 0 { "[[" } else { " [" }).then(cells);
        let line = line.and(Tone::Plain, if row + 1 == height { "]]" } else { "]," });
        lines.extend(line.with_carets());
    }
    let part = |name, shown: &Range<usize>, all| {
        (shown.len() < all).then(|| format!("{name} {}–{} of {all}", shown.start, shown.end - 1))
    };
    let parts: Vec<_> =
        [part("rows", &rows, height), part("columns", &columns, length)].into_iter().flatten().collect();
    [lines, cropping_note(&parts, room.width)].concat()
}

/// On one line if it fits, and otherwise a line a part.
fn cropping_note(parts: &[String], width: usize) -> Vec<Line> {
    let together = Line::faint(format!("({})", parts.join(", ")));
    if parts.len() > 1 && together.width() <= width {
        return vec![together];
    }
    parts.iter().map(|part| Line::faint(format!("({part})"))).collect()
}

fn shape(grid: &Value) -> (usize, usize) {
    (grid.items().len(), grid.items().first().map_or(0, |row| row.items().len()))
}

fn cell(grid: &Value, row: usize, column: usize) -> Option<&Value> {
    grid.items().get(row)?.items().get(column)
}
