//! Chooses lengths, and the integers that say how much work there is.

use super::domain::{Domain, Span};
use super::generator::{Generator, is_tied};
use super::patterns::{Form, Pattern};
use super::style::{Kind, MAX_ELEMENTS};
use crate::model::{Aspect, Bound, Bounds, Param, Type, Value};

/// A kata that states no limit has hardly meant the largest that a type can hold.
pub const UNSTATED_LENGTH: usize = 100;

/// The least and the greatest legal length.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub min: usize,
    pub max: usize,
    /// Whether they follow from other values, which have set the scale already.
    pub is_tied: bool,
}

impl Generator {
    pub fn lengths(&self, bounds: &Option<Bounds>) -> Lengths {
        let unstated = if self.style.length < MAX_ELEMENTS { self.style.length } else { 0 };
        let (min, max) =
            bounds.as_ref().map_or((0, UNSTATED_LENGTH.max(unstated) as i64), |bounds| bounds.ints(&self.measures));
        let min = min.clamp(0, self.room as i64) as usize;
        let (most, max) = (max.max(0) as usize, (max.max(0) as usize).min(self.room));
        let is_tied = is_tied(bounds.as_ref());
        Lengths {
            min,
            max: if is_tied { max } else { self.scale.limit(most.min(self.style.max_size)).min(max) }.max(min),
            is_tied,
        }
    }

    /// One of the lengths, and mostly no more than `reach` above the least.
    pub fn length(&mut self, Lengths { min, max, is_tied }: Lengths, reach: usize) -> usize {
        if self.style.full {
            return self.scale.portion.of(reach.clamp(min, max)).max(min);
        }
        let reach = if is_tied && self.style.random.one_in(2) { reach.saturating_mul(8) } else { reach };
        let most = max.min(min + reach);
        match self.style.random.below(12) {
            _ if self.style.kind == Kind::Dense => min + self.longer_of_two(most - min),
            0 => min,
            1..=4 if (min..=most).contains(&self.usual_length) => self.usual_length,
            // There are few short values, so the longer ones need more of the draws.
            5..=8 => min + self.longer_of_two(most - min),
            _ => min + self.style.random.below(most - min + 1),
        }
    }

    fn longer_of_two(&mut self, most: usize) -> usize {
        self.style.random.below(most + 1).max(self.style.random.below(most + 1))
    }

    /// The reach of a string or a flat list.
    pub fn flat_reach(&mut self, domain: Domain) -> usize {
        match self.style.kind {
            // A later word is often one to look for in the first.
            Kind::Dense if domain.is_letters() && self.measures.count() > 1 && self.style.random.one_in(2) => 2,
            Kind::Dense if domain.is_letters() => 2 * self.style.length,
            Kind::Around(Form::Length(length)) if self.room == MAX_ELEMENTS => length,
            _ => self.style.length,
        }
    }

    /// The reach of each of two lengths that multiply.
    pub fn side(&self) -> usize {
        let length = self.style.length;
        if self.style.full || length <= 5 { length } else { 4 + (2 * length - 10).isqrt() }
    }

    /// Later bounds, this parameter's own among them, may speak of its length.
    pub fn settle_length(&mut self, param: &Param, ty: &Type, length: usize) {
        if ty == param.value_type() {
            self.measures.settle(Aspect::Size, length);
        }
    }

    pub fn size(&mut self, param: &Param, multiplies: bool) -> Value {
        let domain = Domain::of(param, &self.measures);
        // After a list it may be no size at all, but a target or an amount.
        let is_tied = is_tied(param.constraints.range.as_ref());
        let is_dense = self.style.kind == Kind::Dense;
        if !self.style.full && !is_tied && self.memory.has_lists() && (is_dense || !self.style.random.one_in(3)) {
            return domain.value(self.scalar(domain));
        }
        if let Kind::Around(Form::Length(size)) = self.style.kind
            && !multiplies
        {
            return domain.value(domain.span().clamp(size.min(self.style.max_size) as i64));
        }
        let Span { low, high } = domain.span();
        // A window into a list costs most when it is half as long.
        let high =
            if is_tied && self.style.worst.is_some_and(|shape| shape % 3 != 0) { low.midpoint(high) } else { high };
        let max = if is_tied { high as usize } else { self.scale.limit((high as usize).min(self.style.max_size)) };
        let lengths = Lengths { min: low as usize, max: max.max(low as usize), is_tied };
        let size = self.length(lengths, if multiplies { self.side() } else { self.style.length }) as i64;
        // No sum of even numbers gives an odd amount.
        let is_odd = matches!(self.style.kind, Kind::Hard(probe, _) if probe.pattern == Pattern::Evens);
        domain.value(if is_odd { ((size - 1) | 1).max(low) } else { size })
    }
}

/// Whether an integer is likely to say how much work there is, as `n` does and a seed does not.
pub fn is_size(param: &Param) -> bool {
    let Some(range) = param.constraints.range.as_ref().filter(|_| param.ty.integer_range().is_some()) else {
        return false;
    };
    matches!(range.min, Bound::Int(0..=100)) && matches!(range.max, Bound::Int(..=1_000_000) | Bound::Formula { .. })
}
