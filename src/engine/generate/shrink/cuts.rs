//! The passes that make an input shorter.

use std::ops::Range;
use std::rc::Rc;

use super::removal::{Axis, edges, remove};
use super::{Group, group, items_mut};
use crate::generate::Layout;
use crate::generate::generator::is_scalar;
use crate::generate::types::graph::adjacency;
use crate::generate::types::tree::level_order;
use crate::model::{Record, Role, Tree, Type, Value};

/// Finer cuts, and the inner parts of more values, wait until the coarse cuts have left fewer.
const MOST_CHUNKS: usize = 64;
const MOST_PARTS: usize = 200;
const FEW: usize = 32;

/// A value, at any depth of the input, that has a length.
#[derive(Clone)]
struct Part<'a> {
    path: Vec<usize>,
    ty: &'a Type,
    value: &'a Value,
}

/// Parts that lose the same places at once, and integers that go down by as many.
#[derive(Default)]
struct Cut<'a> {
    parts: Vec<(Part<'a>, Axis)>,
    counters: Vec<usize>,
}

pub fn cuts<'a>(layout: Layout<'a>, input: &'a [Value]) -> Vec<Group<'a>> {
    let mut groups = Vec::new();
    if let Layout::Calls(..) = layout {
        let without = |input: &mut [Value], calls: Range<usize>| {
            input
                .iter_mut()
                .for_each(|list| remove(list, &Type::ListNode, Axis::Along, &(calls.start + 1..calls.end + 1)));
        };
        groups.extend(chunks(input[0].length() - 1).map(|calls| group(input, [calls], without)));
    }
    let parts = parts(layout, input);
    for cut in in_step(layout, input, &parts).into_iter().chain(parts.iter().flat_map(Cut::each_way)) {
        let cut = Rc::new(cut);
        let longest = cut.parts.iter().map(|(part, axis)| axis.extent(part.value)).max().unwrap_or(0);
        for places in chunks(longest) {
            let cut = Rc::clone(&cut);
            groups.push(group(input, [places], move |input, places| cut.apply(input, &places)));
        }
    }
    groups.extend(parts.into_iter().filter_map(|part| finer_cuts(input, part)));
    groups
}

/// Takes one item out of every argument that holds it, as from two anagrams or two walks of a tree.
pub fn shared_items<'a>(layout: Layout<'a>, input: &'a [Value]) -> Vec<Group<'a>> {
    let items = |part: &Part| Vec::from_iter(part.value.parts().into_iter().filter(|item| *item != Value::Null));
    let mut parts = parts(layout, input);
    parts.retain(|part| *part.ty != Type::GraphNode && part.ty.element().is_none_or(is_scalar));
    let firsts = parts.first().filter(|_| parts.len() > 1).map(items).unwrap_or_default();
    let parts = Rc::new(parts);
    let without = |item: Value| {
        let parts = Rc::clone(&parts);
        group(input, [item], move |input, item| {
            for part in parts.iter() {
                if let Some(place) = items(part).iter().position(|other| *other == item) {
                    remove(part.within(input), part.ty, Axis::Along, &(place..place + 1));
                }
            }
        })
    };
    firsts.into_iter().take(MOST_CHUNKS).map(without).collect()
}

/// Everything, then halves, quarters and so on, each from the end.
pub fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    let coarse = sizes.take_while(move |&size| size > 0 && length / size <= MOST_CHUNKS);
    coarse.flat_map(move |size| {
        // In a short value, pairs such as brackets are tried at every offset.
        let step = if size == 2 && length <= FEW { 1 } else { size };
        (1..=length).rev().step_by(step).map(move |end| end.saturating_sub(size)..end)
    })
}

/// The outermost first.
fn parts<'a>(layout: Layout<'a>, input: &'a [Value]) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for (call, params) in layout.param_lists(input).into_iter().enumerate().take(MOST_PARTS) {
        let (start, values) = match layout {
            Layout::Params(_) => (vec![], input),
            Layout::Calls(..) => (vec![1, call], input[1].items()[call].items()),
        };
        let part =
            |(index, value)| Part { path: [&start[..], &[index]].concat(), ty: params[index].value_type(), value };
        parts.extend(
            values.iter().enumerate().filter(|(index, _)| params[*index].constraints.cell_of.is_none()).map(part),
        );
    }
    parts.retain(|part| !is_scalar(part.ty) && *part.ty != Type::Directions);
    let mut next = 0;
    while let Some(Part { path, ty, value }) = parts.get(next).cloned() {
        if let Some(ty) = ty.element().filter(|ty| !is_scalar(ty)) {
            let items = value.items().iter().enumerate().take(MOST_PARTS.saturating_sub(parts.len()));
            parts.extend(items.map(|(index, value)| Part { path: [&path[..], &[index]].concat(), ty, value }));
        }
        next += 1;
    }
    parts
}

