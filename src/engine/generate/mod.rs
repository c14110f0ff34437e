//! Seeded inputs from a kata's constraints, and the shrinking of those that fail. No I/O.
//!
//! A [`Draw`] fixes a style for one input. A `Generator` then makes its values in order, from one
//! pool and with a memory of what it has made, so that they have something to do with each other.

mod atoms;
mod domain;
mod edit;
mod fit;
mod generator;
mod layout;
mod lengths;
mod narrow;
mod patterns;
mod repair;
mod scale;
mod schedule;
mod shrink;
mod style;
#[cfg(test)]
mod tests;
mod types;

pub use edit::{edit, every_input};
pub use schedule::{Draw, schedule};
pub use shrink::shrink;

use crate::model::{Kata, Value};
use generator::Generator;
use layout::{Layout, items_mut};
use style::MAX_ELEMENTS;

/// Earlier values can leave no room for a later one, as an empty list does for an index into it.
const TRIES: u32 = 40;
const VARIATIONS: usize = 8;
/// How many numbers, characters and lists the inputs of one batch may hold, if each is the least that is legal.
const BATCH_WEIGHT: usize = 5_000_000;

/// Which values are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    /// What is drawn: the values for the rules program's `build`, or the input where there is none.
    Raw,
    /// The signature's own input.
    Input,
}

/// Values that keep every constraint, or the constraint that nothing was found to keep.
/// Later attempts stray ever further from the size and shape of the first.
pub fn draw(kata: &Kata, space: Space, draw: &Draw, seed: u64, attempt: u32) -> Result<Vec<Value>, String> {
    let layout = Layout::of(kata, space);
    if let Some(name) = layout.oversized() {
        return Err(format!("the smallest `{name}` that is not empty has more than {MAX_ELEMENTS} elements"));
    }
    let mut reason = String::new();
    for retry in 0..TRIES {
        let input = Generator::new(draw.style(kata, seed, attempt, retry)).input(layout);
        match layout.violation(&input) {
            None => return Ok(input),
            Some(violation) => reason = violation.reason,
        }
    }
    Err(format!("no input was found that meets the constraints: {reason}"))
}

/// As many of `count` inputs as fit in memory together. It is fewer only where even the least input is large.
pub fn affordable(kata: &Kata, count: usize) -> usize {
    let layout = Layout::of(kata, Space::Raw);
    if layout.oversized().is_some() {
        return count.min(1);
    }
    let least = Generator::new(Draw::LEAST.style(kata, 0, 0, 0)).input(layout);
    count.min((BATCH_WEIGHT / Value::size_of(&least).0.max(1)).max(1))
}

/// The input with each of eight values of one parameter, or with as many as are legal.
pub fn vary(kata: &Kata, input: &[Value], param: usize, seed: u64) -> Vec<Vec<Value>> {
    let mut variations: Vec<Vec<Value>> = Vec::new();
    for index in 0..25 * VARIATIONS {
        let mut generator = Generator::new(Draw::large(index).style(kata, seed, 0, 0).scattered());
        let mut varied = input.to_vec();
        varied[param] = generator.argument(kata.signature.params(), &input[..param]);
        if !variations.contains(&varied) && kata.signature.violation(&varied).is_none() {
            variations.push(varied);
        }
        if variations.len() == VARIATIONS {
            break;
        }
    }
    variations
}
