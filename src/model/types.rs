//! The types of parameters and answers, and which values belong to each.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::value::MAX_DEPTH;
use super::{Record, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Uint32,
    Long,
    Float,
    Bool,
    Char,
    String,
    Array(Box<Type>),
    /// The same values as an array; only starters differ.
    List(Box<Type>),
    ListNode,
    TreeNode,
    GraphNode,
    Record(Record),
    Maze,
    Directions,
}

const NAMED: [(&str, Type); 17] = [
    ("int", Type::Int),
    ("uint32", Type::Uint32),
    ("long", Type::Long),
    ("float", Type::Float),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("string", Type::String),
    ("ListNode", Type::ListNode),
    ("TreeNode", Type::TreeNode),
    ("GraphNode", Type::GraphNode),
    ("RandomListNode", Type::Record(Record::RandomList)),
    ("NextTreeNode", Type::Record(Record::NextTree)),
    ("NaryTreeNode", Type::Record(Record::NaryTree)),
    ("QuadTreeNode", Type::Record(Record::QuadTree)),
    ("Interval", Type::Record(Record::Interval)),
    ("maze", Type::Maze),
    ("directions", Type::Directions),
];

impl Type {
    /// The names of the types that are neither arrays nor lists.
    pub fn names() -> [&'static str; NAMED.len()] {
        NAMED.map(|(name, _)| name)
    }

    pub fn array_of(element: Type) -> Type {
        Type::Array(Box::new(element))
    }

    /// The element type of an array or a list.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::Array(element) | Type::List(element) => Some(element),
            _ => None,
        }
    }

    /// The type with every array and list around it taken off.
    pub fn innermost(&self) -> &Type {
        self.element().map_or(self, Type::innermost)
    }

    /// Whether it is a linked list, a tree or a graph.
    pub fn has_nodes(&self) -> bool {
        match self {
            Type::Record(record) => !record.layout().links.is_empty(),
            _ => matches!(self, Type::ListNode | Type::TreeNode | Type::GraphNode),
        }
    }

    pub fn has_length(&self) -> bool {
        self.element().is_some() || self.has_nodes() || matches!(self, Type::String | Type::Maze)
    }

    /// Whether it is made of nodes or other objects that hold integers of the kata's choice.
    pub fn has_integer_fields(&self) -> bool {
        matches!(self, Type::ListNode | Type::TreeNode | Type::Record(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Type::Int | Type::Uint32 | Type::Long | Type::Float)
    }

    /// The least and the greatest value of an integer type.
    pub fn integer_range(&self) -> Option<(i64, i64)> {
        match self {
            Type::Int => Some((i32::MIN.into(), i32::MAX.into())),
            Type::Uint32 => Some((0, u32::MAX.into())),
            Type::Long => Some((i64::MIN, i64::MAX)),
            _ => None,
        }
    }

    /// The one canonical form of `value` in this type, or why it does not belong to it.
    pub fn admit(&self, value: Value) -> Result<Value, String> {
        match (self, value) {
            (Type::Int | Type::Uint32 | Type::Long, Value::Int(number)) => match self.integer_range() {
                Some((low, high)) if (low..=high).contains(&number) => Ok(Value::Int(number)),
                _ => Err(format!("{number} does not fit in {self}")),
            },
            (Type::Float, Value::Int(number)) => Ok(Value::Float(number as f64)),
            (Type::Float, Value::Float(number)) if number.is_finite() => Ok(Value::Float(number)),
            (Type::Char, Value::Str(text)) if text.chars().count() == 1 => Ok(Value::Str(text)),
            (Type::Bool, value @ Value::Bool(_))
            | (Type::String, value @ Value::Str(_))
            | (Type::Maze, value @ Value::Maze(_))
            | (Type::Directions, value @ Value::Directions(_)) => Ok(value),
            (Type::Array(element) | Type::List(element), Value::List(items)) => admit_all(element, items),
            (Type::ListNode | Type::TreeNode | Type::GraphNode, Value::Null) => Ok(Value::List(Vec::new())),
            (Type::ListNode, Value::List(items)) => admit_all(&Type::Int, items),
            (Type::TreeNode, Value::List(slots)) => admit_tree(slots),
            (Type::GraphNode, Value::List(nodes)) => admit_graph(nodes),
            (Type::Record(Record::NextTree), value) => Type::TreeNode.admit(value),
            (Type::Record(record), value) => record.admit(&value),
            (_, value) => Err(format!("{} is not of type {self}", value.brief())),
        }
    }
}

