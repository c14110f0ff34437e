//! Binary trees: their shapes, and trees made from other trees.

use std::collections::VecDeque;

use super::generator::Generator;
use crate::model::{Param, Tree, Type, Value};

#[derive(Clone, Copy)]
enum Shape {
    Random,
    LeansRight,
    LeansLeft,
    Complete,
    Zigzag,
    Balanced,
    /// A path that turns at random.
    Winding,
}

impl Generator {
    /// A tree that holds these numbers from left to right, so sorted ones give a search tree.
    pub fn tree(&mut self, in_order: &[i64]) -> Value {
        use Shape::*;
        let shape = self.style.choose(&[
            Random, LeansRight, LeansLeft, Complete, Zigzag, Balanced, Winding, Random, Random, Random, Random,
        ]);
        let random = &mut self.style.random;
        let root = Some(in_order).filter(|numbers| !numbers.is_empty());
        let tree = level_order(root, |numbers| {
            let last = numbers.len() - 1;
            let on_the_left = match shape {
                Random => random.below(last + 1),
                LeansRight => 0,
                LeansLeft => last,
                Complete => {
                    // Half of the last row lies on the left, and is filled first.
                    let half_row: usize = 1 << numbers.len().ilog2() >> 1;
                    (numbers.len() - half_row).min((2 * half_row).saturating_sub(1))
                }
                Zigzag => last % 2 * last,
                Balanced => (last + random.below(2)) / 2,
                Winding => random.below(2) * last,
            };
            let sides = [&numbers[..on_the_left], &numbers[on_the_left + 1..]];
            (Value::Int(numbers[on_the_left]), sides.map(|side| Some(side).filter(|side| !side.is_empty())))
        });
        self.memory.tree = Some(tree.clone());
        tree
    }

    /// Often the last tree or a subtree of it, perhaps with one small change.
    pub fn echo_tree(&mut self, param: &Param) -> Option<Value> {
        let earlier = self.memory.tree.clone().filter(|_| !self.style.full && !self.style.random.one_in(3))?;
        let (slots, tree) = (earlier.items(), Tree::new(earlier.items()));
        let nodes = Some(tree.in_order()).filter(|nodes| !nodes.is_empty())?;
        let span = self.domain(param).span();
        let (number, random) = (self.code(span), &mut self.style.random);
        let root = if random.one_in(3) { *random.pick(&nodes) } else { 0 };
        let (changed, change) = (*random.pick(&nodes), random.below(8));
        let echo = level_order(Some(root), |node| {
            let [left, right] = tree.children(node);
            match change {
                0 if node == changed => (Value::Int(number), [left, right]),
                1 if node == changed => (slots[node].clone(), [right, left]),
                2 if node == changed => (slots[node].clone(), [left, None]),
                3 if node == changed => (slots[node].clone(), [None, right]),
                4 => (slots[node].clone(), [right, left]),
                _ => (slots[node].clone(), [left, right]),
            }
        });
        let is_legal = param.ty == Type::TreeNode && param.constraints.check(&param.ty, &echo, &self.measures).is_ok();
        is_legal.then_some(echo)
    }
}

/// Writes out a tree, given the value and the children of each node.
pub fn level_order<Node>(root: Option<Node>, mut open: impl FnMut(Node) -> (Value, [Option<Node>; 2])) -> Value {
    let (mut slots, mut waiting) = (Vec::new(), VecDeque::from([root]));
    while let Some(slot) = waiting.pop_front() {
        slots.push(slot.map_or(Value::Null, |node| {
            let (value, children) = open(node);
            waiting.extend(children);
            value
        }));
    }
    while slots.pop_if(|slot| *slot == Value::Null).is_some() {}
    Value::List(slots)
}
