//! The pass that takes nodes out of a graph that is given as a count and a list of edges.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cuts::chunks;
use super::{Group, group, items_mut};
use crate::generate::Layout;
use crate::model::{Rows, Value};

/// Merges the two ends of some edges, so what was connected stays so, and a tree stays a tree.
pub fn merged<'a>(layout: Layout<'a>, input: &'a [Value]) -> Vec<Group<'a>> {
    let Layout::Params(params) = layout else { return Vec::new() };
    let mut groups = Vec::new();
    for (list, param) in params.iter().enumerate().filter(|(_, param)| param.constraints.rows.edges.is_some()) {
        let is_count = |&index: &usize| {
            input[index].as_int().is_some()
                && param.constraints.range_of_column(0).is_some_and(|nodes| nodes.max.mentions(index))
        };
        let count = (0..list).find(is_count);
        let merge = move |input: &mut [Value], places: Range<usize>| {
            let gone = merge_ends(&mut input[list], places);
            count.inspect(|&count| input[count] = Value::Int(input[count].measure() - gone));
        };
        groups.extend(chunks(input[list].length()).map(|places| group(input, [places], merge)));
    }
    groups
}

/// Returns how many nodes are gone. The higher ones move down into the gaps.
fn merge_ends(edges: &mut Value, places: Range<usize>) -> i64 {
    let mut heirs = BTreeMap::new();
    let last_heir = |heirs: &BTreeMap<i64, i64>, node: i64| {
        std::iter::successors(Some(node), |node| heirs.get(node).copied()).last().unwrap_or(node)
    };
    for ends in Rows::pairs(&edges.items()[places.clone()]) {
        let [one, other] = ends.map(|node| last_heir(&heirs, node));
        heirs.extend((one != other).then_some((one.max(other), one.min(other))));
    }
    let gone: Vec<i64> = heirs.keys().copied().collect();
    if let Value::List(rows) = edges {
        rows.drain(places);
    }
    for end in items_mut(edges).iter_mut().flat_map(|row| items_mut(row).iter_mut().take(2)) {
        let heir = last_heir(&heirs, end.measure());
        *end = Value::Int(heir - gone.partition_point(|&node| node < heir) as i64);
    }
    gone.len() as i64
}
