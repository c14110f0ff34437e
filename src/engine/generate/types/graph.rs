//! Graphs, as adjacency lists and as lists of edges.

use crate::generate::domain::Span;
use crate::generate::generator::Generator;
use crate::generate::lengths::Lengths;
use crate::generate::style::MAX_ELEMENTS;
use crate::model::Value;

#[derive(Clone, Copy)]
enum Shape {
    /// A tree and some edges more.
    Sparse,
    Path,
    /// Each node is joined to as many of those just before it as there is room for.
    Dense,
    Star,
    Ring,
    Tree,
}

impl Generator {
    /// A connected graph without loops or repeated edges.
    pub fn graph(&mut self, lengths: Lengths) -> Value {
        // Each node brings a list, and a few neighbours in it.
        let lengths = Lengths { max: lengths.max.min(self.room / 8).max(lengths.min), ..lengths };
        let count = self.length(lengths, if self.style.full { self.style.length } else { self.side() });
        let mut edges = self.connected_edges(count, self.room / 4);
        edges.iter_mut().for_each(|edge| edge.sort_unstable());
        edges.sort_unstable();
        edges.dedup();
        if self.style.random.one_in(2) {
            self.style.random.shuffle(&mut edges);
        }
        adjacency(count, edges)
    }

    /// At most so many pairs of nodes. They begin connected and without a directed cycle, but may not stay so.
    pub fn edge_list(&mut self, nodes: Span, most: usize) -> Vec<Vec<i64>> {
        let most = if self.style.full { most } else { most.min(4 * self.style.length + 4) };
        let count = nodes.count().min(most + 1).min(MAX_ELEMENTS);
        let mut edges = self.connected_edges(count, most);
        let random = &mut self.style.random;
        let changes = if self.style.full { 0 } else { *random.pick(&[0, 0, 1, 1, 2, 3]) };
        for _ in 0..changes.min(edges.len()) {
            let (edge, stray) = (random.below(edges.len()), [random.below(count), random.below(count)]);
            match random.below(4) {
                0 => edges[edge].reverse(),
                1 => drop(edges.remove(edge)),
                2 => edges[edge] = stray,
                _ => edges.push(stray),
            }
        }
        match random.below(if self.style.full { 2 } else { 4 }) {
            0 => edges.iter_mut().for_each(|edge| edge.reverse()),
            2 => edges.iter_mut().for_each(|edge| random.shuffle(edge)),
            _ => {}
        }
        if !self.style.full && random.one_in(2) {
            random.shuffle(&mut edges);
        }
        edges.into_iter().take(most).map(|edge| edge.map(|node| nodes.low + node as i64).to_vec()).collect()
    }

    fn connected_edges(&mut self, count: usize, most: usize) -> Vec<[usize; 2]> {
        use Shape::*;
        let shape = self.style.choose(&[Sparse, Path, Dense, Star, Ring, Tree, Tree, Sparse]);
        let random = &mut self.style.random;
        let mut edges = Vec::new();
        for node in 1..count {
            match shape {
                Path | Ring => edges.push([node - 1, node]),
                Star => edges.push([0, node]),
                Dense => {
                    edges.extend((node.saturating_sub((most / count).max(1))..node).map(|earlier| [earlier, node]))
                }
                Tree | Sparse => {
                    let [parent, other] = [random.below(node), random.below(node)];
                    edges.push([parent, node]);
                    edges.extend(
                        (matches!(shape, Sparse) && parent != other && random.one_in(2)).then_some([other, node]),
                    );
                }
            }
        }
        if matches!(shape, Ring) && count > 2 {
            edges.push([count - 1, 0]);
        }
        let mut names: Vec<usize> = (0..count).collect();
        if !self.style.full && !random.one_in(3) {
            random.shuffle(&mut names);
        }
        edges.into_iter().map(|edge| edge.map(|node| names[node])).collect()
    }
}

/// Lists each edge at both of its ends. Nodes count from 0 in `edges`, and from 1 in the value.
pub fn adjacency(count: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Value {
    let mut neighbours = vec![Vec::new(); count];
    for [one, other] in edges {
        neighbours[one].push(Value::Int(other as i64 + 1));
        neighbours[other].push(Value::Int(one as i64 + 1));
    }
    Value::List(neighbours.into_iter().map(Value::List).collect())
}
