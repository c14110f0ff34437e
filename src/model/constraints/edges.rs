//! The kinds of graph that a list of edges can be promised to be, and what keeps a list from being one.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

type Edge = [i64; 2];

/// None of them has an edge from a node to itself, or the same edge twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    /// Undirected: `[a, b]` and `[b, a]` are the same edge.
    Simple,
    /// Undirected, with a path between any two nodes.
    Connected,
    /// Connected, and without a cycle.
    Tree,
    /// `[a, b]` leads from a to b.
    Directed,
    /// Directed, and without a cycle.
    Dag,
}

impl Edges {
    /// Edges without which the others would be legal, in order, each with its fault.
    pub fn surplus(self, edges: &[Edge]) -> Vec<(usize, &'static str)> {
        let (mut seen, mut parts) = (HashSet::new(), Parts::default());
        let backwards = if self == Edges::Dag { back_edges(edges) } else { HashSet::new() };
        let is_directed = matches!(self, Edges::Directed | Edges::Dag);
        let fault = |(index, &[from, to]): (usize, &Edge)| match () {
            () if from == to => Some((index, "joins a node to itself")),
            () if !seen.insert(if is_directed { [from, to] } else { [from.min(to), from.max(to)] }) => {
                Some((index, "repeats an earlier edge"))
            }
            () if backwards.contains(&index) || (self == Edges::Tree && !parts.join([from, to])) => {
                Some((index, "closes a cycle"))
            }
            () => None,
        };
        edges.iter().enumerate().filter_map(fault).collect()
    }

    /// The edges that it takes to connect all the nodes, if they must be connected.
    pub fn missing(self, edges: &[Edge], nodes: RangeInclusive<i64>) -> impl Iterator<Item = Edge> + use<> {
        let (mut parts, must_connect) = (Parts::default(), matches!(self, Edges::Connected | Edges::Tree));
        edges.iter().filter(|_| must_connect).for_each(|&edge| _ = parts.join(edge));
        let steps = nodes.skip(1).take_while(move |_| must_connect).map(|node| [node - 1, node]);
        steps.filter(move |&edge| parts.join(edge))
    }
}

/// Union-find. A node without a parent stands for its part.
#[derive(Default)]
struct Parts(HashMap<i64, i64>);

impl Parts {
    /// Whether the ends were in different parts.
    fn join(&mut self, edge: Edge) -> bool {
        let [one, other] = edge.map(|node| self.root(node));
        one != other && self.0.insert(other, one).is_none()
    }

    fn root(&mut self, mut node: i64) -> i64 {
        while let Some(&parent) = self.0.get(&node) {
            let above = self.0.get(&parent).copied().unwrap_or(parent);
            self.0.insert(node, above);
            node = above;
        }
        node
    }
}

/// The edges that lead back into the path of a depth-first search. Every cycle has one.
fn back_edges(edges: &[Edge]) -> HashSet<usize> {
    let mut unused: HashMap<i64, Vec<usize>> = HashMap::new();
    edges.iter().enumerate().rev().for_each(|(index, edge)| unused.entry(edge[0]).or_default().push(index));
    let (mut backwards, mut on_path) = (HashSet::new(), HashSet::new());
    for &[start, _] in edges {
        let mut path = vec![start];
        while let Some(&node) = path.last() {
            on_path.insert(node);
            match unused.get_mut(&node).and_then(Vec::pop) {
                Some(index) if on_path.contains(&edges[index][1]) => _ = backwards.insert(index),
                Some(index) => path.push(edges[index][1]),
                None => _ = (on_path.remove(&node), path.pop()),
            }
        }
    }
    backwards
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_has_its_own_surplus() {
        let edges = [[0, 1], [1, 2], [0, 2], [2, 1], [3, 3], [0, 1]];
        let surplus = |kind: Edges| kind.surplus(&edges).into_iter().map(|(index, _)| index).collect::<Vec<_>>();
        assert_eq!(surplus(Edges::Directed), [4, 5]);
        assert_eq!(surplus(Edges::Dag), [3, 4, 5]);
        assert_eq!(surplus(Edges::Simple), [3, 4, 5]);
        assert_eq!(surplus(Edges::Tree), [2, 3, 4, 5]);
    }

    #[test]
    fn only_a_connected_kind_misses_edges() {
        let missing = |kind: Edges| kind.missing(&[[1, 3], [4, 3]], 1..=5).collect::<Vec<_>>();
        assert_eq!(missing(Edges::Connected), [[1, 2], [4, 5]]);
        assert!(missing(Edges::Simple).is_empty());
    }
}
