//! The part of a range that one input draws from.
//!
//! Numbers spread evenly over a wide range never meet, and mistakes show where they do.

use super::domain::Span;
use super::schedule::Style;
use crate::model::Random;

#[derive(Clone, Copy)]
pub struct Palette {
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
    Highest,
    Lowest,
    /// Both ends, zero and their neighbours.
    Ends,
    Few,
    /// As many numbers of each magnitude, and often next to a power of two.
    Magnitudes,
}

impl Palette {
    pub const WHOLE: Palette = Palette { region: Region::Whole, width: 0, spots: [0; 4] };

    pub fn new(style: &mut Style) -> Palette {
        use Region::*;
        let worst = [Whole, FromZero, Whole, Highest, FromZero, AroundZero];
        let narrow = [FromZero, FromZero, FromOne, FromOne, AroundZero, AroundZero, AroundZero, Negative];
        let odd = [Whole, Whole, Few, Few, Ends, Ends, Highest, Lowest, Magnitudes];
        let regions =
            if style.worst.is_some() { &worst[..] } else { style.choose(&[&narrow[..], &narrow, &narrow, &odd, &odd]) };
        let region = style.choose(regions);
        let length = style.length.max(3);
        let width = style.choose(&[3 * length, length, 10, 2, 2, 3, 3, 4, 5, 7, length, 2 * length, 10 * length]);
        let width = if style.worst == Some(3) { 1 } else { width };
        Palette { region, width, spots: [(); 4].map(|()| style.random.below(1001)) }
    }

    /// The stretch that this palette's codes come from, widened to hold `count` where the span does.
    pub fn window(self, span: Span, count: usize) -> Span {
        let width = self.width.max(count);
        let start = match self.region {
            Region::FromZero => 0,
            Region::FromOne => 1,
            Region::AroundZero => -(width as i64 / 2),
            Region::Negative => -(width as i64),
            Region::Highest => span.high,
            Region::Lowest => span.low,
            Region::Whole | Region::Ends | Region::Few | Region::Magnitudes => return span,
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
            _ => {
                let window = self.window(span, 1);
                random.between(window.low, window.high)
            }
        };
        span.clamp(code)
    }
}