fn admit_all(element: &Type, items: Vec<Value>) -> Result<Value, String> {
    // Most of all that is ever admitted is lists of integers, which need only a look.
    let fits =
        |(low, high)| items.iter().all(|item| item.as_int().is_some_and(|number| (low..=high).contains(&number)));
    if element.integer_range().is_some_and(fits) {
        return Ok(Value::List(items));
    }
    items.into_iter().map(|item| element.admit(item)).collect::<Result<_, _>>().map(Value::List)
}

fn admit_tree(mut slots: Vec<Value>) -> Result<Value, String> {
    while slots.last() == Some(&Value::Null) {
        slots.pop();
    }
    let mut open_slots = 1_usize;
    for (index, slot) in slots.iter().enumerate() {
        if open_slots == 0 {
            return Err(format!("[{index}] has no parent: a null takes no slots for its children"));
        }
        open_slots -= 1;
        if *slot != Value::Null {
            Type::Int.admit(slot.clone())?;
            open_slots += 2;
        }
    }
    Ok(Value::List(slots))
}

fn admit_graph(nodes: Vec<Value>) -> Result<Value, String> {
    let count = nodes.len() as i64;
    let graph = admit_all(&Type::array_of(Type::Int), nodes)?;
    let neighbours = graph.items().iter().flat_map(Value::items);
    match neighbours.filter_map(Value::as_int).find(|node| !(1..=count).contains(node)) {
        Some(node) => Err(format!("there is no node {node}: nodes are numbered 1 to {count}")),
        None => Ok(graph),
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Type, String> {
        let text = text.trim();
        if text.matches(['[', '<']).count() > MAX_DEPTH {
            return Err(format!("a type may be nested at most {MAX_DEPTH} deep"));
        }
        if let Some(element) = text.strip_suffix("[]") {
            return element.parse().map(Type::array_of);
        }
        if let Some(element) = text.strip_prefix("list<").and_then(|rest| rest.strip_suffix('>')) {
            return Ok(Type::List(Box::new(element.parse()?)));
        }
        let named = NAMED.into_iter().find(|(name, _)| *name == text);
        named.map(|(_, ty)| ty).ok_or_else(|| {
            let names = Type::names().join(", ");
            format!("`{text}` is not a type; use T[], list<T> or one of {names}")
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Array(element) => write!(f, "{element}[]"),
            Type::List(element) => write!(f, "list<{element}>"),
            _ => f.write_str(NAMED.iter().find(|(_, ty)| ty == self).map_or("", |(name, _)| name)),
        }
    }
}

impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(ty: &str, literal: &str) -> Result<String, String> {
        let value = ty.parse::<Type>()?.admit(literal.parse()?)?;
        Ok(value.to_string())
    }

    #[test]
    fn a_type_prints_as_it_is_written() {
        for text in ["int", "char[][]", "list<list<string>>", "list<int[]>[]", "ListNode[]"] {
            assert_eq!(text.parse::<Type>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn equal_values_get_one_form() {
        assert_eq!(admit("float", "2").unwrap(), "2.0");
        assert_eq!(admit("ListNode", "null").unwrap(), "[]");
        assert_eq!(admit("TreeNode", "[1,null,2,null,null]").unwrap(), "[1,null,2]");
    }

    #[test]
    fn a_value_of_another_type_is_refused() {
        assert_eq!(admit("bool", "1").unwrap_err(), "1 is not of type bool");
        assert_eq!(admit("int[]", "[2147483648]").unwrap_err(), "2147483648 does not fit in int");
        assert!(admit("char", "\"ab\"").is_err());
        assert!(admit("TreeNode", "[1,null,null,2]").unwrap_err().contains("[3] has no parent"));
        assert!(admit("GraphNode", "[[2],[3]]").unwrap_err().contains("no node 3"));
    }
}
