//! A parameter that a solution does not get, but asks questions about.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A hidden integer is asked about through free functions, and a hidden list through an object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Api {
    /// The class of that object. In Java, the functions are inherited from it.
    pub class: String,
    pub methods: Vec<(String, Query)>,
    /// How many calls a case may make. Those that ask for the length are free.
    #[serde(skip)]
    pub max_calls: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Query {
    /// Whether the argument is at least the hidden integer.
    AtLeast,
    /// -1, 0 or 1, as the hidden integer is less than the argument, equal to it, or greater.
    Compare,
    /// The item of the hidden list at this index.
    Item,
    /// The length of the hidden list.
    Length,
}

impl Query {
    /// What the drivers call it.
    pub fn name(self) -> &'static str {
        match self {
            Query::AtLeast => "at_least",
            Query::Compare => "compare",
            Query::Item => "item",
            Query::Length => "length",
        }
    }

    /// The name of its one parameter, which is an integer.
    pub fn parameter(self) -> Option<&'static str> {
        match self {
            Query::AtLeast | Query::Compare => Some("number"),
            Query::Item => Some("index"),
            Query::Length => None,
        }
    }

    pub fn is_about_a_list(self) -> bool {
        matches!(self, Query::Item | Query::Length)
    }
}

impl Api {
    /// LeetCode's signatures for a question of yes or no differ from its others, in Rust and in JavaScript.
    pub fn is_yes_or_no(&self) -> bool {
        self.methods.iter().any(|(_, query)| *query == Query::AtLeast)
    }

    /// Whether the solution is passed an object.
    pub fn is_object(&self) -> bool {
        self.methods.iter().any(|(_, query)| query.is_about_a_list())
    }
}
