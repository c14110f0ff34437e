//! Binary trees: their shapes, and trees made from other trees.

use std::collections::VecDeque;
use std::iter;

use crate::generate::generator::Generator;
use crate::generate::style::Kind;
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
        let is_aimed = matches!(self.style.kind, Kind::Twins | Kind::Around(_));
        let earlier =
            self.memory.tree.clone().filter(|_| !self.style.full && (is_aimed || !self.style.random.one_in(3)))?;
        let (slots, tree) = (earlier.items(), Tree::new(earlier.items()));
        let nodes = Some(tree.in_order()).filter(|nodes| !nodes.is_empty())?;
        let span = self.domain(param).span();
        let (number, random) = (self.code(span), &mut self.style.random);
        let root = if random.one_in(if is_aimed { 6 } else { 3 }) { *random.pick(&nodes) } else { 0 };
        let mut edited = Edited {
            numbers: slots.iter().map(Value::measure).collect(),
            children: (0..slots.len()).map(|node| tree.children(node)).collect(),
        };
        let parents: Vec<usize> = nodes.iter().copied().filter(|&node| tree.children(node) != [None; 2]).collect();
        let node = *random.pick(if is_aimed && !parents.is_empty() { &parents } else { &nodes });
        let changes: &[Change] = if is_aimed { &Change::SUBTLE } else { &Change::ANY };
        let change = if is_aimed { changes[self.style.turn % changes.len()] } else { *random.pick(changes) };
        edited.change(change, if change == Change::LastDigit { root } else { node }, number, random.below(2));
        let echo = level_order(Some(root), |node| (Value::Int(edited.numbers[node]), edited.children[node]));
        let is_legal = *param.value_type() == Type::TreeNode
            && param.constraints.check(&Type::TreeNode, &echo, &self.measures).is_ok();
        is_legal.then_some(echo)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    None,
    Number,
    Mirror,
    SwapChildren,
    DropChild,
    /// A child gives way to one of its own children.
    SkipChild,
    /// The same numbers in preorder: a child moves below its left sibling, or to the other side.
    KeepPreorder,
    /// The same numbers in inorder.
    Rotate,
    /// As text, the number still ends the same.
    LastDigit,
    /// As text, a node and its child still read the same: 12 and 3 become 1 and 23.
    MoveDigit,
}

impl Change {
    const ANY: [Change; 9] = {
        use Change::*;
        [None, None, None, Number, Mirror, SwapChildren, DropChild, DropChild, SkipChild]
    };
    /// Those that a tree written as text may not show.
    const SUBTLE: [Change; 7] = {
        use Change::*;
        [KeepPreorder, MoveDigit, SkipChild, KeepPreorder, LastDigit, Rotate, SwapChildren]
    };
}

/// A tree whose links can be changed. Nodes are the level-order slots of the original.
struct Edited {
    numbers: Vec<i64>,
    children: Vec<[Option<usize>; 2]>,
}

impl Edited {
    fn change(&mut self, change: Change, node: usize, number: i64, side: usize) {
        let [left, right] = self.children[node];
        let side = if self.children[node][side].is_some() { side } else { 1 - side };
        match (change, self.children[node][side]) {
            (Change::Number, _) => self.numbers[node] = number,
            (Change::LastDigit, _) => self.numbers[node] = self.numbers[node].abs() % 10,
            (Change::Mirror, _) => self.children.iter_mut().for_each(|children| children.reverse()),
            (Change::DropChild, _) => self.children[node][side] = None,
            (Change::SkipChild, Some(child)) => {
                self.children[node][side] = self.children[child][side].or(self.children[child][1 - side])
            }
            (Change::KeepPreorder, _) if left.is_some() && right.is_some() => {
                let last = iter::successors(left, |&node| self.children[node][1].or(self.children[node][0])).last();
                self.children[last.unwrap_or(node)][side] = self.children[node][1].take();
            }
            (Change::SwapChildren | Change::KeepPreorder, _) => self.children[node].reverse(),
            (Change::Rotate, Some(child)) => {
                // The two change numbers, so that the link from above stays.
                self.numbers.swap(node, child);
                let (outer, inner, other) =
                    (self.children[child][side], self.children[child][1 - side], self.children[node][1 - side]);
                (self.children[node][side], self.children[node][1 - side]) = (outer, Some(child));
                (self.children[child][side], self.children[child][1 - side]) = (inner, other);
            }
            (Change::MoveDigit, _) => {
                let child = left.or(right).unwrap_or(node);
                let moved = format!("{}{}", self.numbers[node] % 10, self.numbers[child]).parse();
                (self.numbers[child], self.numbers[node]) = (moved.unwrap_or(number), self.numbers[node] / 10);
            }
            _ => {}
        }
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
