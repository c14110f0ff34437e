//! Regular shapes on which a slow solution does the most work, and how long each argument is in them.

use crate::generate::domain::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    pub pattern: Pattern,
    /// Of the first argument, and of the later ones.
    pub portions: [Portion; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    /// Down to zero, just before the end.
    Countdown,
    /// Zeros, or whatever stands for nothing.
    Blank,
    Ones,
    /// 2, 4, 6 and so on, with an odd amount after them.
    Evens,
    /// Consecutive numbers, then as many copies of the first.
    ChainAndRepeats,
    /// Consecutive numbers, and one of them twice.
    OneRepeat,
    /// Two values in turn; in a grid, a chequerboard.
    Alternating,
    /// In a grid, one path that winds through every row.
    Serpentine,
    Mountain,
    Valley,
    Zigzag,
    TwoBlocks,
    OddMiddle,
    /// Every value in turn, again and again.
    Cycle,
}

/// How much of its greatest length an argument gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Portion {
    Whole,
    Half,
    Root,
    /// So many items of a list. An amount after the list is at its greatest, which costs little.
    Few(usize),
}

pub const PROBES: [Probe; 20] = {
    use {Pattern::*, Portion::*};
    const fn probe(pattern: Pattern, first: Portion, later: Portion) -> Probe {
        Probe { pattern, portions: [first, later] }
    }
    [
        probe(Countdown, Whole, Whole),
        probe(Blank, Whole, Whole),
        probe(Evens, Whole, Whole),
        probe(ChainAndRepeats, Whole, Whole),
        probe(Ones, Whole, Half),
        probe(Alternating, Whole, Whole),
        probe(Serpentine, Whole, Whole),
        probe(Mountain, Whole, Half),
        probe(Valley, Root, Whole),
        probe(Zigzag, Whole, Root),
        probe(OneRepeat, Whole, Few(1)),
        probe(TwoBlocks, Whole, Half),
        probe(OddMiddle, Whole, Root),
        probe(Cycle, Whole, Half),
        probe(Blank, Whole, Root),
        probe(Cycle, Whole, Few(2)),
        probe(Evens, Few(1), Whole),
        probe(Evens, Few(2), Whole),
        probe(Ones, Few(1), Whole),
        probe(TwoBlocks, Few(2), Root),
    ]
};

impl Portion {
    pub fn of(self, length: usize) -> usize {
        match self {
            Portion::Whole => length,
            Portion::Half => length / 2,
            Portion::Root => length.isqrt(),
            Portion::Few(count) => count.min(length),
        }
    }
}

impl Pattern {
    /// `width` is the length of a row, or of the whole if it is no grid.
    pub fn codes(self, length: usize, width: usize, span: Span, distinct: bool) -> Vec<i64> {
        let length = if distinct { length.min(span.count()) } else { length };
        let evens = Span::new(span.clamp(1).saturating_add(1).div_euclid(2), span.high.div_euclid(2));
        match self {
            Pattern::Blank if !distinct => return vec![span.plainest(); length],
            Pattern::Ones if !distinct => return vec![span.clamp(1); length],
            Pattern::Evens if !distinct || length <= evens.count() => {
                return (evens.low..=evens.high).cycle().take(length).map(|half| span.clamp(2 * half)).collect();
            }
            _ => {}
        }
        let mut heights: Vec<usize> =
            (0..length).map(|place| self.height(place, length, width, span.count())).collect();
        if distinct {
            let mut places: Vec<usize> = (0..length).collect();
            places.sort_by_key(|&place| heights[place]);
            places.into_iter().enumerate().for_each(|(rank, place)| heights[place] = rank);
        }
        // A slope that the range cannot hold is made flatter.
        let levels = heights.iter().max().map_or(1, |greatest| greatest + 1);
        let window = span.window(0, levels);
        heights.into_iter().map(|height| window.low + (height * window.count() / levels) as i64).collect()
    }

    fn height(self, place: usize, length: usize, width: usize, values: usize) -> usize {
        let (row, column, from_end) = (place / width, place % width, length - 1 - place);
        match self {
            Pattern::Countdown => from_end.saturating_sub(1),
            Pattern::Blank | Pattern::Ones | Pattern::Evens => place,
            Pattern::ChainAndRepeats => place * usize::from(place < from_end),
            Pattern::OneRepeat => place * usize::from(from_end > 0),
            Pattern::Alternating => (row + column) % 2,
            Pattern::Serpentine if values <= 2 => usize::from(row % 2 == 0 || column == (width - 1) * (row / 2 % 2)),
            Pattern::Serpentine => row * width + if row % 2 == 0 { column } else { width - 1 - column },
            Pattern::Mountain => place.min(from_end),
            Pattern::Valley => place.abs_diff(from_end) / 2,
            Pattern::Zigzag => {
                if place.is_multiple_of(2) {
                    place / 2
                } else {
                    length - 1 - place / 2
                }
            }
            Pattern::TwoBlocks => usize::from(place > from_end),
            Pattern::OddMiddle => usize::from(place == length / 2),
            Pattern::Cycle => place % values,
        }
    }
}
