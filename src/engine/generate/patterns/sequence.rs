//! Sequences of codes in deliberate shapes: what they hold, and how that is arranged.

use std::collections::HashSet;

use super::Form;
use crate::generate::domain::Span;
use crate::generate::generator::Generator;
use crate::generate::style::Kind;
use crate::model::Random;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Free,
    Distinct,
    Consecutive,
    OneRepeat,
    Constant,
    OddOneOut,
    MostlyOne,
    Runs,
    Periodic,
    Palindrome,
    /// Balanced, if codes 0 and 1, 2 and 3, and so on are pairs of brackets.
    Nested,
}

#[derive(Clone, Copy)]
enum Arrangement {
    Ascending,
    Descending,
    NearlySorted,
    Rotated,
    Mountain,
    Valley,
    Zigzag,
}

impl Generator {
    /// With `distinct`, it is no longer than the span allows.
    pub fn sequence(&mut self, length: usize, span: Span, distinct: bool) -> Vec<i64> {
        use {Arrangement::*, Content::*};
        if length == 0 {
            return Vec::new();
        }
        if let Kind::Hard(probe, _) = self.style.kind {
            return probe.pattern.codes(length, self.row_length.unwrap_or(length), span, distinct);
        }
        let content = self.choose_content(span);
        let mut codes = match content {
            _ if !distinct => self.content(content, length, span),
            Consecutive | Constant => self.content(Consecutive, length.min(span.count()), span),
            _ => self.content(Distinct, length.min(span.count()), span),
        };
        let arrangement = match self.style.worst {
            Some(_) => self.style.choose(&[None, Some(Ascending), Some(Descending), None, None, None]),
            None if matches!(content, Free | Distinct | Consecutive | OneRepeat)
                && self.style.random.one_in(if content == Free { 4 } else { 2 }) =>
            {
                Some(self.style.choose(&[
                    Ascending,
                    Descending,
                    NearlySorted,
                    NearlySorted,
                    Rotated,
                    Mountain,
                    Valley,
                    Zigzag,
                ]))
            }
            None => None,
        };
        if let Some(arrangement) = arrangement {
            arrangement.apply(&mut codes, &mut self.style.random);
        }
        let is_regular = matches!(content, Periodic | Palindrome | Nested) && !distinct;
        if is_regular && self.style.random.one_in(2) {
            self.blemish(&mut codes, span);
        }
        codes
    }

    pub fn code(&mut self, span: Span) -> i64 {
        self.pool.code(span, &mut self.style.random)
    }

    /// Changes one place or two neighbours, so that a pattern only nearly holds.
    pub fn blemish(&mut self, codes: &mut [i64], span: Span) {
        let Some(last) = codes.len().checked_sub(1) else { return };
        let anywhere = self.style.random.below(last + 1);
        let place = *self.style.random.pick(&[0, last, anywhere, anywhere]);
        let next = last.min(place + 1);
        match self.style.random.below(7) {
            0 | 1 => codes.swap(place, next),
            2 => codes[place] = *self.style.random.pick(&[span.low, span.high]),
            3 => codes[place] = self.style.random.between(span.low, span.high),
            // The sum stays, which fools whatever takes it for a fingerprint.
            4 if codes[place] < span.high && codes[next] > span.low => {
                codes[place] += 1;
                codes[next] -= 1;
            }
            _ => codes[place] = self.code_besides(codes[place], span),
        }
    }

    fn choose_content(&mut self, span: Span) -> Content {
        use Content::*;
        // Codes that could be letters have more need of symmetry, and those that could be brackets, of balance.
        let letters = if span.low == 0 { span.count() } else { usize::MAX };
        match self.style.random.below(16) {
            _ if self.style.worst.is_some() => {
                self.style.choose(&[Distinct, Consecutive, Distinct, Constant, OddOneOut, Free])
            }
            _ if self.style.kind == Kind::Dense => self.style.choose(&[Free, Free, Distinct]),
            _ if matches!(self.style.kind, Kind::Around(Form::Modulus(_))) => {
                self.style.choose(&[OneRepeat, OneRepeat, Distinct])
            }
            _ if matches!(self.style.kind, Kind::Around(Form::Value(_))) => self.style.choose(&[Free, Free, Constant]),
            0 if letters <= 128 => Palindrome,
            1 | 2 if matches!(letters, 4 | 6 | 8) => Nested,
            0..=7 => Free,
            8..=10 => self.style.choose(&[Distinct, Distinct, Consecutive, OneRepeat]),
            _ => self.style.choose(&[Constant, OddOneOut, MostlyOne, MostlyOne, Runs, Periodic, Palindrome, Nested]),
        }
    }

