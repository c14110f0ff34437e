//! Values as a case writes them in TOML, and what they mean for a given type.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::document::Document;
use super::keys::Key;
use super::syntax;
use super::text::head;
use crate::model::{Diagnostic, Directions, MAX_DEPTH, Maze, Order, Record, Type, Value};

/// Every part knows its place, so that the very one at fault can be marked.
pub enum Written {
    Scalar(Value),
    List(Vec<Key<Written>>),
    Table(Vec<(String, Key<Written>)>),
}

impl Key<Written> {
    /// The item that these indices lead to, or as near to it as TOML arrays go.
    pub fn at(&self, path: &[usize]) -> &Key<Written> {
        match (self.get(), path) {
            (Some(Written::List(items)), [index, rest @ ..]) => items.get(*index).map_or(self, |item| item.at(rest)),
            _ => self,
        }
    }

    fn depth(&self) -> usize {
        match self.get() {
            Some(Written::List(items)) => 1 + items.iter().map(Key::depth).max().unwrap_or(0),
            _ => 0,
        }
    }
}

/// The canonical value of type `ty`. With no type, it is any value that LeetCode can write.
pub fn read(document: &Document<'_>, key: &Key<Written>, ty: Option<&Type>) -> Option<Value> {
    if key.depth() > MAX_DEPTH {
        document.refuse(&key.span, syntax::too_deep());
        return None;
    }
    read_part(document, key, ty)
}

/// A list whose items differ in type: a TOML array, each item read by `read_item`, or one literal.
pub fn read_items(
    document: &Document<'_>,
    key: &Key<Written>,
    mut read_item: impl FnMut(usize, &Key<Written>) -> Option<Value>,
) -> Option<Value> {
    let Written::List(items) = key.get()? else { return read_part(document, key, None) };
    let values = items.iter().enumerate().map(|(index, item)| read_item(index, item));
    // One fault is enough for a list, where one slip may have spoilt thousands of items.
    let mut values: Vec<Value> = values.collect::<Option<_>>()?;
    values.shrink_to_fit();
    Some(Value::List(values))
}

fn read_part(document: &Document<'_>, key: &Key<Written>, ty: Option<&Type>) -> Option<Value> {
    let value = match (key.get()?, ty) {
        (_, Some(Type::Directions)) => return directions(document, key).map(Value::from),
        (Written::List(_), _) => {
            let element = ty.and_then(|ty| if *ty == Type::ListNode { Some(&Type::Int) } else { ty.element() });
            let list = match ty {
                Some(ty) if element.is_none() && !matches!(ty, Type::TreeNode | Type::GraphNode | Type::Record(_)) => {
                    return document.check(key, |_| Err(mismatch(format!("a list is not of type {ty}"), ty)));
                }
                _ => read_items(document, key, |_, item| read_part(document, item, element))?,
            };
            if element.is_some() {
                return Some(list);
            }
            Ok(list)
        }
        (Written::Scalar(Value::Str(text)), Some(Type::Maze)) => maze(text),
        (Written::Scalar(Value::Str(text)), _) if !matches!(ty, Some(Type::String | Type::Char)) => literal(text, ty),
        (Written::Scalar(value), _) => Ok(value.clone()),
        (Written::Table(_), _) => Err(Diagnostic::new("a table is not a value", ty.map_or("write a list", example))),
    };
    document.check(key, |_| match ty {
        Some(ty) => ty.admit(value?).map_err(|reason| mismatch(reason, ty)),
        None => value,
    })
}

fn maze(text: &str) -> Result<Value, Diagnostic> {
    text.parse::<Maze>().map(Value::from).map_err(|reason| mismatch(reason, &Type::Maze))
}

fn literal(text: &str, ty: Option<&Type>) -> Result<Value, Diagnostic> {
    text.parse().map_err(|reason: String| {
        if reason == syntax::too_deep().message {
            return syntax::too_deep();
        }
        let pythonic = [("None", "null"), ("True", "true"), ("False", "false"), ("'", "\"")];
        let help = match pythonic.iter().find(|(word, _)| text.contains(word)) {
            Some((word, meant)) => format!("write `{meant}` for `{word}`"),
            None => ty.map_or("write it like '[1,null,\"a\"]'", example).to_owned(),
        };
        let kind = ty.map_or("a value".to_owned(), |ty| format!("of type {ty}"));
        Diagnostic::new(format!("{:?} is not {kind} as LeetCode writes it: {reason}", head(text)), help)
    })
}

