//! Lists, trees, graphs and other records, built and walked without recursion.
//!
//! The node types belong to the solution's crate. Shared ones are handled as [`Link`]s, so that
//! the walks are compiled once.

use std::any::Any;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use super::output::{Output, Wanted};
use super::write::Write;

pub type Shared<N> = Rc<RefCell<N>>;
pub type Link = Rc<dyn AnyNode>;

/// A node of a list that owns its tail.
pub trait BoxedNode: Sized {
    fn new(value: i32, next: Option<Box<Self>>) -> Self;
    fn value(&self) -> i32;
    fn next(&self) -> Option<&Self>;
}

/// A node behind `Rc<RefCell<_>>`. Its links are numbered: `next`; `left` and `right`; or the neighbours.
pub trait SharedNode: Sized + 'static {
    const SHAPE: Shape;
    fn new(value: i32) -> Self;
    fn value(&self) -> i32;
    fn field(&self, _index: usize) -> i32 {
        self.value()
    }
    fn link(&self, index: usize) -> Option<&Shared<Self>>;
    fn attach(&mut self, index: usize, node: Shared<Self>);
}

#[derive(Clone, Copy)]
pub enum Shape {
    List,
    Tree,
    Graph,
    /// Any other record. Without a number of links, they are a list.
    Table {
        fields: usize,
        links: Option<usize>,
    },
}

/// A [`SharedNode`] of whatever type.
pub trait AnyNode: Any {
    fn shape(&self) -> Shape;
    fn value(&self) -> i32;
    fn field(&self, index: usize) -> i32;
    fn link(&self, index: usize) -> Option<Link>;
    fn attach(&self, index: usize, node: Link);
    fn detach(&self);
}

impl<N: SharedNode> AnyNode for RefCell<N> {
    fn shape(&self) -> Shape {
        N::SHAPE
    }

    fn value(&self) -> i32 {
        self.borrow().value()
    }

    fn field(&self, index: usize) -> i32 {
        self.borrow().field(index)
    }

    fn link(&self, index: usize) -> Option<Link> {
        Some(self.borrow().link(index)?.clone())
    }

    fn attach(&self, index: usize, node: Link) {
        self.borrow_mut().attach(index, typed(node));
    }

    fn detach(&self) {
        if let Ok(mut node) = self.try_borrow_mut() {
            *node = N::new(node.value());
        }
    }
}

pub fn new<N: SharedNode>(value: i32) -> Link {
    Rc::new(RefCell::new(N::new(value)))
}

pub fn typed<N: SharedNode>(node: Link) -> Shared<N> {
    let Ok(node) = (node as Rc<dyn Any>).downcast() else { unreachable!("a structure has one type of node") };
    node
}

pub fn address(node: &Link) -> usize {
    Rc::as_ptr(node).addr()
}

/// The index of each node, by its address.
pub fn places(nodes: &[Link]) -> HashMap<usize, usize> {
    nodes.iter().map(address).zip(0..).collect()
}

/// The nodes of a list, the head first.
pub fn list(values: Vec<i32>, new: fn(i32) -> Link) -> Vec<Link> {
    let nodes: Vec<Link> = values.into_iter().map(new).collect();
    nodes.windows(2).for_each(|pair| pair[0].attach(0, pair[1].clone()));
    nodes
}

/// The nodes of a tree, in level order.
pub fn tree(slots: Vec<Option<i32>>, new: fn(i32) -> Link) -> Vec<Link> {
    let mut nodes: Vec<Link> = Vec::new();
    for (slot, value) in slots.into_iter().enumerate() {
        let Some(node) = value.map(new) else { continue };
        if let Some(child) = slot.checked_sub(1) {
            nodes[child / 2].attach(child % 2, node.clone());
        }
        nodes.push(node);
    }
    nodes
}

/// The nodes of a graph, node 1 first.
pub fn graph(neighbours: Vec<Vec<i32>>, new: fn(i32) -> Link) -> Vec<Link> {
    let nodes: Vec<Link> = (1..=neighbours.len() as i32).map(new).collect();
    for (node, values) in nodes.iter().zip(neighbours) {
        for (index, value) in values.into_iter().enumerate() {
            node.attach(index, nodes[value as usize - 1].clone());
        }
    }
    nodes
}

