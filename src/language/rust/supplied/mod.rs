//! What a solution gets unasked, and how LeetCode spells each type in Rust.
//!
//! Each file beside this one defines a type and then, from [`ADAPTER_STARTS`] on, shows the driver how to
//! handle it. Both halves are compiled into the solution's crate, so that it may add traits or bring its own type.

pub mod described;

use crate::model::{Interface, Param, Query, Returns, Role, Type};
use crate::stubs;

const ADAPTER_STARTS: &str = "use super::kata_driver;";

pub const IMPORTS: &str = "pub use ::std::{cell::RefCell, cmp::{self, Ordering, Reverse, max, min}, mem, rc::Rc};
pub use ::std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};";

pub const NAMES: [&str; 7] =
    ["Solution", "ListNode", "TreeNode", "Node", "Interval", "MazeCell", "randomize_direction"];

pub struct Supplied {
    pub ty: Type,
    pub name: &'static str,
    pub definition: String,
    pub adapter: String,
}

/// The types of one interface, as Rust has them.
pub struct Vocabulary<'a> {
    interface: &'a Interface,
    /// A `Box` can neither close a cycle nor be passed beside the list that owns it.
    pub shares_lists: bool,
}

impl<'a> Vocabulary<'a> {
    pub fn of(interface: &'a Interface) -> Vocabulary<'a> {
        let shares_list = |param: &Param| match param.role {
            Role::Plain => false,
            Role::Link(_) => true,
            Role::NodeOf(_) => param.ty == Type::ListNode,
        };
        let shares_lists =
            stubs::of(interface).1.iter().map(|stub| &stub.function).any(|function| {
                matches!(function.returns, Returns::IndexIn(_)) || function.params.iter().any(shares_list)
            });
        Vocabulary { interface, shares_lists }
    }

    pub fn uses(&self, ty: &Type) -> bool {
        stubs::uses(self.interface, ty)
    }

    /// Whether values of this type are nodes behind `Rc<RefCell<_>>`.
    pub fn is_shared(&self, ty: &Type) -> bool {
        ty.has_nodes() && (*ty != Type::ListNode || self.shares_lists)
    }

    pub fn supplied(&self) -> Vec<Supplied> {
        let list = if self.shares_lists { include_str!("shared_list.rs") } else { include_str!("list.rs") };
        let fixed = [
            (Type::ListNode, "ListNode", list),
            (Type::TreeNode, "TreeNode", include_str!("tree.rs")),
            (Type::GraphNode, "Node", include_str!("graph.rs")),
            (Type::Maze, "MazeCell", include_str!("maze.rs")),
        ];
        let fixed = fixed.into_iter().map(|(ty, name, text)| {
            let (definition, adapter) = text.split_once(ADAPTER_STARTS).expect("each file has both halves");
            Supplied { ty, name, definition: definition.to_owned(), adapter: adapter.to_owned() }
        });
        let records = self.interface.records().into_iter().map(|record| {
            let (ty, layout) = (Type::Record(record), record.layout());
            Supplied {
                ty,
                name: layout.class,
                definition: described::record(layout),
                adapter: described::adapter(layout),
            }
        });
        fixed.chain(records).collect()
    }

    /// The kata's API, in which `body` gives the body of each function.
    pub fn api(&self, body: impl Fn(Query) -> String) -> String {
        self.interface.api().map(|api| described::api(api, body)).unwrap_or_default()
    }

    /// A module with all that a solution is compiled amid, without the driver.
    pub fn for_editors(&self) -> String {
        let mut text = format!("{IMPORTS}\npub struct Solution;\n");
        if self.uses(&Type::Directions) {
            text += "pub fn randomize_direction() -> [char; 4] {\n    ['n', 'e', 's', 'w']\n}\n";
        }
        for Supplied { name, definition, .. } in self.supplied().iter().filter(|part| self.uses(&part.ty)) {
            let module = name.to_lowercase();
            text += &format!("pub use {module}::{name};\nmod {module} {{\n{definition}}}\n");
        }
        text + &self.api(|_| "unimplemented!()".to_owned()).replace("super::Solution", "Solution")
    }

    pub fn spell(&self, ty: &Type) -> String {
        let name = match ty {
            Type::Array(element) | Type::List(element) => return format!("Vec<{}>", self.spell(element)),
            Type::Int => "i32",
            Type::Uint32 => "u32",
            Type::Long => "i64",
            Type::Float => "f64",
            Type::Bool => "bool",
            Type::Char => "char",
            Type::String => "String",
            Type::ListNode if self.shares_lists => "Option<Rc<RefCell<ListNode>>>",
            Type::ListNode => "Option<Box<ListNode>>",
            Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>",
            Type::Record(record) if !ty.has_nodes() => record.layout().class,
            Type::GraphNode | Type::Record(_) => "Option<Rc<RefCell<Node>>>",
            Type::Maze => "Vec<Vec<MazeCell>>",
            Type::Directions => "Vec<[char; 4]>",
        };
        name.to_owned()
    }
}

// Named here so that rustfmt and clippy see them.
#[cfg(test)]
#[allow(dead_code)]
#[path = "."]
mod linted {
    use crate::rust::driver as kata_driver;

    mod graph;
    mod list;
    mod maze;
    #[allow(unexpected_cfgs, unused_imports)]
    mod rand;
    mod shared_list;
    mod tree;
}
