//! The parts of a comparison, such as `2 * 10^4`, `nums[i]` or `min(k, s.length)`, in the words of kata.toml.

use regex_lite::Captures;

use super::subjects::{Facet, Scale, Slot, Subjects};
use crate::model::{Aspect, Formula, Known, Measures, Type};

/// The least and the greatest value. An end that is not known is the end of `i64`.
pub type Interval = [i64; 2];
pub const ANY: Interval = [i64::MIN, i64::MAX];

/// It is a slot, or a formula, or both.
#[derive(Clone)]
pub struct Term {
    pub slot: Option<Slot>,
    /// How the slot follows from the term.
    pub scale: Scale,
    pub text: Option<String>,
    formula: Option<Formula>,
}

impl Term {
    /// One for each slot that the text stands for, or one formula. Empty for what is not understood.
    pub fn read(text: &str, subjects: &Subjects) -> Vec<Term> {
        let term = |slot, scale, text: Option<String>| {
            let formula = text.as_ref().and_then(|text| Formula::read(text, Known::of(&subjects.params)).ok());
            Term { slot, scale, text: text.filter(|_| formula.is_some()), formula }
        };
        let of_slot = |slot| term(Some(slot), Scale::ONE, subjects.spelling(slot));
        match (subjects.slots(text), subjects.scaled.get(text.trim())) {
            (slots, _) if !slots.is_empty() => {
                slots.into_iter().map(|slot| of_slot(subjects.earliest_equal(slot))).collect()
            }
            (_, Some(&(slot, scale))) => vec![term(Some(slot), scale, translated(text, subjects))],
            _ => Vec::from_iter(
                Some(term(None, Scale::ONE, translated(text, subjects))).filter(|term| term.text.is_some()),
            ),
        }
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.formula
            .as_ref()
            .filter(|formula| !formula.mentions(&|_| true))
            .map(|formula| formula.value(&Measures::NONE))
    }

    pub fn mentions(&self, param: usize) -> bool {
        self.formula.as_ref().is_some_and(|formula| formula.mentions(&|measure| measure.param == param))
    }

    /// Whether the formula comes to this slot, as `(len(edges) + 1) - 1` does.
    pub fn is_only(&self, slot: Slot, subjects: &Subjects) -> bool {
        let at = |number: i64| self.interval(subjects, &|other| if other == slot { [number; 2] } else { ANY });
        self.slot.is_none() && [6, 720].into_iter().all(|number| at(number) == [number; 2])
    }

    /// The slots of a formula that only grows with them.
    pub fn growing_with(&self, subjects: &Subjects) -> Vec<Slot> {
        let (Some(text), Some(formula)) = (&self.text, &self.formula) else { return Vec::new() };
        let is_mentioned =
            |slot: &Slot| formula.mentions(&|measure| slot_of(measure.param, measure.aspect, subjects) == Some(*slot));
        let facets = [Facet::Len, Facet::InnerLen, Facet::Numbers];
        let slots = (0..subjects.params.len()).flat_map(|param| facets.map(|facet| Slot { param, facet }));
        slots.filter(|_| !text.contains(['-', '/', ','])).filter(is_mentioned).collect()
    }

    pub fn interval(&self, subjects: &Subjects, of: &dyn Fn(Slot) -> Interval) -> Interval {
        match (self.slot, &self.formula) {
            (Some(slot), _) if self.scale == Scale::ONE => of(slot),
            (_, Some(formula)) => interval(formula, subjects, of),
            _ => ANY,
        }
    }
}

fn slot_of(param: usize, aspect: Aspect, subjects: &Subjects) -> Option<Slot> {
    let facet = match aspect {
        Aspect::Size if subjects.params[param].value_type().has_length() => Facet::Len,
        Aspect::Size | Aspect::Max => Facet::Numbers,
        Aspect::Width => Facet::InnerLen,
        Aspect::Sum => return None,
    };
    Some(Slot { param, facet })
}

