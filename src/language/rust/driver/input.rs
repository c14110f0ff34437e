//! A cursor over a request. The harness wrote it and the glue knows its types, so it checks no syntax.

use super::panics;

const MALFORMED: &str = "the harness sends well-formed requests";

pub struct Input {
    text: String,
    at: usize,
}

impl Input {
    pub fn new(text: String) -> Input {
        Input { text, at: 0 }
    }

    /// Enters a list.
    pub fn open(&mut self) {
        self.peek();
        self.at += 1;
    }

    /// Whether the list has another item. If not, it is left.
    pub fn more(&mut self) -> bool {
        let more = self.peek() != b']';
        self.at += usize::from(!more);
        more
    }

    /// Moves to the value of an object's only field.
    pub fn open_field(&mut self) {
        self.at += self.text[self.at..].find(':').expect(MALFORMED) + 1;
    }

    /// Whether the next value is `null`, which is then passed.
    pub fn null(&mut self) -> bool {
        self.peek() == b'n' && self.scalar() == "null"
    }

    pub fn boolean(&mut self) -> bool {
        self.scalar() == "true"
    }

    pub fn integer(&mut self) -> i64 {
        // A rule is handed null for a node that is not there.
        if self.peek() == b'n' {
            panics::give_up("the input is null, so the parameter must be an `Option`".to_owned());
        }
        let is_negative = self.peek() == b'-';
        self.at += usize::from(is_negative);
        let mut number = 0_i64;
        while let digit @ b'0'..=b'9' = self.text.as_bytes()[self.at] {
            number = number.wrapping_mul(10).wrapping_add((digit - b'0').into());
            self.at += 1;
        }
        if is_negative { number.wrapping_neg() } else { number }
    }

    pub fn float(&mut self) -> f64 {
        self.scalar().parse().expect(MALFORMED)
    }

    pub fn string(&mut self) -> String {
        self.open();
        let mut string = String::new();
        loop {
            let rest = &self.text[self.at..];
            let plain = rest.bytes().position(|byte| byte == b'"' || byte == b'\\').expect(MALFORMED);
            string.push_str(&rest[..plain]);
            let (escaped, length) = match rest.as_bytes()[plain..] {
                [b'\\', b'b', ..] => ('\u{8}', 2),
                [b'\\', b'f', ..] => ('\u{c}', 2),
                [b'\\', b'n', ..] => ('\n', 2),
                [b'\\', b'r', ..] => ('\r', 2),
                [b'\\', b't', ..] => ('\t', 2),
                // Only control characters are sent in this form, so there are no surrogates.
                [b'\\', b'u', ..] => {
                    let code = u32::from_str_radix(&rest[plain + 2..plain + 6], 16);
                    (code.ok().and_then(char::from_u32).expect(MALFORMED), 6)
                }
                [b'\\', other, ..] => (char::from(other), 2),
                _ => {
                    self.at += plain + 1;
                    return string;
                }
            };
            string.push(escaped);
            self.at += plain + length;
        }
    }

    fn scalar(&mut self) -> &str {
        self.peek();
        let rest = &self.text[self.at..];
        let length = rest.bytes().position(|byte| matches!(byte, b',' | b']' | b'}')).expect(MALFORMED);
        self.at += length;
        &rest[..length]
    }

    /// The first byte of the next value, or the end of its list.
    fn peek(&mut self) -> u8 {
        while matches!(self.text.as_bytes()[self.at], b' ' | b',' | b'}') {
            self.at += 1;
        }
        self.text.as_bytes()[self.at]
    }
}
