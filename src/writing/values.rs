//! Values as tidy TOML: short ones on a line, grids a row a line, mazes as pictures, long ones as literals.

use crate::model::{Directions, Type, Value};

/// The columns that a line should fit in.
pub const WIDTH: usize = 100;
/// Nobody reads a heavier value, and a literal loads several times faster than an array.
const READABLE: usize = 2600;

/// A class's values have no one type.
pub fn spell(value: &Value, ty: Option<&Type>) -> String {
    match value {
        Value::Maze(maze) if maze.is_walled() => format!("\"{}x{}\"", maze.width(), maze.height()),
        Value::Maze(maze) => format!("'''\n{maze}'''"),
        Value::Directions(directions) => match &**directions {
            Directions::Seeded { seed } if i64::try_from(*seed).is_ok() => format!("{{ seed = {seed} }}"),
            Directions::Seeded { .. } => literal(value),
            Directions::Listed(orders) => {
                spell(&Value::List(orders.iter().map(|order| Value::Str(order.to_string())).collect()), None)
            }
        },
        Value::Null => literal(value),
        Value::List(_) if holds_null(value) || value.weight() > READABLE => literal(value),
        Value::List(rows) if is_grid(rows, ty) => grid(rows),
        Value::List(items) if inline(value).len() > WIDTH * 3 / 4 => filled(items),
        _ => inline(value),
    }
}

/// Whether the value reads back equal. A picture cannot show a wall that only one of its two cells has.
pub fn has_spelling(value: &Value) -> bool {
    value.as_maze().is_none_or(|maze| maze.to_string().parse().as_ref() == Ok(maze))
}

/// A string on one line, in which nothing is invisible.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted += "\\n",
            '\t' => quoted += "\\t",
            _ if is_invisible(letter) => quoted += &format!("\\u{:04X}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

pub fn is_invisible(letter: char) -> bool {
    let steers_layout = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    letter.is_control() || (letter.is_whitespace() && letter != ' ') || steers_layout || letter == '\u{feff}'
}

fn literal(value: &Value) -> String {
    let text = value.to_string();
    if text.contains(|letter| letter == '\'' || is_invisible(letter)) { quoted(&text) } else { format!("'{text}'") }
}

fn holds_null(value: &Value) -> bool {
    *value == Value::Null || value.items().iter().any(holds_null)
}

fn inline(value: &Value) -> String {
    match value {
        Value::Str(text) => quoted(text),
        Value::List(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        plain => plain.to_string(),
    }
}

fn is_grid(rows: &[Value], ty: Option<&Type>) -> bool {
    let has_rows = ty.and_then(Type::element).is_some_and(|row| row.element().is_some());
    let is_even = rows.iter().all(|row| row.items().len() == rows[0].items().len());
    has_rows && rows.len() > 1 && is_even && rows[0].items().len() > 1
}

/// Numbers stand in columns.
fn grid(rows: &[Value]) -> String {
    let numbers = rows.iter().flat_map(Value::items).filter(|cell| cell.as_int().is_some());
    let width = numbers.map(|number| inline(number).len()).max().unwrap_or(0);
    let line = |row: &Value| {
        let cells: Vec<String> = row.items().iter().map(|cell| format!("{:>width$}", inline(cell))).collect();
        format!("  [{}],\n", cells.join(", "))
    };
    format!("[\n{}]", rows.iter().map(line).collect::<String>())
}

/// As many items on a line as fit.
fn filled(items: &[Value]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items.iter().map(inline) {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() + 2 <= WIDTH => *line += &format!(" {item},"),
            _ => lines.push(format!("  {item},")),
        }
    }
    format!("[\n{}\n]", lines.join("\n"))
}
