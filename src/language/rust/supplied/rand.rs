//! The part of the crate `rand` that solutions use, in the spellings of its versions 0.7 to 0.9.
//!
//! It is compiled alone. With `--cfg two_bounds`, `gen_range` takes two numbers, as it did in 0.7.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::ops::{Range, RangeInclusive};

pub mod prelude {
    pub use super::rngs::*;
    pub use super::seq::*;
    pub use super::{Rng, random, rng, thread_rng};
}

pub mod rngs {
    #[derive(Clone, Copy, Debug, Default)]
    pub struct ThreadRng;
}

pub mod seq {
    pub use self::SliceRandom as IndexedRandom;
    use super::{Rng, below};

    pub trait SliceRandom {
        type Item;
        fn choose(&self, rng: &mut impl Rng) -> Option<&Self::Item>;
        fn shuffle(&mut self, rng: &mut impl Rng);
    }

    impl<T> SliceRandom for [T] {
        type Item = T;

        fn choose(&self, _: &mut impl Rng) -> Option<&T> {
            self.get(below(self.len() as u128) as usize)
        }

        fn shuffle(&mut self, _: &mut impl Rng) {
            (1..self.len()).for_each(|last| self.swap(last, below(last as u128 + 1) as usize));
        }
    }

    pub trait IteratorRandom: Iterator + Sized {
        fn choose(self, _: &mut impl Rng) -> Option<Self::Item> {
            self.zip(1..).filter(|(_, count)| below(*count) == 0).last().map(|(item, _)| item)
        }
    }

    impl<I: Iterator> IteratorRandom for I {}
}

pub trait Rng {
    fn r#gen<T: Sample>(&mut self) -> T {
        random()
    }

    fn random<T: Sample>(&mut self) -> T {
        random()
    }

    #[cfg(two_bounds)]
    fn gen_range<T: Between>(&mut self, low: T, high: T) -> T {
        random_range(low..high)
    }

    #[cfg(not(two_bounds))]
    fn gen_range<T>(&mut self, range: impl SampleRange<T>) -> T {
        random_range(range)
    }

    fn random_range<T>(&mut self, range: impl SampleRange<T>) -> T {
        random_range(range)
    }

    fn gen_bool(&mut self, chance: f64) -> bool {
        random::<f64>() < chance
    }

    fn random_bool(&mut self, chance: f64) -> bool {
        self.gen_bool(chance)
    }
}

impl Rng for rngs::ThreadRng {}
impl<R: Rng> Rng for &mut R {}

pub use self::rng as thread_rng;

pub fn rng() -> rngs::ThreadRng {
    rngs::ThreadRng
}

pub fn random<T: Sample>() -> T {
    T::from_bits(bits())
}

pub fn random_range<T>(range: impl SampleRange<T>) -> T {
    range.sample()
}

pub trait Sample {
    fn from_bits(bits: u64) -> Self;
}

pub trait Between: PartialOrd + Sized {
    fn between(low: Self, high: Self, includes_high: bool) -> Self;
}

pub trait SampleRange<T> {
    fn sample(self) -> T;
}

impl<T: Between> SampleRange<T> for Range<T> {
    fn sample(self) -> T {
        assert!(!self.is_empty(), "cannot sample empty range");
        T::between(self.start, self.end, false)
    }
}

impl<T: Between> SampleRange<T> for RangeInclusive<T> {
    fn sample(self) -> T {
        assert!(!self.is_empty(), "cannot sample empty range");
        let (low, high) = self.into_inner();
        T::between(low, high, true)
    }
}

macro_rules! numbers {
    ($($number:ty),+: |$bits:ident| $sample:expr, |$low:ident, $high:ident, $includes:pat_param| $between:expr) => {$(
        impl Sample for $number {
            fn from_bits($bits: u64) -> Self {
                $sample
            }
        }

        impl Between for $number {
            fn between($low: Self, $high: Self, $includes: bool) -> Self {
                $between
            }
        }
    )+};
}

numbers!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize: |bits| bits as Self, |low, high, includes_high| {
    (low as i128 + below((high as i128 - low as i128) as u128 + u128::from(includes_high)) as i128) as Self
});
numbers!(f32, f64: |bits| (bits >> (64 - Self::MANTISSA_DIGITS)) as Self / (1_u64 << Self::MANTISSA_DIGITS) as Self,
    |low, high, _| low + random::<Self>() * (high - low));

impl Sample for bool {
    fn from_bits(bits: u64) -> bool {
        bits & 1 == 1
    }
}

fn below(count: u128) -> u128 {
    (u128::from(bits()) * count) >> 64
}

/// A keyed hash of a counter.
fn bits() -> u64 {
    thread_local!(static STATE: (RandomState, Cell<u64>) = Default::default());
    STATE.with(|(key, count)| key.hash_one(count.replace(count.get() + 1)))
}
