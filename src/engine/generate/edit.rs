//! Inputs that are not drawn: small changes to a given one, and all that a kata has.

use super::domain::Domain;
use super::generator::is_scalar;
use super::lengths::is_size;
use super::{Layout, Space};
use crate::model::{Kata, Measures, Random, Role, Signature, Type, Value};

const LONGEST_RUN: i64 = 8;

/// Changes one number or letter, swaps two, or makes a few neighbours equal or consecutive. The input may be illegal afterwards.
pub fn edit(kata: &Kata, input: &mut [Value], random: &mut Random) {
    let layout = Layout::of(kata, Space::Input);
    let atoms = layout.atoms(input);
    if atoms.is_empty() {
        return;
    }
    let place = random.below(atoms.len());
    let other_place = if random.one_in(2) { (place + 1) % atoms.len() } else { random.below(atoms.len()) };
    let (atom, other) = (atoms[place], atoms[other_place]);
    let anywhere = random.between(atom.span.low, atom.span.high);
    let changes: Vec<(usize, i64)> = match random.below(8) {
        0 | 1 => vec![(place, atom.code.saturating_add(*random.pick(&[-1, 1])))],
        2 => vec![(place, other.code), (other_place, atom.code)],
        3 => vec![(place, other.code)],
        4 => vec![(place, *random.pick(&[atom.plainest, atom.span.low, atom.span.high]))],
        5 => vec![(place, anywhere)],
        _ => {
            // It goes forwards or backwards, and so can make a run that is there longer.
            let (first, step, way) =
                (*random.pick(&[atom.code, atom.code, anywhere]), random.between(-1, 1), *random.pick(&[-1, 1]));
            let run = 0..=random.between(1, LONGEST_RUN);
            run.map(|away| (place.wrapping_add_signed(way * away as isize), first.saturating_add(step * away)))
                .collect()
        }
    };
    layout.rewrite(input, |index, atom| {
        let Some(&(_, code)) = changes.iter().find(|(place, _)| *place == index) else { return atom.code };
        // A size grows by steps, or a small input would become a costly one.
        if kata.signature.params().get(atom.param).is_some_and(is_size) { code.min(atom.code + 1) } else { code }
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
            let domain = Domain::of(param, &Measures::of(&input));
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
