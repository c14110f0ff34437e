//! The legal numbers, letters or flags of a parameter, each coded as an integer.
//!
//! Patterns and shrinking are written once, over the codes, and so serve every type.

use std::sync::LazyLock;

use crate::model::{Alphabet, Param, Role, Type, Value};

static LOWER_CASE: LazyLock<Alphabet> = LazyLock::new(|| ('a'..='z').collect());

#[derive(Clone, Copy)]
pub enum Domain<'a> {
    Whole(Span),
    Fractions { min: f64, max: f64, per_unit: f64 },
    Letters(&'a Alphabet),
    Flags,
}

/// Both ends are included, and it is never empty.
#[derive(Clone, Copy)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl<'a> Domain<'a> {
    /// The domain of the innermost values of a parameter.
    pub fn of(param: &'a Param, measures: &[i64]) -> Domain<'a> {
        let range = param.constraints.range.as_ref();
        match param.value_type().innermost() {
            Type::Bool => Domain::Flags,
            Type::Char | Type::String => {
                let alphabet = param.constraints.alphabet.as_ref().filter(|letters| !letters.is_empty());
                Domain::Letters(alphabet.unwrap_or(&LOWER_CASE))
            }
            Type::Float => {
                let (min, max) = range.map_or((f64::MIN, f64::MAX), |range| range.floats(measures));
                Domain::Fractions { min, max, per_unit: 1.0 }
            }
            ty => {
                let (least, most) = ty.integer_range().unwrap_or((i32::MIN.into(), i32::MAX.into()));
                let (low, high) = range.map_or((least, most), |range| range.ints(measures));
                let whole = Span::new(least, most);
                let span = Span::new(whole.clamp(low), whole.clamp(high));
                match param.role {
                    Role::CycleOf(list) => Domain::Whole(Span::new(span.clamp(-1), span.clamp(measures[list] - 1))),
                    _ => Domain::Whole(span),
                }
            }
        }
    }

    pub fn span(self) -> Span {
        match self {
            Domain::Whole(span) => span,
            Domain::Fractions { min, max, per_unit } => {
                Span::new((min * per_unit).floor() as i64, (max * per_unit).ceil() as i64)
            }
            Domain::Letters(alphabet) => Span::new(0, alphabet.len() as i64 - 1),
            Domain::Flags => Span::new(0, 1),
        }
    }

    pub fn value(self, code: i64) -> Value {
        match self {
            Domain::Whole(_) => Value::Int(code),
            Domain::Fractions { min, max, per_unit } => Value::Float((code as f64 / per_unit).min(max).max(min)),
            Domain::Letters(alphabet) => Value::Str(alphabet[code as usize].to_string()),
            Domain::Flags => Value::Bool(code != 0),
        }
    }

    /// What a code means apart from its alphabet, so that it can be carried to another parameter.
    pub fn export(self, code: i64) -> i64 {
        match self {
            Domain::Letters(alphabet) => u32::from(alphabet[code as usize]).into(),
            _ => code,
        }
    }

    pub fn import(self, meaning: i64) -> Option<i64> {
        match self {
            Domain::Letters(alphabet) => {
                let letter = char::from_u32(meaning.try_into().ok()?)?;
                alphabet.index_of(letter).map(|index| index as i64)
            }
            _ => Some(meaning).filter(|&code| self.span().clamp(code) == code),
        }
    }

    pub fn is_letters(self) -> bool {
        matches!(self, Domain::Letters(_))
    }
}

impl Span {
    /// Ends that cross leave the lower one, for the check of the constraints to refuse.
    pub fn new(low: i64, high: i64) -> Span {
        Span { low, high: high.max(low) }
    }

    pub fn clamp(self, code: i64) -> i64 {
        code.clamp(self.low, self.high)
    }

    pub fn count(self) -> usize {
        usize::try_from(self.high.abs_diff(self.low)).unwrap_or(usize::MAX).saturating_add(1)
    }

    /// Zero or the end nearest to it, unless the span begins with a lone -1, which stands for "none".
    pub fn plainest(self) -> i64 {
        if self.low == -1 && self.high > 1 { -1 } else { self.clamp(0) }
    }

    /// So many codes from `start` on, moved and cut as needed to lie inside.
    pub fn window(self, start: i64, count: usize) -> Span {
        let beyond = count.min(self.count()).saturating_sub(1) as u64;
        let low = start.clamp(self.low, self.high.saturating_sub_unsigned(beyond));
        Span::new(low, low.saturating_add_unsigned(beyond))
    }
}
