//! The part of a range that one input draws from.
//!
//! Numbers spread evenly over a wide range never meet, and mistakes show where they do.

use super::Form;
use crate::generate::domain::Domain;
use crate::generate::domain::Span;
use crate::generate::style::{Kind, Style};
use crate::model::Random;

#[derive(Clone, Copy)]
pub struct Pool {
    region: Region,
    /// How many codes a narrow region holds.
    width: usize,
    /// Where [`Region::Few`] finds its codes, in thousandths of the range.
    spots: [usize; 4],
}

#[derive(Clone, Copy, PartialEq)]
enum Region {
    Whole,
    FromZero,
    FromOne,
    AroundZero,
    Negative,
    /// Numbers of one magnitude, with no small one that would fill any gap.
    Middle,
    Highest,
    Lowest,
    /// Both ends, zero and their neighbours.
    Ends,
    Few,
    /// As many numbers of each magnitude, and often next to a power of two.
    Magnitudes,
    /// This code, among small ones and its own neighbours.
    Marker(i64),
    /// Small codes, and those that are a multiple of this number away from them.
    Congruent(i64),
}

impl Pool {
    pub const WHOLE: Pool = Pool { region: Region::Whole, width: 0, spots: [0; 4] };

    pub fn new(style: &mut Style) -> Pool {
        use Region::*;
        let worst = [Whole, FromZero, Whole, Highest, FromZero, AroundZero];
        let narrow = [FromZero, FromZero, FromOne, FromOne, AroundZero, AroundZero, AroundZero, Negative];
        let odd = [Whole, Whole, Few, Few, Ends, Ends, Highest, Lowest, Magnitudes];
        let regions =
            if style.worst.is_some() { &worst[..] } else { style.choose(&[&narrow[..], &narrow, &narrow, &odd, &odd]) };
        let region = style.choose(regions);
        let length = style.length.max(3);
        let width = style.choose(&[3 * length, length, 10, 2, 2, 3, 3, 4, 5, 7, length, 2 * length, 10 * length]);
        let (region, width) = match style.kind {
            _ if style.worst == Some(3) => (region, 1),
            Kind::Dense if style.random.one_in(4) => (Middle, style.choose(&[10, 40, 100, 200])),
            Kind::Dense => {
                (style.choose(&[FromOne, FromOne, FromZero, AroundZero]), style.choose(&[4, 6, 9, 12, 12, 15, 20, 30]))
            }
            // Two digits, so that the numbers of a tree can run together.
            Kind::Twins if style.turn % 2 == 1 => (FromOne, 99),
            Kind::Around(Form::Value(number)) => (Marker(number), 3),
            Kind::Around(Form::Modulus(number)) => (Congruent(number), 1),
            _ => (region, width),
        };
        Pool { region, width, spots: [(); 4].map(|()| style.random.below(1001)) }
    }

    /// A few letters go as far as many numbers do, and a marker is given as what it means.
    pub fn suited_to(self, domain: Domain, kind: &Kind) -> Pool {
        match self.region {
            Region::Marker(number) => Pool { region: Region::Marker(domain.import(number).unwrap_or(number)), ..self },
            _ if *kind == Kind::Dense && domain.is_letters() => {
                Pool { width: self.width.ilog2().div_ceil(2).min(4) as usize, ..self }
            }
            _ => self,
        }
    }

    /// The stretch that this pool's codes come from, widened to hold `count` where the span does.
    pub fn window(self, span: Span, count: usize) -> Span {
        let width = self.width.max(count);
        let start = match self.region {
            Region::FromZero => 0,
            Region::FromOne => 1,
            Region::AroundZero => -(width as i64 / 2),
            Region::Negative => -(width as i64),
            Region::Middle => width as i64 / 2,
            Region::Highest => span.high,
            Region::Lowest => span.low,
            Region::Marker(code) => code.saturating_sub(width as i64 / 2),
            Region::Whole | Region::Ends | Region::Few | Region::Magnitudes | Region::Congruent(_) => return span,
        };
        span.window(start, width)
    }

    pub fn code(self, span: Span, random: &mut Random) -> i64 {
        let code = match self.region {
            Region::Ends => {
                let (end, step) = (*random.pick(&[span.low, span.high, span.low, span.high, 0]), random.between(-1, 1));
                end.saturating_add(step)
            }
            Region::Few => {
                let spot = self.spots[random.below(self.width.clamp(2, 4))] as u128;
                span.low.saturating_add_unsigned(((span.count() as u128 * spot) / 1001) as u64)
            }
            Region::Magnitudes => {
                let greatest = span.low.unsigned_abs().max(span.high.unsigned_abs()).clamp(1, 1 << 62);
                let power = 1 << random.between(0, greatest.ilog2().into());
                let size = power + if random.one_in(2) { random.between(-1, 1) } else { random.between(0, power - 1) };
                if span.high <= 0 || (span.low < -1 && random.one_in(2)) { -size } else { size }
            }
            Region::Marker(code) => match random.below(8) {
                0..4 => code,
                4 => code.saturating_add(*random.pick(&[-1, 1])),
                _ => random.between(0, 2),
            },
            Region::Congruent(step) => {
                let first = span.clamp(self.spots[0] as i64 % 3);
                first.saturating_add(
                    step.saturating_mul(random.between(0, (span.high.saturating_sub(first) / step).min(9))),
                )
            }
            _ => {
                let window = self.window(span, 1);
                random.between(window.low, window.high)
            }
        };
        span.clamp(code)
    }
}
