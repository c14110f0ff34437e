//! Objects that are made of integer fields and links. Each is described once, here; drivers and starters read that.

mod table;

use std::sync::LazyLock;

use serde::Serialize;
pub use table::Row;

use super::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    RandomList,
    NextTree,
    NaryTree,
    QuadTree,
    Interval,
}

/// A class as LeetCode declares it. Its constructors take the first few of its fields and links, in this order.
#[derive(Clone, Copy, Serialize)]
pub struct Layout {
    pub class: &'static str,
    pub fields: &'static [&'static str],
    /// Whether the fields are booleans.
    pub are_flags: bool,
    pub links: &'static [&'static str],
    /// Whether the only link is a list of nodes.
    pub is_list: bool,
}

const NODE: Layout = Layout { class: "Node", fields: &["val"], are_flags: false, links: &[], is_list: false };

static NUMBERS: LazyLock<Type> = LazyLock::new(|| Type::array_of(Type::Int));
static ROWS: LazyLock<Type> = LazyLock::new(|| Type::array_of(NUMBERS.clone()));

impl Record {
    pub const ALL: [Record; 5] =
        [Record::RandomList, Record::NextTree, Record::NaryTree, Record::QuadTree, Record::Interval];

    pub fn layout(self) -> Layout {
        match self {
            Record::RandomList => Layout { links: &["next", "random"], ..NODE },
            Record::NextTree => Layout { links: &["left", "right", "next"], ..NODE },
            Record::NaryTree => Layout { links: &["children"], is_list: true, ..NODE },
            Record::QuadTree => Layout {
                fields: &["val", "isLeaf"],
                are_flags: true,
                links: &["topLeft", "topRight", "bottomLeft", "bottomRight"],
                ..NODE
            },
            Record::Interval => Layout { class: "Interval", fields: &["start", "end"], ..NODE },
        }
    }
}

impl Layout {
    /// The fields, and then the links.
    pub fn members(self) -> impl Iterator<Item = &'static str> {
        self.fields.iter().chain(self.links).copied()
    }
}

impl Type {
    /// The type of what a case writes for an argument: the `next` pointers of a tree start empty.
    pub fn as_input(&self) -> &Type {
        if *self == Type::Record(Record::NextTree) { &Type::TreeNode } else { self }
    }

    /// The same for an answer: those pointers give the levels of the tree.
    pub fn as_answer(&self) -> &Type {
        if *self == Type::Record(Record::NextTree) { &ROWS } else { self }
    }

    /// The type without records, whose values are written the same. Some of its integers may be null.
    pub fn as_plain(&self) -> Type {
        match self {
            Type::Record(Record::Interval | Record::NaryTree) => NUMBERS.clone(),
            Type::Record(_) => ROWS.clone(),
            Type::Array(element) => Type::array_of(element.as_plain()),
            Type::List(element) => Type::List(Box::new(element.as_plain())),
            _ => self.clone(),
        }
    }
}