/// The cuts that keep equal lengths equal, and those that keep strings alike.
fn in_step<'a>(layout: Layout<'a>, input: &[Value], parts: &[Part<'a>]) -> Vec<Cut<'a>> {
    let mut cuts = Vec::new();
    if let Layout::Params(params) = layout {
        let arguments = parts.iter().filter(|part| part.path.len() == 1);
        let sides: Vec<(Part, Axis)> = arguments.flat_map(Cut::each_way).flat_map(|cut| cut.parts).collect();
        let mut lengths: Vec<usize> = sides.iter().map(|(part, axis)| axis.extent(part.value)).collect();
        lengths.sort_unstable();
        lengths.dedup();
        for length in lengths.into_iter().rev() {
            let parts: Vec<_> =
                sides.iter().filter(|(part, axis)| axis.extent(part.value) == length).cloned().collect();
            let counts =
                |index: &usize| params[*index].role == Role::Plain && input[*index] == Value::Int(length as i64);
            let counters: Vec<usize> = (0..input.len()).filter(counts).collect();
            cuts.extend((parts.len() + counters.len() > 1).then_some(Cut { parts, counters }));
        }
        // A position in a list, such as where its cycle starts, moves with what is cut before it.
        for part in sides.into_iter().filter(|(_, axis)| *axis == Axis::Along) {
            let points = |index: &usize| {
                input[*index].as_int().is_some_and(|place| (1..part.0.value.measure()).contains(&place))
            };
            let counters: Vec<usize> = (0..input.len()).filter(points).collect();
            cuts.extend((!counters.is_empty()).then(|| Cut { parts: vec![part], counters }));
        }
    }
    let strings: Vec<_> =
        parts.iter().filter(|part| *part.ty == Type::String).map(|part| (part.clone(), Axis::Along)).collect();
    cuts.extend((strings.len() > 1).then(|| Cut { parts: strings, ..Cut::default() }));
    cuts
}

/// Any one subtree by itself, any edges of a graph, any random pointers, or any row of a square with any column.
fn finer_cuts<'a>(input: &'a [Value], part: Part<'a>) -> Option<Group<'a>> {
    let (items, length) = (part.value.items(), part.value.length());
    match part.ty {
        Type::TreeNode => {
            let tree = Tree::new(items);
            let roots = (1..items.len()).filter(|&slot| items[slot] != Value::Null).take(FEW);
            Some(group(input, roots, move |input, root| {
                *part.within(input) = level_order(Some(root), |node| (items[node].clone(), tree.children(node)));
            }))
        }
        Type::GraphNode => Some(group(input, chunks(edges(items).count()), move |input, places| {
            let kept = edges(items).enumerate().filter(|(place, _)| !places.contains(place));
            *part.within(input) = adjacency(length, kept.map(|(_, edge)| edge));
        })),
        Type::Record(Record::RandomList) => Some(group(input, chunks(length), move |input, places| {
            items_mut(part.within(input))[places].iter_mut().for_each(|node| items_mut(node)[1] = Value::Null);
        })),
        _ if length <= 8 && Axis::Across.extent(part.value) == length => {
            Some(group(input, 0..length * length, move |input, cell| {
                for (axis, place) in [(Axis::Along, cell / length), (Axis::Across, cell % length)] {
                    remove(part.within(input), part.ty, axis, &(place..place + 1));
                }
            }))
        }
        _ => None,
    }
}

impl Part<'_> {
    /// This part of a copy of the input.
    fn within<'v>(&self, input: &'v mut [Value]) -> &'v mut Value {
        self.path[1..].iter().fold(&mut input[self.path[0]], |value, &index| &mut items_mut(value)[index])
    }
}

impl<'a> Cut<'a> {
    fn each_way(part: &Part<'a>) -> impl Iterator<Item = Cut<'a>> + use<'a> {
        let has_columns = *part.ty == Type::Maze || part.ty.element().is_some_and(|item| !is_scalar(item));
        let (axes, part) = ([Axis::Along].into_iter().chain(has_columns.then_some(Axis::Across)), part.clone());
        axes.map(move |axis| Cut { parts: vec![(part.clone(), axis)], ..Cut::default() })
    }

    fn apply(&self, input: &mut [Value], places: &Range<usize>) {
        self.parts.iter().for_each(|(part, axis)| remove(part.within(input), part.ty, *axis, places));
        for &counter in &self.counters {
            let count = input[counter].measure();
            input[counter] = Value::Int(count - (count.min(places.end as i64) - places.start as i64).max(0));
        }
    }
}
