//! The numbers, letters and flags of an input as one flat sequence, which can be rewritten in place.

use super::items_mut;
use crate::generate::Layout;
use crate::generate::domain::{Domain, Span};
use crate::model::{Record, Role, Type, Value};

#[derive(Clone, Copy)]
pub struct Atom {
    pub is_letter: bool,
    pub code: i64,
    /// The code that it shrinks towards.
    pub plainest: i64,
    pub span: Span,
    /// The index of its parameter.
    pub param: usize,
}

impl Atom {
    pub fn distance(self) -> u64 {
        self.code.abs_diff(self.plainest)
    }

    /// The code so many steps nearer to the plainest, and no further than that.
    pub fn lowered(self, steps: u64) -> i64 {
        let steps = steps.min(self.distance());
        if self.code > self.plainest {
            self.code.saturating_sub_unsigned(steps)
        } else {
            self.code.saturating_add_unsigned(steps)
        }
    }
}

impl Layout<'_> {
    pub(super) fn atoms(self, input: &[Value]) -> Vec<Atom> {
        let mut atoms = Vec::new();
        self.rewrite(&mut input.to_vec(), |_, atom| {
            atoms.push(atom);
            atom.code
        });
        atoms
    }

    /// Gives each atom the code that `recode` makes of it and its place in the sequence.
    pub(super) fn rewrite(self, input: &mut [Value], mut recode: impl FnMut(usize, Atom) -> i64) {
        let (mut count, start) = (0, self.start(input));
        for (params, values) in self.argument_lists(input) {
            let measures = start.beside(values);
            for (index, (param, value)) in params.iter().zip(values).enumerate() {
                // The numbers of a graph are its structure, and a node's is that of its tree.
                if *param.ty.innermost() == Type::GraphNode {
                    continue;
                }
                let owner = if let Role::NodeOf(whole) = param.role { whole } else { index };
                let mut recode_within = |value: &mut Value, domain: Domain| {
                    let (is_letter, span) = (domain.is_letters(), domain.span());
                    visit(value, domain, &mut |code| {
                        count += 1;
                        let atom = Atom { is_letter, code, plainest: span.plainest(), span, param: owner };
                        Some(recode(count - 1, atom)).filter(|&new| new != code).map(|new| span.clamp(new))
                    });
                };
                if param.ty == Type::Record(Record::RandomList) {
                    let values = items_mut(value).iter_mut().flat_map(|node| items_mut(node).first_mut());
                    values.for_each(|value| recode_within(value, Domain::of(param, &measures)));
                    continue;
                }
                if param.constraints.rows.columns.is_empty() {
                    recode_within(value, Domain::of(&params[owner], &measures));
                    continue;
                }
                for (column, cell) in items_mut(value).iter_mut().flat_map(|row| items_mut(row).iter_mut().enumerate())
                {
                    recode_within(cell, Domain::of_column(param, column, &measures));
                }
            }
        }
    }
}

fn visit(value: &mut Value, domain: Domain, change: &mut impl FnMut(i64) -> Option<i64>) {
    let code = match (&mut *value, domain) {
        (Value::Str(text), Domain::Letters(alphabet)) => {
            let code = |letter| domain.import(letter as i64).unwrap_or(alphabet.len() as i64 + letter as i64);
            *text = text
                .chars()
                .map(|letter| change(code(letter)).map_or(letter, |code| alphabet[code as usize]))
                .collect();
            return;
        }
        (Value::Int(number), _) => domain.code_of(*number),
        (Value::Bool(flag), _) => (*flag).into(),
        // Floats shrink through whole numbers, which are easier to read.
        (Value::Float(number), _) => number.abs().ceil().copysign(*number) as i64,
        _ => return items_mut(value).iter_mut().for_each(|item| visit(item, domain, change)),
    };
    if let Some(code) = change(code) {
        *value = domain.value(code);
    }
}
