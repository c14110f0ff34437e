//! Takes part of a value away, in the manner of its type.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use super::items_mut;
use crate::generate::types::graph::adjacency;
use crate::generate::types::tree::level_order;
use crate::model::{Maze, Record, Row, Tree, Type, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Axis {
    /// Items, characters, nodes or rows.
    Along,
    /// The columns of a grid or maze, or the same places in each item.
    Across,
}

impl Axis {
    pub fn extent(self, value: &Value) -> usize {
        match (self, value) {
            (Axis::Along, _) => value.length(),
            (Axis::Across, Value::Maze(maze)) => maze.width(),
            (Axis::Across, _) => value.items().iter().map(Value::length).max().unwrap_or(0),
        }
    }
}

/// The nodes of a tree are counted in level order.
pub fn remove(value: &mut Value, ty: &Type, axis: Axis, places: &Range<usize>) {
    let within = |length: usize| places.start.min(length)..places.end.min(length);
    match (&mut *value, axis) {
        // A drawn maze means more than its size, and is left alone.
        (Value::Maze(maze), _) if maze.is_walled() => {
            let left = |side: usize, along| if along == axis { (side - within(side).len()).max(1) } else { side };
            **maze = Maze::walled(left(maze.width(), Axis::Across), left(maze.height(), Axis::Along));
        }
        (_, Axis::Across) => {
            let Some(item_type) = ty.element() else { return };
            items_mut(value).iter_mut().for_each(|item| remove(item, item_type, Axis::Along, places));
        }
        (Value::Str(text), _) if *ty == Type::String => {
            *text = text
                .chars()
                .enumerate()
                .filter(|(place, _)| !places.contains(place))
                .map(|(_, letter)| letter)
                .collect();
        }
        (Value::List(slots), _) if *ty == Type::TreeNode => *value = without_nodes(slots, places),
        (Value::List(nodes), _) if *ty == Type::GraphNode => *value = contracted(nodes, within(nodes.len())),
        (Value::List(_), _) if matches!(ty, Type::Record(_)) => {
            if let Some(rest) = without_rows(value, ty, places) {
                *value = rest;
            }
        }
        (Value::List(items), _) => drop(items.drain(within(items.len()))),
        _ => {}
    }
}

/// A node that goes is replaced by its first descendant that stays, so a search tree remains one.
fn without_nodes(slots: &[Value], places: &Range<usize>) -> Value {
    let tree = Tree::new(slots);
    let nodes: Vec<usize> = (0..slots.len()).filter(|&slot| slots[slot] != Value::Null).collect();
    let mut stand_ins = vec![None; slots.len()];
    for (place, &node) in nodes.iter().enumerate().rev() {
        let heir = tree.children(node).into_iter().find_map(|child| stand_ins[child?]);
        stand_ins[node] = if places.contains(&place) { heir } else { Some(node) };
    }
    let stand_in = |node: Option<usize>| stand_ins[node?];
    level_order(stand_in(tree.root()), |node| (slots[node].clone(), tree.children(node).map(stand_in)))
}

/// A list closes its gaps, and the children of a tree's node go to its parent. An interval has no parts.
fn without_rows(value: &Value, ty: &Type, places: &Range<usize>) -> Option<Value> {
    let Type::Record(record @ (Record::RandomList | Record::NaryTree)) = ty else { return None };
    let mut rows = record.rows(value)?;
    let stays = |row: &usize| !places.contains(row);
    // Links lead to later rows, but for the random ones. `heirs` are those that take the place of a row.
    let mut heirs: Vec<Vec<usize>> = vec![Vec::new(); rows.len()];
    for (index, Row { links, .. }) in rows.iter_mut().enumerate().rev() {
        let random = (*record == Record::RandomList).then(|| links.pop().flatten().filter(stays));
        let below: Vec<usize> = links.iter().flatten().flat_map(|&row| std::mem::take(&mut heirs[row])).collect();
        *links = match random {
            Some(random) => vec![below.first().copied(), random],
            None if stays(&index) => below.iter().copied().map(Some).collect(),
            None => Vec::new(),
        };
        heirs[index] = if stays(&index) { vec![index] } else { below };
    }
    let Some(&root) = heirs.first()?.first() else { return Some(Value::List(Vec::new())) };
    rows.swap(0, root);
    rows.iter_mut().flat_map(|row| &mut row.links).filter(|link| **link == Some(root)).for_each(|link| *link = Some(0));
    record.written(&rows).ok()
}

/// A node that goes is merged into the nearest that stays, so the graph remains connected.
fn contracted(nodes: &[Value], places: Range<usize>) -> Value {
    let mut waiting: VecDeque<usize> = (0..nodes.len()).filter(|node| !places.contains(node)).collect();
    let (count, mut heirs) = (waiting.len(), vec![None; nodes.len()]);
    waiting.iter().enumerate().for_each(|(number, &node)| heirs[node] = Some(number));
    while let Some(node) = waiting.pop_front() {
        for next in neighbours(&nodes[node]) {
            if heirs[next].is_none() {
                heirs[next] = heirs[node];
                waiting.push_back(next);
            }
        }
    }
    let merged =
        edges(nodes).filter_map(|[one, other]| heirs[one].zip(heirs[other])).filter(|(one, other)| one != other);
    adjacency(count, merged.map(|(one, other)| [one.min(other), one.max(other)]).collect::<BTreeSet<_>>())
}

/// Each edge of a graph once, with nodes that count from 0.
pub fn edges(nodes: &[Value]) -> impl Iterator<Item = [usize; 2]> {
    let both_ways = nodes.iter().enumerate().flat_map(|(node, list)| neighbours(list).map(move |next| [node, next]));
    both_ways.filter(|[node, next]| node < next)
}

fn neighbours(list: &Value) -> impl Iterator<Item = usize> {
    list.items().iter().map(|next| next.measure() as usize - 1)
}
