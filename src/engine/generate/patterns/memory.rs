//! What has been drawn for one input so far.

use crate::generate::domain::Domain;
use crate::model::{Random, Value};

const REMEMBERED: usize = 48;

#[derive(Default)]
pub struct Memory {
    numbers: Vec<Vec<i64>>,
    words: Vec<Vec<i64>>,
    pub tree: Option<Value>,
    /// The second of two sequences that look alike, until a value takes it.
    pub twin: Option<Vec<i64>>,
    /// How many words have been made in a regular shape.
    pub regular_words: usize,
}

impl Memory {
    pub fn keep(&mut self, domain: Domain, codes: &[i64], random: &mut Random) {
        let kept = if domain.is_letters() { &mut self.words } else { &mut self.numbers };
        if codes.is_empty() {
            return;
        }
        if kept.len() == REMEMBERED {
            kept.swap_remove(random.below(REMEMBERED));
        }
        kept.push(codes.iter().map(|&code| domain.export(code)).collect());
    }

    pub fn has_lists(&self) -> bool {
        self.numbers.iter().any(|numbers| numbers.len() > 1)
    }

    pub fn recall(&self, domain: Domain, random: &mut Random) -> Option<&[i64]> {
        let kept = if domain.is_letters() { &self.words } else { &self.numbers };
        (!kept.is_empty()).then(|| random.pick(kept).as_slice())
    }
}
