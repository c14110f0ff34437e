//! A number or a text that is written in a solution's source.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Constant {
    Number(i64),
    /// It is not empty.
    Text(String),
}