fn directions(document: &Document<'_>, key: &Key<Written>) -> Option<Directions> {
    let refusal = |reason: &str| mismatch(reason.to_owned(), &Type::Directions);
    let order = |value: &Value| {
        let letters = value.as_str().ok_or_else(|| refusal("an order is a string of four letters"))?;
        head(letters).parse::<Order>().map_err(|reason| refusal(&reason))
    };
    let listed = |orders: Vec<Order>| match orders[..] {
        [] => Err(refusal("directions need at least one order")),
        _ => Ok(Directions::Listed(orders)),
    };
    let directions = match key.get()? {
        Written::List(items) => {
            let read_order = |item: &Key<Written>| {
                document.check(item, |written| match written {
                    Written::Scalar(value) => order(value),
                    _ => order(&Value::Null),
                })
            };
            listed(items.iter().map(read_order).collect::<Option<_>>()?)
        }
        Written::Table(entries) => match &entries[..] {
            [(name, seed)] if name == "seed" => match read_part(document, seed, Some(&Type::Long))?.as_int()? {
                seed @ 0.. => Ok(Directions::Seeded { seed: seed.unsigned_abs() }),
                _ => Err(refusal("a seed may not be negative")),
            },
            _ => Err(refusal("the one key of `directions` is `seed`")),
        },
        Written::Scalar(value) => match value.as_str().map(str::parse) {
            Some(Ok(Value::Directions(directions))) => Ok(*directions),
            Some(Ok(Value::List(orders))) => orders.iter().map(order).collect::<Result<_, _>>().and_then(listed),
            _ => Err(refusal(&format!("{} is not of type directions", value.brief()))),
        },
    };
    document.check(key, |_| directions)
}

fn mismatch(reason: String, ty: &Type) -> Diagnostic {
    Diagnostic::new(reason, example(ty))
}

fn example(ty: &Type) -> &'static str {
    match ty {
        Type::Int => "write a whole number from -2147483648 to 2147483647",
        Type::Uint32 => "write a whole number from 0 to 4294967295",
        Type::Long => "write a whole number of at most 64 bits",
        Type::Float => "write a finite number, such as 2.5",
        Type::Bool => "write `true` or `false`",
        Type::Char => "write one character in quotes, such as \"a\"",
        Type::String => "put the text in quotes",
        Type::Array(_) | Type::List(_) => "write a list in brackets, with items of the type that kata.toml gives",
        Type::ListNode => "write the values of the nodes, such as [1, 2, 3]",
        Type::Record(Record::RandomList) => "write each node's value and random index, such as '[[7,null],[8,0]]'",
        Type::Record(Record::NaryTree) => "write the root, then each node's children after a null: '[1,null,2,3]'",
        Type::Record(Record::QuadTree) => "write [isLeaf, val] for each node, level by level, such as [[1, 0]]",
        Type::Record(Record::Interval) => "write the start and the end, such as [1, 5]",
        Type::TreeNode | Type::Record(Record::NextTree) => "write the tree level by level, such as '[1,null,2]'",
        Type::GraphNode => "write the neighbours of each node, counting from 1, such as [[2], [1]]",
        Type::Maze => "write a size such as \"5x3\", or a picture drawn with `+--+` and `|`",
        Type::Directions => "write a list of orders such as [\"nesw\"], or `{ seed = 7 }`",
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Written, D::Error> {
        deserializer.deserialize_any(AnyToml)
    }
}

struct AnyToml;

impl<'de> Visitor<'de> for AnyToml {
    type Value = Written;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Written, E> {
        Ok(Written::Scalar(Value::Bool(flag)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Written, E> {
        Ok(Written::Scalar(Value::Int(number)))
    }

    fn visit_f64<E: serde::de::Error>(self, number: f64) -> Result<Written, E> {
        if number.is_finite() { Ok(Written::Scalar(Value::Float(number))) } else { Err(E::custom("a finite number")) }
    }

    fn visit_str<E>(self, text: &str) -> Result<Written, E> {
        Ok(Written::Scalar(Value::Str(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Written, A::Error> {
        let mut items = Vec::with_capacity(sequence.size_hint().unwrap_or(0));
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(Written::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Written, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(Written::Table(entries))
    }
}
