//! What all the values of one input have in common.

use super::patterns::{Form, Probe};
use crate::model::Random;

/// However much the constraints allow, no value gets more numbers or characters than this.
pub const MAX_ELEMENTS: usize = 1_000_000;

pub struct Style {
    pub random: Random,
    pub kind: Kind,
    pub length: usize,
    /// Whether lengths come as near to `length` as is legal, or roam from their least to that much more.
    pub full: bool,
    /// Which of the worst shapes to take; without one, shapes are drawn.
    pub worst: Option<usize>,
    pub max_size: usize,
    /// Counts the draws of its kind, so that they can take a few choices in turn and miss none.
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Plain,
    /// A few items with middling values, among which greedy choices and small tables go wrong.
    Dense,
    /// Sequences that differ, but look equal to a weak hash.
    Twins,
    /// Made with a number or a text that a solution may treat specially.
    Around(Form),
    /// A regular shape, at one part in so many of the largest size.
    Hard(Probe, usize),
}

impl Style {
    /// Lists of shapes begin with those that are worst for slow solutions, in this order: scattered,
    /// ascending, descending, all the greatest, all the same but the last, and from a few values.
    pub fn choose<T: Copy>(&mut self, shapes: &[T]) -> T {
        match self.worst {
            Some(index) => shapes[index % shapes.len()],
            None => *self.random.pick(shapes),
        }
    }

    /// The style in which two draws are least likely to be equal.
    pub fn scattered(self) -> Style {
        Style { full: false, worst: Some(0), ..self }
    }
}
