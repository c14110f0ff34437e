//! Pairs of sequences that differ, but get one value from a weak hash.

use std::iter::repeat_n;

use crate::generate::domain::{Domain, Span};
use crate::generate::generator::Generator;
use crate::generate::lengths::Lengths;
use crate::model::Random;

type Pair = [Vec<i64>; 2];

/// What two sequences have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Likeness {
    /// The sums of all powers below this one, whatever number the first letter has.
    PowerSums(usize),
    /// The counts as digits in a base: so many of one code stand for one of the next, or of the one before.
    Carry {
        base: usize,
        rises: bool,
        is_even: bool,
    },
    /// The counts, in counters that wrap at this number.
    Wrap(usize),
    /// The counts or the numbers, written without separators.
    RunTogether,
    Product,
    /// The codes as digits in a base: one goes up by one, and the next goes down by the base.
    Cancel(usize),
    /// The codes as digits in any odd base, with overflow: a Thue-Morse sequence and its opposite.
    ThueMorse,
    /// The last five bits, which a digit and a letter can share as the two cases of a letter do.
    LowBits,
}

impl Generator {
    /// One of a pair, whose other one is kept for the next sequence. An input's only sequence gets both.
    pub(super) fn twin(&mut self, asked: Option<Likeness>, domain: Domain, lengths: Lengths) -> Option<Vec<i64>> {
        let is_legal = |codes: &Vec<i64>| (lengths.min..=lengths.max).contains(&codes.len());
        if let Some(meanings) = self.memory.twin.take() {
            return meanings.into_iter().map(|meaning| domain.import(meaning)).collect::<Option<_>>().filter(is_legal);
        }
        let likeness = asked.unwrap_or_else(|| self.next_likeness());
        let span = domain.span();
        let window = span.window(if span.count() <= 32 { span.low } else { self.code(span) }, 26);
        let mut pair = likeness.pair(domain, window, &mut self.style.random)?;
        let longest = pair[0].len().max(pair[1].len());
        let room = (if self.has_one_sequence { lengths.max / 2 } else { lengths.max }).checked_sub(longest)?;
        let mut shared = self.shared_part(&pair, window, domain.is_letters() && !self.has_one_sequence);
        shared.truncate(room);
        pair.iter_mut().for_each(|codes| codes.extend(&shared));
        let random = &mut self.style.random;
        if !matches!(likeness, Likeness::Cancel(_) | Likeness::ThueMorse | Likeness::LowBits) && random.one_in(3) {
            pair.iter_mut().for_each(|codes| random.shuffle(codes));
        }
        random.shuffle(&mut pair);
        let [mut first, second] = pair;
        match self.has_one_sequence {
            true => first.extend(second.into_iter().rev()),
            false => self.memory.twin = Some(second.into_iter().map(|code| domain.export(code)).collect()),
        }
        Some(first).filter(is_legal)
    }

    fn next_likeness(&mut self) -> Likeness {
        use Likeness::*;
        let (random, turn) = (&mut self.style.random, &mut self.style.turn);
        let base = *random.pick(&[2, 3, 4, 8, 16, 26, 32]);
        let carry = Carry { base, rises: random.one_in(2), is_even: random.one_in(2) };
        let sums = [2, 1, 2, 3, 2, 4, 5].map(PowerSums);
        let all = [&sums[..], &[carry, RunTogether, Product, ThueMorse, LowBits, Product]].concat();
        *turn += 1;
        all[*turn % all.len()]
    }

    /// Nothing; or each code, so that both have the same set; or a long run, after which a product has overflowed to 0.
    fn shared_part(&mut self, pair: &Pair, window: Span, may_be_long: bool) -> Vec<i64> {
        let random = &mut self.style.random;
        match random.below(4 + usize::from(may_be_long)) {
            0 | 1 => Vec::new(),
            2 | 3 => std::collections::BTreeSet::from_iter(pair.concat()).into_iter().collect(),
            _ => vec![random.between(window.low, window.high); 64],
        }
    }
}

