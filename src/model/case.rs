//! One input, with the right answer where it is known.

use std::path::Path;
use std::sync::Arc;

use super::{KataId, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub name: String,
    pub origin: Origin,
    /// A value for each of the signature's parameters, in order.
    pub input: Vec<Value>,
    pub expect: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Written(Location),
    Generated,
    /// The last failure, kept in the workspace's local state.
    Remembered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The path as reports show it.
    pub file: Arc<str>,
    pub line: usize,
    /// The text of that line, for a diagnostic made after the file has been let go. It may be clipped.
    pub text: Box<str>,
}

impl Case {
    pub fn is_generated(&self) -> bool {
        self.origin == Origin::Generated
    }

    /// Whether it stands in the kata's own definition, and so in its statement.
    pub fn is_example(&self, kata: &KataId) -> bool {
        self.location().is_some_and(|place| {
            let file = Path::new(&*place.file);
            file == Path::new("kata.toml") || file.ends_with(Path::new(&kata.0).join("kata.toml"))
        })
    }

    pub fn location(&self) -> Option<&Location> {
        match &self.origin {
            Origin::Written(location) => Some(location),
            Origin::Generated | Origin::Remembered => None,
        }
    }
}
