//! The order in which inputs are drawn, and the style that each place in it stands for.

use serde::{Deserialize, Serialize};

use super::patterns::{FORMS, Form, PROBES};
use super::style::{Kind, MAX_ELEMENTS, Style};
use crate::model::{Constant, Kata, Random};

/// How many inputs of the largest size a run has: one for each of the worst shapes.
const WORST_SHAPES: usize = 6;
/// Small inputs find more for their cost, so a higher count adds only those.
const MOST_GROWING: usize = 100;
const SMALL: usize = 10;
const ROOMY: usize = 30;
const MEDIUM: usize = 256;
/// The small inputs take these in turn.
const MIX: [Aim; 8] = [Aim::Any, Aim::Dense, Aim::Any, Aim::Twins, Aim::Any, Aim::Dense, Aim::Any, Aim::Edited];
/// Numbers that matter to many solutions, though their source may not show them: the base of Java's hashes, the usual
/// markers, the base of digits, and the size of a byte. The ends of `i64` stand for the ends of a range.
const USUAL: [i64; 8] = [31, -1, 0, i64::MIN, i64::MAX, 1, 10, 256];
const FORMS_OF_USUAL: usize = 10;
/// After so many tries that broke a constraint, an input is drawn without its aim.
const AIMED_TRIES: u32 = 6;

/// A place in the schedule.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Draw {
    size: Size,
    aim: Aim,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Size {
    UpTo(usize),
    Roomy,
    Near(usize),
    Largest,
}

/// The kind of mistake that a draw is meant for. [`Kind`] says what each gives.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Aim {
    Any,
    Dense,
    Twins,
    /// Any input, which then gets one small change.
    Edited,
    Around(Constant),
    Hard(usize),
}

/// Small inputs first, then growing ones, then a few of the largest.
pub fn schedule(count: usize) -> Vec<Draw> {
    let largest = count.div_ceil(4).min(WORST_SHAPES).min(count.saturating_sub(1));
    let growing = ((count - largest) / 4).min(MOST_GROWING);
    let usual = USUAL.iter().flat_map(|&number| Draw::around(&Constant::Number(number)).take(FORMS_OF_USUAL));
    let usual: Vec<Draw> = usual.take(count / 10).collect();
    let small = count - largest - growing - usual.len();
    let smalls = (0..small).map(|index| match index {
        0 => Draw::LEAST,
        _ => Draw { size: Size::UpTo(2 + (SMALL - 1) * index / small), ..Draw::small(index) },
    });
    let length = |step: usize| SMALL + (MEDIUM - SMALL) * step / growing * step / growing;
    let grown = (1..=growing).map(|step| Draw::any(Size::UpTo(length(step)), small + step));
    smalls.chain(usual).chain(grown).chain((0..largest).map(|index| Draw::any(Size::Largest, index))).collect()
}

impl Draw {
    pub(super) const LEAST: Draw = Draw::any(Size::UpTo(0), 0);
    /// How many probes there are.
    pub const PROBES: usize = PROBES.len();

    const fn any(size: Size, index: usize) -> Draw {
        Draw { size, aim: Aim::Any, index }
    }

    /// One of an endless supply of small inputs.
    pub fn small(index: usize) -> Draw {
        Draw { size: Size::UpTo(2 + index / MIX.len() % SMALL), aim: MIX[index % MIX.len()].clone(), index }
    }

    /// An input with room for many answers, which is still cheap to run.
    pub fn large(index: usize) -> Draw {
        Draw::any(Size::Roomy, index)
    }

    /// An input whose lengths and sizes are as near to `length` as is legal. One index keeps one shape at every length.
    pub fn sized(length: usize, index: usize) -> Draw {
        Draw::any(Size::Near(length), index)
    }

    /// Small inputs that use the constant in each of the ways that may matter.
    pub fn around(constant: &Constant) -> impl Iterator<Item = Draw> + use<> {
        let count = if matches!(constant, Constant::Text(_)) { FORMS / 3 } else { FORMS };
        let aim = Aim::Around(constant.clone());
        (0..count).map(move |index| Draw { size: Size::UpTo(3 + index % 4), aim: aim.clone(), index })
    }

    /// A regular shape, at one part in `divisor` of the largest size.
    pub fn probe(index: usize, divisor: usize) -> Draw {
        Draw { size: Size::Largest, aim: Aim::Hard(divisor), index }
    }

    /// Whether its aim is lost if the rules' `build` changes the values.
    pub fn is_aimed(&self) -> bool {
        !matches!(self.aim, Aim::Any | Aim::Edited)
    }

    pub fn is_edited(&self) -> bool {
        self.aim == Aim::Edited
    }

    pub(super) fn style(&self, kata: &Kata, seed: u64, attempt: u32, retry: u32) -> Style {
        let (size, length) = match self.size {
            Size::UpTo(length) => (0, length),
            Size::Roomy => (1, ROOMY),
            Size::Near(length) => (2, length),
            Size::Largest => (3, MAX_ELEMENTS),
        };
        let salt = match &self.aim {
            Aim::Around(Constant::Number(number)) => *number as u64,
            Aim::Around(Constant::Text(text)) => text.bytes().map(u64::from).sum(),
            _ => 0,
        };
        let place = [size, length as u64, self.index as u64, attempt.into(), retry.into()];
        let mix = |stream: u64, part: u64| (stream ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let mut random = Random::new(seed, place.into_iter().fold(1 ^ salt << 1, mix));
        // A probe keeps its shape for a second attempt, which may go through the rules' `build`.
        let spare = u32::from(matches!(self.aim, Aim::Hard(_)));
        let misses = attempt.saturating_sub(spare).saturating_add(retry).min(64) as usize;
        let kind = match &self.aim {
            Aim::Hard(divisor) if misses == 0 => Kind::Hard(PROBES[self.index], *divisor),
            _ if retry >= AIMED_TRIES => Kind::Plain,
            Aim::Dense => Kind::Dense,
            Aim::Twins => Kind::Twins,
            Aim::Around(constant) => Kind::Around(Form::of(constant, self.index)),
            Aim::Any | Aim::Edited | Aim::Hard(_) => Kind::Plain,
        };
        let (length, full) = match self.size {
            _ if kind == Kind::Dense => (4 + random.below(3), false),
            Size::Largest if spare > 0 && misses > 0 => (ROOMY, false),
            Size::UpTo(_) if misses > 0 => (1 + random.below(length + 2 * misses), false),
            Size::UpTo(_) => (length, false),
            Size::Largest if misses > 2 => (length.checked_shr(misses as u32).unwrap_or(0).max(ROOMY), false),
            _ => (length, retry < 8),
        };
        let max_size = kata.generation.max_size.filter(|_| !matches!(self.size, Size::Near(_)));
        let max_size = max_size.unwrap_or(MAX_ELEMENTS).min(MAX_ELEMENTS);
        let worst = (full && misses == 0).then_some(self.index % WORST_SHAPES);
        let turn = if self.aim == Aim::Twins { self.index / MIX.len() } else { self.index };
        Style { random, kind, length, full, worst, max_size, turn }
    }
}