impl Likeness {
    fn pair(self, domain: Domain, window: Span, random: &mut Random) -> Option<Pair> {
        // Each count says how many more copies of a code the first sequence has than the second.
        let counts = match self {
            Likeness::PowerSums(powers) => {
                let widest = ((window.count() - 1) / powers).max(1);
                // Twice the copies have the same exclusive or as well.
                (0..powers).fold(vec![random.between(1, 2)], |counts, _| differences(&counts, 1 + random.below(widest)))
            }
            Likeness::Carry { base, rises, is_even } => {
                let counts = if rises { vec![base as i64, -1] } else { vec![-1, base as i64] };
                if is_even { differences(&counts, 2) } else { counts }
            }
            Likeness::Wrap(count) => differences(&[count as i64], 1),
            _ => return self.written_pair(domain, window, random),
        };
        let first = window.low + random.below(window.count().checked_sub(counts.len())? + 1) as i64;
        Some([1, -1].map(|sign| {
            let copies = |(place, count): (usize, &i64)| repeat_n(first + place as i64, (sign * count).max(0) as usize);
            counts.iter().enumerate().flat_map(copies).collect()
        }))
    }

    fn written_pair(self, domain: Domain, window: Span, random: &mut Random) -> Option<Pair> {
        let one = random.between(window.low, window.high.saturating_sub(1).max(window.low));
        let next = window.clamp(one.saturating_add(1));
        let codes = |pair: Pair| {
            let [first, second] = pair.map(|meanings| meanings.into_iter().map(|each| domain.import(each)).collect());
            Option::zip(first, second).map(Pair::from)
        };
        match self {
            Likeness::RunTogether if domain.is_letters() => {
                Some([[1, 11], [11, 1]].map(|[ones, nexts]| repeat_n(one, ones).chain(repeat_n(next, nexts)).collect()))
            }
            Likeness::RunTogether => {
                let [left, middle, right] = [(); 3].map(|()| random.between(1, 9));
                codes([vec![left, 10 * middle + right], vec![10 * left + middle, right]])
            }
            Likeness::Product => {
                // A letter counts as its character code, or as its place in the alphabet.
                let by_place = domain.is_letters() && random.one_in(3);
                equal_products(window, random, |code| if by_place { code + 1 } else { domain.export(code) })
            }
            Likeness::Cancel(base) => {
                let low = domain.export(domain.span().low.max(0));
                codes([vec![low, low.checked_add(base as i64)?], vec![low + 1, low]])
            }
            Likeness::ThueMorse => {
                let length: u32 = *random.pick(if domain.is_letters() { &[4, 8, 16, 128] } else { &[4, 8] });
                let code = |place: u32, side: u32| if place.count_ones() % 2 == side { one } else { next };
                Some([0, 1].map(|side| (0..length).map(|place| code(place, side)).collect()))
            }
            _ => {
                let digit = random.between('0' as i64, '9' as i64);
                codes([vec![digit], vec![digit + 32]]).filter(|_| domain.is_letters())
            }
        }
    }
}

/// The counts, less the same counts so many codes further on. That makes one more power sum equal.
fn differences(counts: &[i64], step: usize) -> Vec<i64> {
    let at = |place: Option<usize>| place.and_then(|place| counts.get(place)).copied().unwrap_or(0);
    (0..counts.len() + step).map(|place| at(Some(place)) - at(place.checked_sub(step))).collect()
}

fn equal_products(window: Span, random: &mut Random, weight: impl Fn(i64) -> i64) -> Option<Pair> {
    let pairs = (window.low..=window.high).flat_map(|one| (one..=window.high).map(move |other| [one, other]));
    let product = |pair: &[i64; 2]| weight(pair[0]).wrapping_mul(weight(pair[1]));
    let mut pairs: Vec<[i64; 2]> = pairs.collect();
    pairs.sort_by_cached_key(product);
    let equal: Vec<&[[i64; 2]]> = pairs.windows(2).filter(|two| product(&two[0]) == product(&two[1])).collect();
    (!equal.is_empty()).then(|| *random.pick(&equal)).map(|two| [two[0].to_vec(), two[1].to_vec()])
}
