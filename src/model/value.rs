//! Inputs and answers, and their literals as LeetCode writes them.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::{Directions, Maze};

/// How deep a literal may be nested.
pub const MAX_DEPTH: usize = 64;

/// Linked lists, trees (level order, with nulls) and graphs (1-based adjacency) are flat lists, so
/// that no size of them makes the harness recurse. A `char` is a string of one character.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(String),
    List(Vec<Value>),
    Maze(Box<Maze>),
    Directions(Box<Directions>),
}

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::Str(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_maze(&self) -> Option<&Maze> {
        match self {
            Value::Maze(maze) => Some(maze),
            _ => None,
        }
    }

    /// The items of a list; any other value has none.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }

    /// The items of a list, or the characters of a string.
    pub fn parts(&self) -> Vec<Value> {
        match self {
            Value::Str(text) => text.chars().map(|letter| Value::Str(letter.into())).collect(),
            _ => self.items().to_vec(),
        }
    }

    /// A string if this is one, else a list, made of these [`Value::parts`].
    pub fn with_parts(&self, parts: Vec<Value>) -> Value {
        match self {
            Value::Str(_) => Value::Str(parts.iter().filter_map(Value::as_str).collect()),
            _ => Value::List(parts),
        }
    }

    /// The first such value, at any depth, that is no list.
    pub fn find_scalar(&self, is_wanted: &impl Fn(&Value) -> bool) -> Option<&Value> {
        match self {
            Value::List(items) => items.iter().find_map(|item| item.find_scalar(is_wanted)),
            scalar => Some(scalar).filter(|scalar| is_wanted(scalar)),
        }
    }

    /// What `len` counts: characters, items, the nodes of a tree, the rows of a maze.
    pub fn length(&self) -> usize {
        match self {
            Value::Str(text) => text.chars().count(),
            Value::List(items) => items.iter().filter(|item| !matches!(item, Value::Null)).count(),
            Value::Maze(maze) => maze.height(),
            _ => 0,
        }
    }

    /// The number that stands for this value in a bound: an integer itself, else its length.
    pub fn measure(&self) -> i64 {
        self.as_int().unwrap_or_else(|| self.length() as i64)
    }

    /// How much there is to read: every list, number, character, cell and order counts one.
    pub fn weight(&self) -> usize {
        match self {
            Value::Str(text) => 1 + text.len(),
            Value::List(items) => 1 + items.iter().map(Value::weight).sum::<usize>(),
            Value::Maze(maze) => maze.width() * maze.height(),
            Value::Directions(directions) => directions.written_orders(),
            _ => 1,
        }
    }

    /// How far the numbers and characters are from the plainest ones; it orders values of one weight.
    pub fn magnitude(&self) -> u128 {
        match self {
            Value::Bool(flag) => (*flag).into(),
            Value::Int(number) => 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0),
            Value::Float(number) => (number.abs().min(1e18) * 1024.0) as u128,
            Value::Str(text) => text.chars().map(u128::from).sum(),
            Value::List(items) => items.iter().map(Value::magnitude).sum(),
            Value::Null | Value::Maze(_) | Value::Directions(_) => 0,
        }
    }

    /// Orders inputs from the smallest to the largest.
    pub fn size_of(input: &[Value]) -> (usize, u128) {
        (input.iter().map(Value::weight).sum(), input.iter().map(Value::magnitude).sum())
    }

    /// Sorts values of one type.
    pub fn total_cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Int(left), Value::Int(right)) => left.cmp(right),
            (Value::Float(left), Value::Float(right)) => left.total_cmp(right),
            (Value::Str(left), Value::Str(right)) => left.cmp(right),
            (Value::Bool(left), Value::Bool(right)) => left.cmp(right),
            (Value::Maze(left), Value::Maze(right)) => left.digit_rows().cmp(&right.digit_rows()),
            (Value::List(left), Value::List(right)) => {
                let mut pairs = left.iter().zip(right).map(|(left, right)| left.total_cmp(right));
                pairs.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
            }
            _ => (*self != Value::Null).cmp(&(*other != Value::Null)),
        }
    }

    /// The literal, clipped to fit in a sentence.
    pub fn brief(&self) -> String {
        let literal = self.to_string();
        match literal.char_indices().nth(40) {
            Some((end, _)) => format!("{}…", &literal[..end]),
            None => literal,
        }
    }

    pub fn depth(&self) -> usize {
        match self {
            Value::List(items) => 1 + items.iter().map(Value::depth).max().unwrap_or(0),
            _ => 0,
        }
    }
}

impl From<Maze> for Value {
    fn from(maze: Maze) -> Value {
        Value::Maze(Box::new(maze))
    }
}

impl From<Directions> for Value {
    fn from(directions: Directions) -> Value {
        Value::Directions(Box::new(directions))
    }
}

impl FromStr for Value {
    type Err = String;

    fn from_str(literal: &str) -> Result<Value, String> {
        let too_deep = || format!("a literal may be nested at most {MAX_DEPTH} deep");
        match serde_json::from_str::<Value>(literal) {
            Ok(value) if value.depth() > MAX_DEPTH => Err(too_deep()),
            Ok(value) => Ok(value),
            Err(error) if error.to_string().starts_with("recursion limit") => Err(too_deep()),
            Err(error) => Err(error.to_string()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// The form that people read: a maze is its picture, and directions are as a case writes them.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(flag) => serializer.serialize_bool(*flag),
            Value::Int(number) => serializer.serialize_i64(*number),
            Value::Float(number) => serializer.serialize_f64(*number),
            Value::Str(text) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
            Value::Maze(maze) => serializer.collect_str(maze),
            Value::Directions(directions) => directions.serialize(serializer),
        }
    }
}

/// The form that loses nothing, for workers and for storage. [`Value`] deserializes from it.
pub struct Exact<'a>(pub &'a Value);

impl Serialize for Exact<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Int(number) => serializer.serialize_i64(*number),
            Value::List(items) => serializer.collect_seq(items.iter().map(Exact)),
            Value::Maze(maze) => serializer.collect_map([("walls", maze.digit_rows())]),
            Value::Directions(directions) if matches!(**directions, Directions::Listed(_)) => {
                serializer.collect_map([("orders", directions.letters(0))])
            }
            plain => plain.serialize(serializer),
        }
    }
}

/// Reads JSON, in which the only objects are `{"walls": rows}`, `{"orders": letters}` and `{"seed": n}`.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, a string, a list, true, false or null")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(i64::try_from(number).map_or(Value::Float(number as f64), Value::Int))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Str(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let value = match map.next_key::<String>()?.as_deref() {
            Some("walls") => Maze::from_digit_rows(&map.next_value::<Vec<String>>()?).map(Value::from),
            Some("orders") => Directions::from_letters(&map.next_value::<String>()?).map(Value::from),
            Some("seed") => Ok(Directions::Seeded { seed: map.next_value()? }.into()),
            _ => Err("an object is not a value; use a list".to_owned()),
        };
        value.map_err(A::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_literal_prints_as_it_is_written() {
        for literal in ["[1,null,-2]", r#"["a\"\\\n","é😀"]"#, "9007199254740993", "[[0.1],[true]]"] {
            assert_eq!(literal.parse::<Value>().unwrap().to_string(), literal);
        }
    }

    #[test]
    fn a_literal_nested_past_the_limit_is_refused() {
        let nested = |depth| ("[".repeat(depth) + &"]".repeat(depth)).parse::<Value>();
        assert!(nested(64).is_ok());
        for depth in [65, 100_000] {
            assert_eq!(nested(depth).unwrap_err(), "a literal may be nested at most 64 deep");
        }
    }
}
