//! The forms that a string can be promised to have, beyond its alphabet.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// It does not start with a zero, unless it is "0".
    Number,
    /// It does not start with a zero.
    Positive,
    /// It has single spaces between its words, and none at its ends.
    Words,
}

impl Format {
    /// The bytes of the zeros or spaces that may not be where they are.
    pub fn faults(self, text: &str) -> impl Iterator<Item = usize> {
        let bytes = text.as_bytes();
        (0..bytes.len()).filter(move |&at| match self {
            Format::Number | Format::Positive => {
                at == 0 && bytes[0] == b'0' && (self == Format::Positive || text != "0")
            }
            Format::Words => bytes[at] == b' ' && (at == 0 || at + 1 == bytes.len() || bytes[at - 1] == b' '),
        })
    }

    /// The words follow "has".
    pub fn promise(self) -> &'static str {
        match self {
            Format::Number => "no leading zero, unless it is \"0\"",
            Format::Positive => "no leading zero",
            Format::Words => "single spaces between its words, and none at its ends",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_misplaced_zeros_and_spaces_are_faults() {
        let faults = |format: Format, text| format.faults(text).collect::<Vec<_>>();
        assert_eq!(
            [faults(Format::Number, "0"), faults(Format::Number, "00"), faults(Format::Positive, "0")],
            [vec![], vec![0], vec![0]]
        );
        assert_eq!(faults(Format::Words, " a b  c "), [0, 5, 7]);
    }
}
