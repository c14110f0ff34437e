//! How large one argument of a probe is.

use super::generator::is_scalar;
use super::lengths::is_size;
use super::patterns::Portion;
use super::style::Kind;
use crate::model::{Measures, Param, Type};

/// A length up to this is cheap enough to stay whole, and so is a grid with such sides.
const SHORT: usize = 64;
const SHORT_SIDE: usize = 6;

#[derive(Clone, Copy)]
pub struct Scale {
    pub portion: Portion,
    divisor: usize,
    floor: usize,
}

impl Scale {
    pub const WHOLE: Scale = Scale { portion: Portion::Whole, divisor: 1, floor: SHORT };

    pub fn of(kind: &Kind, params: &[Param], index: usize) -> Scale {
        let &Kind::Hard(probe, divisor) = kind else { return Scale::WHOLE };
        let (param, portion) = (&params[index], probe.portions[index.min(1)]);
        let is_after_few = index > 0 && !is_scalar(&params[0].ty) && matches!(probe.portions[0], Portion::Few(_));
        let has_tuples = param
            .constraints
            .inner_len
            .as_ref()
            .is_some_and(|len| len.min == len.max && len.min.int(&Measures::NONE) > 0);
        let has_two_sides = match &param.ty {
            Type::Maze => true,
            ty if is_scalar(ty) => params.iter().filter(|param| is_size(param)).count() > 1,
            ty => ty.element().is_some_and(|item| !is_scalar(item)) && !has_tuples,
        };
        match () {
            () if is_after_few && is_scalar(&param.ty) => Scale { portion, ..Scale::WHOLE },
            () if has_two_sides => Scale { portion, divisor: divisor.isqrt(), floor: SHORT_SIDE },
            () => Scale { portion, divisor, floor: SHORT },
        }
    }

    pub fn of_calls(kind: &Kind) -> Scale {
        let &Kind::Hard(_, divisor) = kind else { return Scale::WHOLE };
        Scale { divisor, ..Scale::WHOLE }
    }

    /// What is left of the greatest legal length.
    pub fn limit(self, length: usize) -> usize {
        (length / self.divisor).max(self.floor).min(length)
    }

    /// The same for the sum of the lengths of a table's rows.
    pub fn limit_total(self, total: usize) -> usize {
        (total / self.divisor.pow(2)).max(SHORT).min(total)
    }
}
