//! The size and shape of a value in words, for an input that is too large to read.

use std::collections::HashSet;

use crate::model::{Tree, Type, Value};

/// Fewer elements than this have no shape to speak of.
const FEW: usize = 4;

/// The words follow "is". None where the value says it all.
pub fn describe(ty: &Type, value: &Value) -> Option<String> {
    let (length, items) = (value.length(), value.items());
    Some(match ty {
        Type::Maze => value.as_maze().map(|maze| format!("a maze of {}×{} cells", maze.width(), maze.height()))?,
        _ if length < FEW => return None,
        Type::TreeNode => format!("a tree of {length} nodes, {}", tree(&Tree::new(items))),
        Type::GraphNode => {
            format!("a graph of {length} nodes and {} edges", items.iter().map(Value::length).sum::<usize>() / 2)
        }
        Type::Record(_) => format!("a structure of {length} nodes"),
        Type::String => match value.as_str()?.chars().collect::<HashSet<_>>().len() {
            1 => format!("one character, {length} times"),
            kinds => format!("a string of {length} characters, of {kinds} kinds"),
        },
        _ if matches!(items[0], Value::List(_)) && items.iter().all(|row| row.length() == items[0].length()) => {
            format!("{length} rows of {} values", items[0].length())
        }
        _ => format!("a list of {length} values{}", order(items)),
    })
}

fn order(items: &[Value]) -> &'static str {
    let steps = || items.windows(2).map(|pair| pair[0].total_cmp(&pair[1]));
    match (steps().all(|step| step.is_le()), steps().all(|step| step.is_ge())) {
        (true, true) => ", all equal",
        (true, false) => ", in ascending order",
        (false, true) => ", in descending order",
        (false, false) => "",
    }
}

fn tree(tree: &Tree) -> String {
    let (mut level, mut height, mut sides) = (Vec::from_iter(tree.root()), 0, Vec::new());
    while !level.is_empty() {
        sides.extend(level.iter().flat_map(|&node| (0..2).filter(move |&side| tree.children(node)[side].is_some())));
        level = level.into_iter().flat_map(|node| tree.children(node)).flatten().collect();
        height += 1;
    }
    let turns = sides.windows(2).filter(|pair| pair[0] != pair[1]).count();
    match sides.first() {
        _ if sides.len() >= height => format!("{height} levels deep"),
        Some(0) if turns == 0 => "in one path to the left".to_owned(),
        _ if turns == 0 => "in one path to the right".to_owned(),
        _ => "in one zigzag path".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_told_by_its_size_and_shape() {
        for (ty, literal, words) in [
            ("TreeNode", "[1,2,null,null,3,4]", Some("a tree of 4 nodes, in one zigzag path")),
            ("TreeNode", "[1,2,null,3,null,4]", Some("a tree of 4 nodes, in one path to the left")),
            ("TreeNode", "[1,null,2,null,3,null,4]", Some("a tree of 4 nodes, in one path to the right")),
            ("TreeNode", "[1,2,3,4]", Some("a tree of 4 nodes, 3 levels deep")),
            ("GraphNode", "[[2],[1,3],[2,4],[3]]", Some("a graph of 4 nodes and 3 edges")),
            ("ListNode", "[4,3,3,1]", Some("a list of 4 values, in descending order")),
            ("int[]", "[7,7,7,7]", Some("a list of 4 values, all equal")),
            ("int[]", "[1,7,2,7]", Some("a list of 4 values")),
            ("int[][]", "[[1,2],[3,4],[5,6],[7,8]]", Some("4 rows of 2 values")),
            ("string", r#""aaaaa""#, Some("one character, 5 times")),
            ("string", r#""abab""#, Some("a string of 4 characters, of 2 kinds")),
            ("int[]", "[1]", None),
            ("int", "100000", None),
        ] {
            assert_eq!(describe(&ty.parse().unwrap(), &literal.parse().unwrap()).as_deref(), words, "{literal}");
        }
    }
}