/// The nodes of a table, whose rows have a value and then the rows that they link to.
pub fn table(rows: Vec<Vec<Option<i32>>>, new: fn(i32) -> Link) -> Vec<Link> {
    let nodes: Vec<Link> = rows.iter().map(|row| new(row[0].unwrap_or_default())).collect();
    for (node, row) in nodes.iter().zip(rows) {
        for (index, link) in row[1..].iter().enumerate() {
            link.inspect(|&target| node.attach(index, nodes[target as usize].clone()));
        }
    }
    nodes
}

pub fn write(root: Link, output: &mut Output) {
    if let Wanted::NodeOf(own) | Wanted::IndexIn(own) = &output.wanted {
        return match own.get(&address(&root)).copied() {
            Some(index) if matches!(output.wanted, Wanted::IndexIn(_)) => output.scalar(&index),
            Some(_) => output.scalar(&root.value()),
            None => output.refuse("a node that is not in the input"),
        };
    }
    let (nodes, has_cycle) = reach(root.clone());
    if matches!(&output.wanted, Wanted::CopyOf(own) if nodes.iter().any(|node| own.contains_key(&address(node)))) {
        return output.refuse("a copy that shares a node with the input");
    }
    output.open(0);
    match root.shape() {
        Shape::List if has_cycle => output.refuse("a list with a cycle"),
        Shape::Tree if has_cycle => output.refuse("a tree with a cycle"),
        Shape::List => nodes.iter().for_each(|node| output.scalar(&node.value())),
        Shape::Tree => write_levels(root, output),
        Shape::Graph => write_neighbours(&nodes, output),
        Shape::Table { fields, links } => write_rows(&nodes, fields, links, output),
    }
    output.close(0);
}

/// Every node that `root` leads to, depth first, and whether one leads back to itself.
/// Subtrees may be shared without that, as they are in many right answers.
fn reach(root: Link) -> (Vec<Link>, bool) {
    let mut is_on_path = HashMap::from([(address(&root), true)]);
    let (mut nodes, mut path, mut has_cycle) = (vec![root.clone()], vec![(root, 0)], false);
    while let Some((node, index)) = path.pop() {
        let link = node.link(index);
        // A tree's right child may follow an empty left one.
        let fixed = if let Shape::Table { links: Some(count), .. } = node.shape() { count } else { 1 };
        if link.is_none() && index >= fixed {
            is_on_path.insert(address(&node), false);
            continue;
        }
        path.push((node, index + 1));
        let Some(link) = link else { continue };
        if let Some(on_path) = is_on_path.get(&address(&link)) {
            has_cycle |= on_path;
        } else {
            is_on_path.insert(address(&link), true);
            nodes.push(link.clone());
            path.push((link, 0));
        }
    }
    (nodes, has_cycle)
}

fn write_levels(root: Link, output: &mut Output) {
    let (mut slots, mut nodes_left) = (VecDeque::from([Some(root)]), 1);
    while nodes_left > 0 {
        let Some(node) = slots.pop_front().flatten() else {
            output.null();
            continue;
        };
        output.scalar(&node.value());
        let children = [node.link(0), node.link(1)];
        nodes_left = nodes_left + children.iter().flatten().count() - 1;
        slots.extend(children);
    }
}

fn write_rows(nodes: &[Link], fields: usize, links: Option<usize>, output: &mut Output) {
    let rows = places(nodes);
    for node in nodes {
        output.open(0);
        (0..fields).for_each(|field| output.scalar(&node.field(field)));
        let count = links.unwrap_or_else(|| (0..).map_while(|index| node.link(index)).count());
        for index in 0..count {
            node.link(index).map(|target| rows[&address(&target)]).write(output);
        }
        output.close(0);
    }
}

fn write_neighbours(nodes: &[Link], output: &mut Output) {
    if nodes[0].value() != 1 {
        return output.refuse("a node of the graph other than node 1");
    }
    let values: HashSet<i32> = nodes.iter().map(|node| node.value()).collect();
    if values.len() < nodes.len() {
        return output.refuse("a graph in which two nodes have the same value");
    }
    if !(1..=nodes.len() as i32).all(|value| values.contains(&value)) {
        return output.refuse("a graph whose nodes are not numbered from 1 without a gap");
    }
    let mut by_value = nodes.to_vec();
    by_value.sort_by_key(|node| node.value());
    for node in by_value {
        output.open(0);
        (0..).map_while(|index| node.link(index)).for_each(|neighbour| output.scalar(&neighbour.value()));
        output.close(0);
    }
}
