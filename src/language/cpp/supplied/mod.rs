//! The definitions that a solution gets unasked.

pub mod described;

use crate::model::{Interface, Type};
use crate::stubs;

pub struct Supplied {
    pub ty: Type,
    pub name: &'static str,
    pub text: String,
}

/// What any solution may get, and the records of this interface.
pub fn all(interface: &Interface) -> Vec<Supplied> {
    let fixed = [
        (Type::ListNode, "ListNode", include_str!("list.hpp")),
        (Type::TreeNode, "TreeNode", include_str!("tree.hpp")),
        (Type::GraphNode, "Node", include_str!("graph.hpp")),
        (Type::Maze, "MazeCell", include_str!("maze.hpp")),
        (Type::Directions, "randomizeDirection", include_str!("directions.hpp")),
    ];
    let records = interface.records().into_iter().map(|record| Supplied {
        ty: Type::Record(record),
        name: record.layout().class,
        text: described::record(record.layout()),
    });
    fixed.into_iter().map(|(ty, name, text)| Supplied { ty, name, text: text.to_owned() }).chain(records).collect()
}

pub fn used_by(interface: &Interface) -> impl Iterator<Item = Supplied> {
    all(interface).into_iter().filter(|part| stubs::uses(interface, &part.ty))
}

/// All that a solution is compiled amid, without the driver.
pub fn for_editors(interface: &Interface) -> String {
    let mut text = include_str!("../driver/prelude.hpp").to_owned();
    for part in used_by(interface) {
        text += if part.ty == Type::Directions { "array<char, 4> randomizeDirection();\n" } else { &part.text };
    }
    text.extend(interface.api().map(|api| described::api(api, false)));
    text.split_inclusive('\n').filter(|line| !line.contains("kata_") && !line.starts_with("#include \"")).collect()
}
