//! Seeded inputs from a kata's constraints, and the shrinking of those that fail. No I/O.
//!
//! A [`Draw`] fixes a style for one input. A `Generator` then makes its values in order, from one
//! palette and with a memory of what it has made, so that they have something to do with each other.

mod calls;
mod domain;
mod echo;
mod generator;
mod graph;
mod memory;
mod palette;
mod pattern;
mod schedule;
mod shrink;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use schedule::{Draw, schedule};
pub use shrink::shrink;

use crate::model::{Bound, Bounds, Class, Kata, Param, Signature, Value, Violation, check_params};
use generator::Generator;
use schedule::MAX_ELEMENTS;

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

/// Values of [`Space::Raw`] that keep every constraint, or the constraint that nothing was found to keep.
/// Later attempts stray ever further from the size and shape of the first.
pub fn draw(kata: &Kata, draw: Draw, seed: u64, attempt: u32) -> Result<Vec<Value>, String> {
    let layout = Layout::of(kata, Space::Raw);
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

/// What the values of a space are made of.
#[derive(Clone, Copy)]
enum Layout<'a> {
    Params(&'a [Param]),
    Calls(&'a Signature, &'a Class),
}

impl<'a> Layout<'a> {
    fn of(kata: &'a Kata, space: Space) -> Layout<'a> {
        match &kata.signature {
            _ if space == Space::Raw && !kata.generation.raw.is_empty() => Layout::Params(&kata.generation.raw),
            signature @ Signature::Class(class) => Layout::Calls(signature, class),
            signature => Layout::Params(signature.params()),
        }
    }

    /// What the constraints force past the limit on elements. Drawing it would take long, and fail every time.
    fn oversized(self) -> Option<&'a str> {
        let least = |bounds: &Option<Bounds>| match bounds.as_ref().map(|bounds| &bounds.min) {
            Some(&Bound::Int(least)) => least.max(1) as usize,
            _ => 1,
        };
        let is_oversized = |param: &&Param| {
            least(&param.constraints.len).saturating_mul(least(&param.constraints.inner_len)) > MAX_ELEMENTS
        };
        let found = match self {
            Layout::Params(params) => params.iter().find(is_oversized),
            Layout::Calls(_, class) if least(&class.calls) > MAX_ELEMENTS => return Some("calls"),
            Layout::Calls(_, class) => class
                .params
                .iter()
                .chain(class.methods.iter().flat_map(|method| &method.function.params))
                .find(is_oversized),
        };
        found.map(|param| param.name.as_str())
    }

    fn violation(self, input: &[Value]) -> Option<Violation> {
        match self {
            Layout::Params(params) => check_params(params, input).err(),
            Layout::Calls(signature, _) => signature.violation(input),
        }
    }
}