    fn code_besides(&mut self, taken: i64, span: Span) -> i64 {
        match self.code(span) {
            code if code != taken => code,
            _ if taken < span.high => taken + 1,
            _ => span.clamp(taken.saturating_sub(1)),
        }
    }

    fn content(&mut self, content: Content, length: usize, span: Span) -> Vec<i64> {
        match content {
            Content::Distinct if length <= span.count() => self.distinct(length, span),
            Content::Free | Content::Distinct => (0..length).map(|_| self.code(span)).collect(),
            Content::Consecutive => {
                let window = span.window(self.code(span), length);
                let mut codes: Vec<i64> = (window.low..=window.high).cycle().take(length).collect();
                self.style.random.shuffle(&mut codes);
                codes
            }
            Content::OneRepeat => {
                let mut codes = self.content(Content::Distinct, length, span);
                codes[self.style.random.below(length)] = *self.style.random.pick(&codes);
                codes
            }
            Content::Constant => vec![self.code(span); length],
            Content::OddOneOut => {
                let mut codes = vec![self.code(span); length];
                let anywhere = self.style.random.below(length);
                codes[self.style.choose(&[length - 1, anywhere, anywhere, 0])] = self.code_besides(codes[0], span);
                codes
            }
            Content::MostlyOne => {
                let choices = [self.code(span), span.plainest()];
                let (usual, rarity) = (self.style.choose(&choices), self.style.choose(&[3, 5, 10]));
                let mut code =
                    |_| if self.style.random.one_in(rarity) { self.code_besides(usual, span) } else { usual };
                (0..length).map(&mut code).collect()
            }
            Content::Runs => {
                let (mut code, run) = (self.code(span), 2 + self.style.random.below(length.isqrt()));
                let next = |_| {
                    code = if self.style.random.one_in(run) { self.code_besides(code, span) } else { code };
                    code
                };
                (0..length).map(next).collect()
            }
            Content::Periodic => {
                let period = 2 + self.style.random.below(length.isqrt());
                self.content(Content::Free, period, span).into_iter().cycle().take(length).collect()
            }
            Content::Palindrome => {
                let mut codes = self.content(Content::Free, length, span);
                (0..length / 2).for_each(|index| codes[length - 1 - index] = codes[index]);
                codes
            }
            Content::Nested => self.nested(length, span),
        }
    }

    fn distinct(&mut self, length: usize, span: Span) -> Vec<i64> {
        let window = self.pool.window(span, length);
        if window.count() <= 3 * length {
            let mut codes: Vec<i64> = (window.low..=window.high).collect();
            self.style.random.shuffle(&mut codes);
            codes.truncate(length);
            return codes;
        }
        let mut taken = HashSet::with_capacity(length);
        let fresh = |_| {
            let mut code = self.code(span);
            while !taken.insert(code) {
                code = self.style.random.between(window.low, window.high);
            }
            code
        };
        (0..length).map(fresh).collect()
    }

    fn nested(&mut self, length: usize, span: Span) -> Vec<i64> {
        let mut closers = Vec::new();
        let next = |place| {
            let closes = closers.len() >= length - place || self.style.random.one_in(2);
            closers.pop_if(|_| closes).unwrap_or_else(|| {
                let opener = span.clamp(self.style.random.between(span.low, span.high) & !1);
                closers.push(span.clamp(opener | 1));
                opener
            })
        };
        (0..length).map(next).collect()
    }
}

impl Arrangement {
    fn apply(self, codes: &mut [i64], random: &mut Random) {
        codes.sort_unstable();
        let place = random.below(codes.len());
        match self {
            Arrangement::Ascending => {}
            Arrangement::Descending => codes.reverse(),
            Arrangement::NearlySorted => codes.swap(place, (place + 1 + random.below(2)) % codes.len()),
            Arrangement::Rotated => codes.rotate_left(place),
            Arrangement::Mountain | Arrangement::Valley => {
                random.shuffle(codes);
                let (before, after) = codes.split_at_mut(place);
                before.sort_unstable();
                after.sort_unstable();
                if matches!(self, Arrangement::Mountain) { after.reverse() } else { before.reverse() }
            }
            Arrangement::Zigzag => {
                let (sorted, half) = (codes.to_vec(), codes.len().div_ceil(2));
                (0..codes.len()).for_each(|index| codes[index] = sorted[index / 2 + index % 2 * half]);
            }
        }
    }
}
