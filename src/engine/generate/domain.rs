//! The legal numbers, letters or flags of a parameter, each coded as an integer.
//!
//! Patterns and shrinking are written once, over the codes, and so serve every type.

use std::sync::LazyLock;

use crate::model::{Alphabet, Measures, Multiple, Param, Role, Type, Value};

static LOWER_CASE: LazyLock<Alphabet> = LazyLock::new(|| ('a'..='z').collect());
const ANY: Multiple = Multiple { of: 1, remainder: 0 };

#[derive(Clone, Copy)]
pub enum Domain<'a> {
    /// The span is that of the codes, which count the multiples.
    Whole(Span, Multiple),
    Fractions {
        min: f64,
        max: f64,
        per_unit: f64,
    },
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
    pub fn of(param: &'a Param, measures: &Measures) -> Domain<'a> {
        Domain::of_column(param, usize::MAX, measures)
    }

    /// The same for one column, where each has its own range.
    pub fn of_column(param: &'a Param, column: usize, measures: &Measures) -> Domain<'a> {
        let range = param.constraints.range_of_column(column);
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
                    Role::Link([_, list]) => {
                        Domain::whole(param, Span::new(span.clamp(-1), span.clamp(measures[list] - 1)))
                    }
                    _ => Domain::whole(param, span),
                }
            }
        }
    }

    /// Those of these integers that the parameter may hold.
    pub fn whole(param: &Param, Span { low, high }: Span) -> Domain<'a> {
        let multiple = param.constraints.multiple.unwrap_or(ANY);
        let code = |number| Domain::Whole(Span::new(0, 0), multiple).code_of(number);
        let is_between_two = low.rem_euclid(multiple.of) != multiple.remainder;
        Domain::Whole(Span::new(code(low) + i64::from(is_between_two), code(high)), multiple)
    }

    /// The code of the greatest integer of this domain's kind that is not above this one.
    pub fn code_of(self, number: i64) -> i64 {
        let Domain::Whole(_, Multiple { of, remainder }) = self else { return number };
        number.div_euclid(of) - i64::from(number.rem_euclid(of) < remainder)
    }

    pub fn span(self) -> Span {
        match self {
            Domain::Whole(span, _) => span,
            Domain::Fractions { min, max, per_unit } => {
                Span::new((min * per_unit).floor() as i64, (max * per_unit).ceil() as i64)
            }
            Domain::Letters(alphabet) => Span::new(0, alphabet.len() as i64 - 1),
            Domain::Flags => Span::new(0, 1),
        }
    }

    pub fn value(self, code: i64) -> Value {
        match self {
            Domain::Whole(..) => Value::Int(self.export(code)),
            Domain::Fractions { min, max, per_unit } => Value::Float((code as f64 / per_unit).min(max).max(min)),
            Domain::Letters(alphabet) => Value::Str(alphabet[code as usize].to_string()),
            Domain::Flags => Value::Bool(code != 0),
        }
    }

    /// What a code means apart from its alphabet, so that it can be carried to another parameter.
    pub fn export(self, code: i64) -> i64 {
        match self {
            Domain::Letters(alphabet) => u32::from(alphabet[code as usize]).into(),
            Domain::Whole(_, Multiple { of, remainder }) => code.saturating_mul(of).saturating_add(remainder),
            _ => code,
        }
    }

    pub fn import(self, meaning: i64) -> Option<i64> {
        match self {
            Domain::Letters(alphabet) => {
                let letter = char::from_u32(meaning.try_into().ok()?)?;
                alphabet.index_of(letter).map(|index| index as i64)
            }
            _ => Some(self.code_of(meaning)).filter(|&code| self.span().clamp(code) == code),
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
