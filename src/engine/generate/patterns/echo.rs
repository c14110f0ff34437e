//! Makes later values from earlier ones, so that targets are found, words overlap and lists nearly match.

use super::Form;
use crate::generate::domain::Domain;
use crate::generate::generator::Generator;
use crate::generate::lengths::Lengths;
use crate::generate::style::Kind;

impl Generator {
    /// One code: often an earlier one, a neighbour of it, or the sum of a few.
    pub fn scalar(&mut self, domain: Domain) -> i64 {
        let random = &mut self.style.random;
        let related = self.memory.recall(domain, random).and_then(|earlier| {
            let one = *random.pick(earlier);
            match random.below(10) {
                ..8 if self.style.kind == Kind::Dense && earlier.len() > 2 => {
                    (0..random.between(1, 7)).try_fold(one, |sum, _| sum.checked_add(*random.pick(earlier)))
                }
                0..=2 => Some(one),
                3 => one.checked_add(*random.pick(&[-1, 1])),
                4 | 5 => one.checked_add(*random.pick(earlier)),
                6 | 7 => (0..random.between(1, 4)).try_fold(one, |sum, _| sum.checked_add(*random.pick(earlier))),
                _ => None,
            }
        });
        let related = related.filter(|_| self.style.worst != Some(0)).and_then(|meaning| domain.import(meaning));
        let code = related.unwrap_or_else(|| self.code(domain.span()));
        self.memory.keep(domain, &[code], &mut self.style.random);
        code
    }

    /// What the kind of the input asks for, or else perhaps an echo.
    pub fn related(&mut self, domain: Domain, lengths: Lengths) -> Option<Vec<i64>> {
        let asked = match self.style.kind.clone() {
            Kind::Twins => self.twin(None, domain, lengths),
            Kind::Around(Form::Twins(likeness)) => self.twin(Some(likeness), domain, lengths),
            Kind::Around(Form::Text(text)) => self.around_text(&text, domain, lengths),
            _ => None,
        };
        asked.or_else(|| self.echo(domain, lengths))
    }

    /// Half of the time, something made from an earlier sequence.
    fn echo(&mut self, domain: Domain, lengths: Lengths) -> Option<Vec<i64>> {
        if self.style.full || self.style.random.one_in(2) {
            return None;
        }
        let mut codes = self.recall(domain).filter(|codes| codes.len() > 1 || domain.is_letters())?;
        let random = &mut self.style.random;
        let place = random.below(codes.len());
        match random.below(11) {
            0..=2 => {}
            3 => codes.truncate(place + 1),
            4 => codes = codes.split_off(place),
            5 => codes = codes[place..][..1 + random.below((codes.len() - place).min(4))].to_vec(),
            6 => codes.retain(|_| !random.one_in(3)),
            7 => random.shuffle(&mut codes),
            8 if random.one_in(2) => codes.reverse(),
            8 => random.shuffle(&mut codes),
            9 => codes.push(self.code(domain.span())),
            _ => codes.extend(self.recall(domain)?),
        }
        codes.truncate(lengths.max.min(lengths.min + 2 * self.flat_reach(domain) + 2));
        if self.style.random.one_in(3) {
            self.blemish(&mut codes, domain.span());
        }
        while codes.len() < lengths.min {
            codes.push(self.code(domain.span()));
        }
        Some(codes)
    }

    /// The pieces of an earlier word, cut up in two ways, with one of them missing.
    pub fn pieces(&mut self, domain: Domain, lengths: Lengths) -> Option<Vec<Vec<i64>>> {
        let (word, random) = (self.recall(domain)?, &mut self.style.random);
        let mut pieces = Vec::new();
        for mut rest in [word.as_slice(); 2] {
            while let Some(piece) = rest
                .split_off(..(lengths.min.max(1) + random.below(4)).min(rest.len()))
                .filter(|piece| !piece.is_empty())
            {
                pieces.push(piece.to_vec());
            }
        }
        random.shuffle(&mut pieces);
        pieces.pop();
        pieces.retain(|piece| (lengths.min..=lengths.max).contains(&piece.len()));
        Some(pieces)
    }

    /// Remembers what a few walks over a grid spell. They may cross themselves, as a path must not.
    pub fn keep_walks(&mut self, domain: Domain, rows: &[Vec<i64>]) {
        let random = &mut self.style.random;
        for _ in 0..2 * rows.len().min(8) {
            let (mut y, mut x) = (random.below(rows.len()), random.below(rows[0].len().max(1)));
            let mut walk = Vec::from_iter(rows[y].get(x).copied());
            for _ in 0..random.below(12) {
                let (dy, dx) = *random.pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)]);
                let (next_y, next_x) = (y.wrapping_add_signed(dy), x.wrapping_add_signed(dx));
                if let Some(&code) = rows.get(next_y).and_then(|row| row.get(next_x)) {
                    (y, x) = (next_y, next_x);
                    walk.push(code);
                }
            }
            self.memory.keep(domain, &walk, random);
        }
    }

    /// An earlier sequence, without whatever this domain does not hold.
    fn recall(&mut self, domain: Domain) -> Option<Vec<i64>> {
        let earlier = self.memory.recall(domain, &mut self.style.random)?;
        let codes: Vec<i64> = earlier.iter().filter_map(|&meaning| domain.import(meaning)).collect();
        (!codes.is_empty()).then_some(codes)
    }
}
