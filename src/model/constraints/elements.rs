//! Promises about single integers or characters of a value: the first, the last, one that occurs, and one that does not.

use std::fmt;

use crate::Value;

/// An integer or a character, at any depth of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Int(i64),
    Char(char),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Elements {
    pub first: Option<Element>,
    pub last: Option<Element>,
    pub includes: Option<Element>,
    pub excludes: Option<Element>,
}

impl Element {
    /// In the order in which they are written.
    pub fn all_of(value: &Value) -> Vec<Element> {
        match value {
            Value::Int(number) => vec![Element::Int(*number)],
            Value::Str(text) => text.chars().map(Element::Char).collect(),
            _ => value.items().iter().flat_map(Element::all_of).collect(),
        }
    }

    /// Replaces the elements of a value, in the order of [`Element::all_of`].
    pub fn replace_all(value: &mut Value, elements: &mut dyn Iterator<Item = Element>) {
        match value {
            Value::Int(number) => {
                if let Some(Element::Int(new)) = elements.next() {
                    *number = new;
                }
            }
            Value::Str(text) => {
                let letter = |old| if let Some(Element::Char(new)) = elements.next() { new } else { old };
                *text = text.chars().map(letter).collect();
            }
            Value::List(items) => items.iter_mut().for_each(|item| Element::replace_all(item, elements)),
            _ => {}
        }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Element::Int(number) => write!(f, "{number}"),
            Element::Char(letter) => write!(f, "{letter:?}"),
        }
    }
}

impl Elements {
    pub fn are_free(&self) -> bool {
        *self == Elements::default()
    }

    /// The reason follows the parameter's name.
    pub fn check(&self, value: &Value) -> Result<(), String> {
        let all = if self.are_free() { Vec::new() } else { Element::all_of(value) };
        let broken = [
            self.first.filter(|first| all.first() != Some(first)).map(|first| format!("must start with {first}")),
            self.last.filter(|last| all.last() != Some(last)).map(|last| format!("must end with {last}")),
            self.includes.filter(|one| !all.contains(one)).map(|one| format!("must contain {one}")),
            self.excludes.filter(|one| all.contains(one)).map(|one| format!("must not contain {one}")),
        ];
        broken.into_iter().flatten().next().map_or(Ok(()), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_read_row_by_row() {
        let grid = Value::List([[0, 1], [2, 3]].map(|row| Value::List(row.map(Value::Int).into())).into());
        let [zero, two, three] = [0, 2, 3].map(|number| Some(Element::Int(number)));
        assert_eq!(Elements { first: zero, last: three, includes: two, excludes: None }.check(&grid), Ok(()));
        assert_eq!(Elements { last: two, ..Elements::default() }.check(&grid).unwrap_err(), "must end with 2");
        assert_eq!(Elements { excludes: two, ..Elements::default() }.check(&grid).unwrap_err(), "must not contain 2");
    }
}