fn interval(formula: &Formula, subjects: &Subjects, of: &dyn Fn(Slot) -> Interval) -> Interval {
    match formula {
        Formula::Number(number) => [*number; 2],
        Formula::Measure(measure) => slot_of(measure.param, measure.aspect, subjects).map_or(ANY, of),
        Formula::Operation(operator, sides) => {
            let [left, right] = sides.each_ref().map(|side| interval(side, subjects, of));
            let corners = left.map(|left| right.map(|right| operator.apply(left, right))).concat();
            let ends = [corners.iter().min(), corners.iter().max()].map(|end| end.copied().unwrap_or_default());
            // An end that was not known stays so.
            let is_open = [left, right].concat().iter().any(|end| ANY.contains(end));
            ends.map(|end| if is_open && end.unsigned_abs() > 1 << 40 { ANY[usize::from(end > 0)] } else { end })
        }
    }
}

/// The term as a formula of kata.toml, if each of its subjects has a spelling.
fn translated(text: &str, subjects: &Subjects) -> Option<String> {
    let subject = pattern!(
        r"(sum|max)\((\w+)(?:\[\w\])?\)|min\(|max\(|floor\(|len\([^()]+\)|\d[\w.]*|\w+(?:\[\w+\])*(?:\.\w+(?:\(\))?)?"
    );
    let mut is_understood = true;
    let formula = subject.replace_all(text, |found: &Captures<'_>| {
        let spelling = match (found.get(1), &found[0]) {
            (Some(function), _) => of_list(function.as_str(), &found[2], subjects),
            (_, "floor(") => Some("(".to_owned()),
            (_, word) if word.ends_with('(') => Some(word.to_owned()),
            (_, word) => spelling(word, subjects),
        };
        is_understood &= spelling.is_some();
        spelling.unwrap_or_default()
    });
    (is_understood && !text.contains("^-")).then(|| formula.trim().to_owned())
}

fn of_list(function: &str, name: &str, subjects: &Subjects) -> Option<String> {
    let param = &subjects.params[subjects.parts(name).first()?.param];
    param.ty.element().and_then(Type::integer_range).map(|_| format!("{function}({})", param.name))
}

fn spelling(word: &str, subjects: &Subjects) -> Option<String> {
    if let Some(found) = pattern!(r"^(\d+)(?:\.0+)?(?:[eE](\d\d?))?$").captures(word) {
        return Some(
            found.get(2).map_or(found[1].to_owned(), |power| format!("{} * 10^{}", &found[1], power.as_str())),
        );
    }
    if let Some(&(slot, Scale { factor, shift })) = subjects.scaled.get(word) {
        let whole = subjects.spelling(slot)?;
        return Some(if factor == 1 {
            format!("({})", shifted(&whole, -shift))
        } else {
            format!("({whole} / {factor})")
        });
    }
    match subjects.slots(word).first() {
        Some(&slot) => subjects.spelling(subjects.earliest_equal(slot)),
        // Copying flattens `n^2` too.
        None => Some(format!("{}^2", spelling(word.strip_suffix('2').filter(|base| base.len() == 1)?, subjects)?)),
    }
}

/// The line in plain ASCII arithmetic.
pub fn normalised(line: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let line = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(line, |raised: &Captures<'_>| {
        let digits = raised[0].chars().filter_map(|digit| RAISED.chars().position(|known| known == digit));
        digits.fold("^".to_owned(), |power, digit| format!("{power}{digit}"))
    });
    let signs = [
        ("≤", "<="),
        ("≥", ">="),
        ("≠", "!="),
        ("×", "*"),
        ("–", "-"),
        ("‘", "'"),
        ("’", "'"),
        ("“", "\""),
        ("”", "\""),
    ];
    let line = signs.iter().fold(line.into_owned(), |line, (sign, plain)| line.replace(sign, plain));
    // In `[1,100]` the comma parts two numbers.
    let line = pattern!(r"([^\[\d,]|^)\d{1,3}(,\d{3})+\b")
        .replace_all(&line, |found: &Captures<'_>| found[0].replace(',', ""));
    let line = pattern!(r"\b(\d)\.5 \* 10(\^?[1-9])\b").replace_all(&line, "${1}5 * 10$2 / 10");
    let line = pattern!(r"(\d) x (\d)").replace_all(&line, "$1 * $2");
    line.trim_end_matches(['.', ',', ';', ' ']).to_owned()
}

pub fn shifted(text: &str, shift: i64) -> String {
    match shift {
        0 => text.to_owned(),
        1.. => format!("{text} + {shift}"),
        _ => format!("{text} - {}", -shift),
    }
}
