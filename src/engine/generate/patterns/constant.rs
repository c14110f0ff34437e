//! The ways in which a number or a text of a solution's source may matter to it.

use super::twins::Likeness;
use crate::generate::domain::Domain;
use crate::generate::generator::Generator;
use crate::generate::lengths::Lengths;
use crate::model::Constant;

/// How many inputs a number gets.
pub const FORMS: usize = 30;
/// A larger number is not tried as a count or a length.
const LONGEST: i64 = 512;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// As a value, which the solution may take for its own marker.
    Value(i64),
    /// As the base or the capacity of a hash.
    Twins(Likeness),
    /// As a length, which may be where the solution gives up or changes its method.
    Length(usize),
    /// As the distance between values, which then share a slot of a table.
    Modulus(i64),
    Text(String),
}

impl Form {
    pub fn of(constant: &Constant, index: usize) -> Form {
        let number = match constant {
            Constant::Text(text) => return Form::Text(text.clone()),
            Constant::Number(number) => *number,
        };
        let count = Some(number as usize).filter(|_| (2..=LONGEST).contains(&number));
        match (index, count) {
            (0..4, Some(base)) => {
                Form::Twins(Likeness::Carry { base, rises: index < 2, is_even: index.is_multiple_of(2) })
            }
            (4, Some(count)) => Form::Twins(Likeness::Wrap(count)),
            (5, Some(base)) => Form::Twins(Likeness::Cancel(base)),
            (6, Some(length)) => Form::Length(length),
            (7, Some(length)) => Form::Length(length + 1),
            (8..16, _) if (2..i64::MAX).contains(&number) => Form::Modulus(number),
            (25.., _) => Form::Value(number.saturating_neg()),
            _ => Form::Value(number),
        }
    }
}

impl Generator {
    /// A word that is the text, contains it, or has only a start or an end of it.
    pub(super) fn around_text(&mut self, text: &str, domain: Domain, lengths: Lengths) -> Option<Vec<i64>> {
        let codes = text.chars().map(|letter| domain.import(letter as i64)).collect::<Option<Vec<i64>>>();
        let codes = codes.filter(|codes| domain.is_letters() && codes.len() <= lengths.max)?;
        let other = [self.code(domain.span())];
        let cut = self.style.random.below(codes.len());
        self.style.turn += 1;
        let mut word = match self.style.turn % 6 {
            0 => codes,
            1 => [&other, &codes[..], &other].concat(),
            2 => [&codes[..], &other].concat(),
            3 => codes.repeat(2),
            4 => codes[..=cut].to_vec(),
            _ => [&other, &codes[cut..]].concat(),
        };
        word.resize(word.len().clamp(lengths.min, lengths.max), other[0]);
        Some(word)
    }
}
