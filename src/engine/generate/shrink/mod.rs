//! Reduces a failing input to a small one that still fails, within its constraints.
//!
//! Passes propose groups of edits, the boldest first. Whatever an edit puts out of bounds is made to fit,
//! and a candidate that is still illegal is dropped. Rounds go on until nothing helps or the budget is spent.

mod cuts;
mod lowering;
mod nodes;
mod orders;
pub(super) mod removal;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Layout, Space, items_mut};
use crate::model::{Kata, Value};

/// A candidate costs one step, and one more for each so many of its elements.
const ELEMENTS_PER_STEP: usize = 2000;
/// Batches start small, since all that follows a failing candidate is wasted.
const BATCH_STEPS: std::ops::RangeInclusive<usize> = 6..=96;

/// Edited copies of an input, made one by one as they are needed. After one is taken, its group is tried anew.
type Group<'a> = Box<dyn Iterator<Item = Vec<Value>> + 'a>;
type Pass = for<'a> fn(Layout<'a>, &'a [Value]) -> Vec<Group<'a>>;
/// Runs a batch of candidates, and gives the index of the first that fails as the original did.
pub type FirstFailing<'a> = dyn FnMut(&[Vec<Value>]) -> Option<usize> + 'a;

/// `budget` is the most candidates that are tried; large ones count as several.
pub fn shrink(
    kata: &Kata,
    space: Space,
    failing: Vec<Value>,
    budget: usize,
    first_failing: &mut FirstFailing,
) -> Vec<Value> {
    let mut search = Search {
        layout: Layout::of(kata, space),
        budget,
        tried: HashSet::from([fingerprint(&failing)]),
        first_failing,
    };
    let passes: [Pass; 6] =
        [nodes::merged, cuts::cuts, lowering::together, cuts::shared_items, lowering::one_by_one, orders::plainer];
    let mut smallest = failing;
    loop {
        let mut has_shrunk = false;
        for pass in passes {
            let mut group = 0;
            while let Some((taken, smaller)) = search.next_failing(pass, &smallest, group) {
                // After a big cut, the bold edits are worth trying again.
                let is_big = 10 * Value::size_of(&smaller).0 < 9 * Value::size_of(&smallest).0;
                (group, smallest, has_shrunk) = (if is_big { 0 } else { taken }, smaller, true);
            }
        }
        if !has_shrunk {
            return smallest;
        }
    }
}

struct Search<'a, 'f> {
    layout: Layout<'a>,
    budget: usize,
    tried: HashSet<u64>,
    first_failing: &'a mut FirstFailing<'f>,
}

impl Search<'_, '_> {
    /// The first candidate that fails, from this group of the pass on, with the number of its group.
    fn next_failing(&mut self, pass: Pass, input: &[Value], first_group: usize) -> Option<(usize, Vec<Value>)> {
        let groups = pass(self.layout, input).into_iter().enumerate().skip(first_group);
        let mut candidates = groups.flat_map(|(number, group)| group.map(move |candidate| (number, candidate)));
        let mut batch_steps = *BATCH_STEPS.start();
        loop {
            let (mut batch, mut labels, mut steps) = (Vec::new(), Vec::new(), 0);
            while steps < batch_steps && self.budget > 0 {
                let Some((group, mut candidate)) = candidates.next() else { break };
                let (weight, _) = Value::size_of(&candidate);
                self.layout.fit(&mut candidate);
                // A repair that puts back what was cut leads in circles.
                let has_grown = Value::size_of(&candidate).0 > weight;
                let extra = weight / ELEMENTS_PER_STEP;
                let print = fingerprint(&candidate);
                if !has_grown && self.tried.insert(print) && self.layout.violation(&candidate).is_none() {
                    steps += 1 + extra;
                    self.budget = self.budget.saturating_sub(1 + extra);
                    batch.push(candidate);
                    labels.push((group, print));
                } else {
                    self.budget = self.budget.saturating_sub(extra / 4);
                }
            }
            if batch.is_empty() {
                return None;
            }
            if let Some(index) = (self.first_failing)(&batch) {
                // Nothing is known of those that came after it.
                for (_, print) in &labels[index + 1..] {
                    self.tried.remove(print);
                }
                return Some((labels[index].0, batch.swap_remove(index)));
            }
            batch_steps = (2 * batch_steps).min(*BATCH_STEPS.end());
        }
    }
}

/// A group of one edit for each of `choices`.
fn group<'a, T>(
    input: &'a [Value],
    choices: impl IntoIterator<Item = T, IntoIter: 'a>,
    edit: impl Fn(&mut [Value], T) + 'a,
) -> Group<'a> {
    Box::new(choices.into_iter().map(move |choice| {
        let mut candidate = input.to_vec();
        edit(&mut candidate, choice);
        candidate
    }))
}

fn fingerprint(input: &[Value]) -> u64 {
    fn feed(values: &[Value], hasher: &mut DefaultHasher) {
        hasher.write_usize(values.len());
        for value in values {
            match value {
                Value::Int(number) => hasher.write_i64(*number),
                Value::Str(text) => text.hash(hasher),
                Value::List(items) => feed(items, hasher),
                Value::Maze(maze) => (maze.width(), maze.height()).hash(hasher),
                Value::Null => hasher.write_u8(0),
                Value::Bool(_) | Value::Float(_) | Value::Directions(_) => value.to_string().hash(hasher),
            }
        }
    }
    let mut hasher = DefaultHasher::new();
    feed(input, &mut hasher);
    hasher.finish()
}
