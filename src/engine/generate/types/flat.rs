//! Flat values, which are made from one sequence of codes: strings, lists of scalars, and trees.

use crate::generate::domain::{Domain, Span};
use crate::generate::generator::{Generator, is_tied};
use crate::generate::lengths::Lengths;
use crate::generate::patterns::{Form, Pool, Portion};
use crate::generate::style::Kind;
use crate::model::{Bounds, Format, Param, Record, Sorted, Type, Value};

impl Generator {
    pub fn flat(&mut self, param: &Param, ty: &Type, lengths: Lengths) -> Value {
        let (distinct, range) = (param.constraints.has_no_repeats(), param.constraints.range.as_ref());
        if let Some(tree) = (*ty == Type::TreeNode).then(|| self.echo_tree(param)).flatten() {
            return tree;
        }
        let reach = self.flat_reach(Domain::of(param, &self.measures));
        let is_asked = self.style.kind == Kind::Around(Form::Length(reach));
        let length = if is_asked { reach.clamp(lengths.min, lengths.max) } else { self.length(lengths, reach) };
        self.settle_length(param, ty, length);
        let domain = self.domain(param);
        let is_free = !distinct && !is_tied(range);
        let related = is_free.then(|| self.related(domain, lengths)).flatten();
        let codes = related.unwrap_or_else(|| self.fresh(length, range, domain, distinct));
        self.memory.keep(domain, &codes, &mut self.style.random);
        self.finish(param, ty, domain, codes)
    }

    /// Codes that owe nothing to earlier values.
    pub fn fresh(&mut self, length: usize, range: Option<&Bounds>, domain: Domain, distinct: bool) -> Vec<i64> {
        // A range that follows from a size is narrow already, and all of it matters.
        let shared = self.pool;
        if is_tied(range) && !self.style.full && !self.style.random.one_in(3) {
            self.pool = Pool::WHOLE;
        }
        let mut codes = self.sequence(length, domain.span(), distinct);
        self.pool = shared;
        // A word of half the length stays as it is, so that it is found in the whole one many times.
        let is_regular = matches!(self.style.kind, Kind::Hard(..)) && self.scale.portion != Portion::Half;
        if domain.is_letters() && !distinct && is_regular && self.row_length.is_none() {
            self.number_the_word(&mut codes, domain.span());
        }
        if domain.is_letters() && !distinct && !self.style.full && self.style.random.one_in(4) {
            // In ASCII, one bit is all that parts the cases of a letter.
            for code in codes.iter_mut().filter(|_| self.style.random.one_in(3)) {
                *code = domain.import(domain.export(*code) ^ 0x20).unwrap_or(*code);
            }
        }
        codes
    }

    /// Counts up in the last letters, so that words differ only after a long shared prefix.
    fn number_the_word(&mut self, codes: &mut [i64], span: Span) {
        let (letters, mut number) = (span.count().min(26) as i64, self.memory.regular_words as i64);
        for code in codes.iter_mut().rev().take(4) {
            *code = if number == 0 { *code } else { (*code + number) % letters };
            number /= letters;
        }
        self.memory.regular_words += 1;
    }

    /// As they are, reversed, with two of them swapped, or shuffled.
    pub fn rearranged(&mut self, mut parts: Vec<Value>) -> Vec<Value> {
        let places = [(); 2].map(|()| self.style.random.below(parts.len().max(1)));
        match self.style.choose(&[0, 1, 2, 3, 0, 0]) {
            1 => {}
            2 => parts.reverse(),
            3 if !parts.is_empty() => parts.swap(places[0], places[1]),
            _ => self.style.random.shuffle(&mut parts),
        }
        parts
    }

    /// Puts the codes in order where that is asked for, and gives them the form of a flat type.
    pub fn finish(&mut self, param: &Param, ty: &Type, domain: Domain, mut codes: Vec<i64>) -> Value {
        if ty.element() == Some(&Type::Record(Record::Interval)) {
            return self.intervals(param, domain, &codes);
        }
        if let Some(space) = domain.import(' ' as i64).filter(|_| param.constraints.format == Some(Format::Words)) {
            let rarity = self.style.choose(&[4, 2, 8]);
            codes.iter_mut().filter(|_| self.style.random.one_in(rarity)).for_each(|code| *code = space);
        }
        let sorted = param.constraints.sorted.filter(|_| *ty != Type::String || *ty == param.ty);
        if let Some(sorted) = sorted {
            codes.sort_unstable();
            if sorted == Sorted::Strict {
                spread(&mut codes, domain.span());
            }
            if domain.is_letters() {
                codes.sort_by_key(|&code| domain.export(code));
            }
            if param.constraints.rotated {
                let moved = self.end_or_between(Span::new(0, codes.len() as i64 - 1));
                codes.rotate_left(moved as usize);
            }
        }
        let values = || codes.iter().map(|&code| domain.value(code)).collect();
        match (ty, domain) {
            (Type::String, Domain::Letters(alphabet)) => {
                Value::Str(codes.iter().map(|&code| alphabet[code as usize]).collect())
            }
            (Type::TreeNode, _) => self.tree(&codes),
            (Type::Record(Record::RandomList), _) => self.random_list(values()),
            (Type::Record(Record::NaryTree), _) => self.nary_tree(values()),
            _ => Value::List(values()),
        }
    }
}

/// Moves sorted codes apart as little as makes them differ.
pub fn spread(codes: &mut [i64], span: Span) {
    let mut floor = span.low;
    for (left, code) in (0..codes.len() as i64).rev().zip(codes) {
        *code = span.clamp((*code).max(floor).min(span.high.saturating_sub(left)));
        floor = code.saturating_add(1);
    }
}
