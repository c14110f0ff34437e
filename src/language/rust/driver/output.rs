//! An answer as it is being written, or why it is no value.

use std::collections::HashMap;
use std::fmt::{Display, Write};

#[derive(Default)]
pub struct Output {
    json: String,
    invalid: Option<&'static str>,
    pub(super) wanted: Wanted,
    /// The width of the maze's rows so far, and how many cells the open row has.
    maze_width: Option<usize>,
    row_width: usize,
}

/// What the kata asks of the next answer. The maps hold the places of an argument's nodes, by their addresses.
#[derive(Default)]
pub(super) enum Wanted {
    #[default]
    Value,
    Uint32,
    NodeOf(HashMap<usize, usize>),
    IndexIn(HashMap<usize, usize>),
    CopyOf(HashMap<usize, usize>),
}

/// How many lists lie around the cells in a row, and in a whole maze, counting a cell as 1.
const ROW: u8 = 2;
const MAZE: u8 = 3;

impl Output {
    /// Starts a list. `maze_level` is that of `Write::MAZE_LEVEL`.
    pub fn open(&mut self, maze_level: u8) {
        self.separate();
        self.row_width = 0;
        self.json.push_str(match maze_level {
            ROW => "\"",
            MAZE => "{\"walls\":[",
            _ => "[",
        });
    }

    pub fn close(&mut self, maze_level: u8) {
        match maze_level {
            ROW => {
                self.json.push('"');
                if *self.maze_width.get_or_insert(self.row_width) != self.row_width {
                    self.refuse("a maze whose rows differ in length");
                }
            }
            MAZE => {
                self.json.push_str("]}");
                self.maze_width = None;
            }
            _ => self.json.push(']'),
        }
    }

    /// A cell of a maze, by its walls: n = 1, e = 2, s = 4, w = 8.
    pub fn cell(&mut self, walls: u8) {
        if self.row_width == 0 && !self.json.ends_with('"') {
            self.refuse("a single cell");
        }
        self.json.push(char::from(b"0123456789abcdef"[usize::from(walls & 0xf)]));
        self.row_width += 1;
    }

    pub fn null(&mut self) {
        self.scalar(&"null");
    }

    pub fn scalar(&mut self, value: &dyn Display) {
        self.separate();
        _ = write!(self.json, "{value}");
    }

    /// Answers are mostly integers, and `Display` would take several times as long.
    pub fn integer(&mut self, number: i64) {
        self.separate();
        if number < 0 {
            self.json.push('-');
        }
        let (mut digits, mut start, mut rest) = ([0; 19], 19, number.unsigned_abs());
        while start == digits.len() || rest > 0 {
            start -= 1;
            (digits[start], rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        self.json.extend(digits[start..].iter().copied().map(char::from));
    }

    pub fn string(&mut self, text: &str) {
        self.separate();
        // Unsafe code can put any bytes into a `String`.
        match std::str::from_utf8(text.as_bytes()) {
            Ok(text) => quote(text, &mut self.json),
            Err(_) => self.refuse("a string that is not UTF-8"),
        }
    }

    pub fn refuse(&mut self, what: &'static str) {
        self.invalid.get_or_insert(what);
    }

    fn separate(&mut self) {
        if !self.json.is_empty() && !self.json.ends_with('[') {
            self.json.push(',');
        }
    }

    pub(super) fn reply(self, nanoseconds: u64) -> String {
        match self.invalid {
            Some(what) => format!("{{\"ns\":{nanoseconds},\"invalid\":\"{what}\"}}"),
            None => format!("{{\"ns\":{nanoseconds},\"value\":{}}}", self.json),
        }
    }
}

/// Appends text as a JSON string.
pub fn quote(text: &str, json: &mut String) {
    json.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\0'..' ' => _ = write!(json, "\\u{:04x}", u32::from(character)),
            _ => json.push(character),
        }
    }
    json.push('"');
}
