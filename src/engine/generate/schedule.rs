//! The order in which inputs are drawn, and the style that each place in it stands for.

use serde::{Deserialize, Serialize};

use crate::model::{Kata, Random};

/// How many inputs of the largest size a run has: one for each of the worst shapes.
const WORST_SHAPES: usize = 6;
/// Small inputs find more for their cost, so a higher count adds only those.
const MOST_GROWING: usize = 100;
const SMALL: usize = 10;
const ROOMY: usize = 30;
const MEDIUM: usize = 256;
/// However much the constraints allow, no value gets more numbers or characters than this.
pub const MAX_ELEMENTS: usize = 1_000_000;

/// A place in the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    size: Size,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Size {
    UpTo(usize),
    Roomy,
    Near(usize),
    Largest,
}

/// What all the values of one input have in common.
pub struct Style {
    pub random: Random,
    pub length: usize,
    /// Whether lengths come as near to `length` as is legal, or roam from their least to that much more.
    pub full: bool,
    /// Which of the worst shapes to take; without one, shapes are drawn.
    pub worst: Option<usize>,
    pub max_size: usize,
}

/// Small inputs first, then growing ones, then a few of the largest.
pub fn schedule(count: usize) -> Vec<Draw> {
    let largest = count.div_ceil(4).min(WORST_SHAPES).min(count.saturating_sub(1));
    let growing = ((count - largest) / 4).min(MOST_GROWING);
    let small = count - largest - growing;
    let smalls = (0..small).map(|index| Size::UpTo(if index == 0 { 0 } else { 2 + (SMALL - 1) * index / small }));
    let grown = (1..=growing).map(|step| Size::UpTo(SMALL + (MEDIUM - SMALL) * step / growing * step / growing));
    let modest = smalls.chain(grown).enumerate().map(|(index, size)| Draw { size, index });
    modest.chain((0..largest).map(|index| Draw { size: Size::Largest, index })).collect()
}

impl Draw {
    pub(super) const LEAST: Draw = Draw { size: Size::UpTo(0), index: 0 };

    /// One of an endless supply of small inputs.
    pub fn small(index: usize) -> Draw {
        Draw { size: Size::UpTo(2 + index % SMALL), index }
    }

    /// An input with room for many answers, which is still cheap to run.
    pub fn large(index: usize) -> Draw {
        Draw { size: Size::Roomy, index }
    }

    /// An input whose lengths and sizes are as near to `length` as is legal. One index keeps one shape at every length.
    pub fn sized(length: usize, index: usize) -> Draw {
        Draw { size: Size::Near(length), index }
    }

    pub(super) fn style(self, kata: &Kata, seed: u64, attempt: u32, retry: u32) -> Style {
        let (kind, length) = match self.size {
            Size::UpTo(length) => (0, length),
            Size::Roomy => (1, ROOMY),
            Size::Near(length) => (2, length),
            Size::Largest => (3, MAX_ELEMENTS),
        };
        let place = [kind, length as u64, self.index as u64, attempt.into(), retry.into()];
        let mix = |stream: u64, part: u64| (stream ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let mut random = Random::new(seed, place.into_iter().fold(1, mix));
        let misses = attempt.saturating_add(retry).min(64) as usize;
        let (length, full) = match self.size {
            Size::UpTo(_) if misses > 0 => (1 + random.below(length + 2 * misses), false),
            Size::UpTo(_) => (length, false),
            Size::Largest if misses > 2 => (length.checked_shr(misses as u32).unwrap_or(0).max(ROOMY), false),
            _ => (length, retry < 8),
        };
        let max_size = kata.generation.max_size.filter(|_| !matches!(self.size, Size::Near(_)));
        let worst = (full && misses == 0).then_some(self.index % WORST_SHAPES);
        Style { random, length, full, worst, max_size: max_size.unwrap_or(MAX_ELEMENTS).min(MAX_ELEMENTS) }
    }
}

impl Style {
    /// Lists of shapes begin with those that are worst for slow solutions, in this order: scattered,
    /// ascending, descending, all the greatest, all the same but the last, and from a few values.
    pub fn choose<T: Copy>(&mut self, shapes: &[T]) -> T {
        match self.worst {
            Some(index) => shapes[index % shapes.len()],
            None => *self.random.pick(shapes),
        }
    }

    /// The style in which two draws are least likely to be equal.
    pub fn scattered(self) -> Style {
        Style { full: false, worst: Some(0), ..self }
    }
}
