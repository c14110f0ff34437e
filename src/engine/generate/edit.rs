//! Inputs that are not drawn: small changes to a given one, and all that a kata has.

use super::domain::Domain;
use super::generator::is_scalar;
use super::{Layout, Space};
use crate::model::{Kata, Random, Role, Signature, Type, Value};

/// Changes one number or letter, or swaps two. The input may be illegal afterwards.
pub fn edit(kata: &Kata, input: &mut [Value], random: &mut Random) {
    let layout = Layout::of(kata, Space::Input);
    let atoms = layout.atoms(input);
    if atoms.is_empty() {
        return;
    }
    let place = random.below(atoms.len());
    let other_place = if random.one_in(2) { (place + 1) % atoms.len() } else { random.below(atoms.len()) };
    let (atom, other) = (atoms[place], atoms[other_place]);
    let (code, other_code) = match random.below(8) {
        0 | 1 => (atom.code.saturating_add(*random.pick(&[-1, 1])), other.code),
        2 => (other.code, atom.code),
        3 => (other.code, other.code),
        4 => (*random.pick(&[atom.plainest, atom.span.low, atom.span.high]), other.code),
        _ => (random.between(atom.span.low, atom.span.high), other.code),
    };
    layout.rewrite(input, |index, atom| match index {
        _ if index == place => code,
        _ if index == other_place => other_code,
        _ => atom.code,
    });
    layout.fit(input);
}

/// Every input within the ranges, if each parameter is one integer, character or flag, and there are at most so many.
pub fn every_input(kata: &Kata, most: usize) -> Option<Vec<Vec<Value>>> {
    let Signature::Function(function) = &kata.signature else { return None };
    let mut inputs = vec![Vec::new()];
    for param in &function.params {
        if !is_scalar(&param.ty) || param.ty == Type::Float || param.role != Role::Plain {
            return None;
        }
        let mut longer = Vec::new();
        for input in inputs {
            let domain = Domain::of(param, &input.iter().map(Value::measure).collect::<Vec<_>>());
            let span = domain.span();
            let is_too_large = kata.generation.max_size.is_some_and(|most| span.high > most as i64);
            if is_too_large || span.count() > most - longer.len() {
                return None;
            }
            longer.extend((span.low..=span.high).map(|code| [&input[..], &[domain.value(code)]].concat()));
        }
        inputs = longer;
    }
    Some(inputs)
}
