//! Asks for an input a value a line, as LeetCode's test box has it, so that a pasted box fills it in.

use crate::report::plain;

pub struct Prompt {
    names: Vec<String>,
    /// The values of the last time, which an empty line keeps.
    values: Vec<String>,
    /// The parameter that is asked for.
    place: usize,
    line: Vec<u8>,
}

impl Prompt {
    pub fn new(names: Vec<String>, earlier: &[String]) -> Prompt {
        let values = (0..names.len()).map(|place| earlier.get(place).cloned().unwrap_or_default()).collect();
        Prompt { names, values, place: 0, line: Vec::new() }
    }

    pub fn take(&mut self, key: u8) {
        match key {
            b'\n' | b'\r' => self.end_line(),
            // Backspace takes all the bytes of one character.
            0x7f | 0x08 => while self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {},
            0x15 => self.line.clear(),
            ..b' ' => {}
            _ => self.line.push(key),
        }
    }

    fn end_line(&mut self) {
        let line = String::from_utf8_lossy(&std::mem::take(&mut self.line)).into_owned();
        if let Some(value) = self.values.get_mut(self.place) {
            *value = if line.is_empty() { std::mem::take(value) } else { line };
            self.place += usize::from(!value.is_empty());
        }
    }

    /// The values, once all are given.
    pub fn values(&self) -> Option<&[String]> {
        (self.place == self.names.len()).then_some(&self.values)
    }

    /// As `kata run` takes them.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        self.names.iter().zip(&self.values).map(|(name, value)| format!("{name}={value}"))
    }

    pub fn page(&self) -> String {
        let line = |(place, (name, value)): (usize, (&String, &String))| match place == self.place {
            true if value.is_empty() || !self.line.is_empty() => {
                format!("{name} = {}▏\n", String::from_utf8_lossy(&self.line))
            }
            true => format!("{name} = ▏  (Enter keeps {value:.60})\n"),
            false => format!("{name} = {value:.200}\n"),
        };
        plain(&self.names.iter().zip(&self.values).enumerate().map(line).collect::<String>())
    }
}
