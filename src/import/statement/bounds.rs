//! Settles what the comparisons say: the two ends of each length and range, the order of columns, and conditions.

use std::collections::{BTreeMap, BTreeSet};

use super::comparisons::{Pair, require};
use super::shapes::with_innermost;
use super::subjects::{Facet, Slot, Subjects};
use super::terms::{ANY, Interval, Term, shifted};
use crate::model::{Bound, Bounds, Measures, Relation, Type};

const LEAST: usize = 0;
const GREATEST: usize = 1;
/// A bound is handed on through at most so many other lines.
const ROUNDS: usize = 4;

/// A bound that depends on other parameters.
struct Said {
    text: String,
    interval: Interval,
}

struct Settling<'s> {
    subjects: &'s mut Subjects,
    /// The numbers between which each slot lies.
    intervals: BTreeMap<Slot, Interval>,
    formulas: BTreeMap<(Slot, usize), Vec<Said>>,
}

/// Puts the bounds on the parameters, and gives the lines that they do not do justice to.
pub fn settle(pairs: &[Pair], subjects: &mut Subjects) -> BTreeSet<usize> {
    let mut settling = Settling { subjects, intervals: BTreeMap::new(), formulas: BTreeMap::new() };
    for round in 0..ROUNDS {
        pairs.iter().for_each(|pair| settling.narrow(pair, round + 2 == ROUNDS));
    }
    let mut unread: BTreeSet<usize> =
        pairs.iter().filter(|pair| !settling.note(pair) && pair.are_neighbours).map(|pair| pair.line).collect();
    for slot in settling.put_all() {
        let is_about_it = |pair: &&Pair| pair.low.slot == Some(slot) || pair.high.slot == Some(slot);
        unread.extend(pairs.iter().filter(is_about_it).map(|pair| pair.line));
    }
    unread
}

impl Settling<'_> {
    fn interval(&self, term: &Term) -> Interval {
        term.interval(self.subjects, &|slot| self.intervals.get(&slot).copied().unwrap_or(ANY))
    }

    /// With `fills_gaps`, the parts of a sum or a product that have no greatest value get that of the whole.
    fn narrow(&mut self, Pair { low, gap, high, .. }: &Pair, fills_gaps: bool) {
        let gap = if is_column(low) && is_column(high) { 0 } else { *gap };
        let (least, most) = (self.interval(low)[LEAST], self.interval(high)[GREATEST]);
        if let Some(slot) = high.slot {
            let end = &mut self.intervals.entry(slot).or_insert(ANY)[LEAST];
            *end = if least == i64::MIN { *end } else { high.scale.apply(least.saturating_add(gap)).max(*end) };
        }
        let parts = if fills_gaps { low.growing_with(self.subjects) } else { Vec::new() };
        for (slot, is_part) in
            low.slot.map(|slot| (slot, false)).into_iter().chain(parts.into_iter().map(|slot| (slot, true)))
        {
            let end = &mut self.intervals.entry(slot).or_insert(ANY)[GREATEST];
            if most < i64::MAX && (!is_part || *end == i64::MAX) {
                *end = low.scale.apply(most.saturating_sub(gap)).min(*end);
            }
        }
    }

    /// Whether kata.toml can say it.
    fn note(&mut self, pair @ Pair { low, gap, high, .. }: &Pair) -> bool {
        let is_float = |term: &Term| {
            term.slot.is_some_and(|slot| {
                slot.facet >= Facet::Numbers && *self.subjects.params[slot.param].ty.innermost() == Type::Float
            })
        };
        let is_same = low.text.is_some() && low.text == high.text
            || low.slot.is_some() && (low.slot, low.scale) == (high.slot, high.scale);
        // `edges.length == n - 1` is what gave `n` its meaning.
        let defines = |slot: &Term, formula: &Term| slot.slot.is_some_and(|slot| formula.is_only(slot, self.subjects));
        let is_same = is_same || defines(low, high) || defines(high, low);
        let is_plain =
            low.slot.is_some() && high.as_constant().is_some() || high.slot.is_some() && low.as_constant().is_some();
        match () {
            () if *gap > 0 && (is_float(low) || is_float(high)) => false,
            () if is_same => *gap == 0,
            () if is_plain
                || self.interval(low)[GREATEST].saturating_add(*gap) <= self.interval(high)[LEAST]
                    && low.slot.or(high.slot).is_none() =>
            {
                true
            }
            () => {
                self.bound(high, LEAST, low, *gap)
                    || self.bound(low, GREATEST, high, -gap)
                    || pair.are_neighbours && self.condition(pair)
            }
        }
    }

    /// Whether the other term, moved by `shift`, can be this end of the subject's slot.
    fn bound(&mut self, subject: &Term, end: usize, other: &Term, shift: i64) -> bool {
        let Some(slot) = subject.slot.filter(|slot| slot.facet != Facet::TotalLen) else { return false };
        // An integer that no item of a list exceeds is at least its greatest item.
        let greatest = other.slot.filter(|other| other.facet == Facet::Numbers && end == LEAST);
        let greatest = greatest.map(|other| format!("max({})", self.subjects.params[other.param].name));
        let Some(text) = other.text.clone().or(greatest.filter(|_| subject.text.is_some())) else { return false };
        let text = match subject.scale.factor {
            1 => shifted(&text, shift + subject.scale.shift),
            factor => format!("{factor} * ({})", shifted(&text, shift)),
        };
        let text = pattern!(r"^\((len\(\w+\)) \+ 1\) - 1$").replace(&text, "$1").into_owned();
        let own_width = format!("len({}[0])", self.subjects.params[slot.param].name);
        let is_circular = other.mentions(slot.param)
            && (text.contains("sum(") || slot.facet == Facet::InnerLen && text.contains(&own_width));
        if is_circular || self.formula(slot, &text).is_none() {
            return false;
        }
        let interval = self.interval(other).map(|number| subject.scale.apply(number.saturating_add(shift)));
        let rivals = self.formulas.entry((slot, end)).or_default();
        rivals.extend(rivals.iter().all(|said| said.text != text).then_some(Said { text, interval }));
        true
    }

    fn formula(&self, slot: Slot, text: &str) -> Option<Bound> {
        let has_own_length = slot.facet != Facet::Len && self.subjects.params[slot.param].value_type().has_length();
        Bound::formula(text, self.subjects.known(slot.param, has_own_length)).ok()
    }

    /// For a pair that bounds no slot.
    fn condition(&mut self, Pair { low, gap, high, .. }: &Pair) -> bool {
        let relation = if *gap > 0 { Relation::Less } else { Relation::AtMost };
        if let (
            Some(Slot { param, facet: Facet::Column(left) }),
            Some(Slot { param: same, facet: Facet::Column(right) }),
        ) = (low.slot, high.slot)
        {
            self.subjects.params[param]
                .constraints
                .rows
                .order
                .extend((param == same).then_some((left, relation, right)));
            return param == same;
        }
        let is_area = |param: &usize| {
            let sides =
                [Facet::Len, Facet::InnerLen].map(|facet| self.subjects.spelling(Slot { param: *param, facet }));
            let [Some(height), Some(width)] = sides else { return false };
            low.text.iter().any(|text| [format!("{height} * {width}"), format!("{width} * {height}")].contains(text))
        };
        if let Some((param, most)) = (0..self.subjects.params.len()).find(is_area).zip(high.as_constant()) {
            self.intervals.insert(Slot { param, facet: Facet::TotalLen }, [0, most - gap]);
            return true;
        }
        let side = |term: &Term| term.as_constant().map(|number| number.to_string()).or(term.text.clone());
        side(low).zip(side(high)).is_some_and(|(low, high)| require(&format!("{low} {relation} {high}"), self.subjects))
    }

    /// Gives the slots whose bounds cannot be written.
    fn put_all(&mut self) -> Vec<Slot> {
        let slots: BTreeSet<Slot> = self.intervals.keys().chain(self.subjects.equals.keys()).copied().collect();
        let mut failed: Vec<Slot> = slots
            .iter()
            .copied()
            .filter(|&slot| !matches!(slot.facet, Facet::Column(_)) && self.put(slot).is_none())
            .collect();
        for param in 0..self.subjects.params.len() {
            let columns =
                slots.iter().copied().filter(|slot| slot.param == param && matches!(slot.facet, Facet::Column(_)));
            let columns: Vec<Slot> = columns.collect();
            if self.put_columns(param, &columns).is_none() {
                self.subjects.params[param].constraints.rows.order.clear();
                failed.extend(columns);
            }
        }
        failed
    }

    fn put(&mut self, slot: Slot) -> Option<()> {
        if slot.facet == Facet::TotalLen {
            let most = usize::try_from(self.intervals[&slot][GREATEST]).ok().filter(|&most| most < 1 << 40)?;
            self.subjects.params[slot.param].constraints.max_total_len = Some(most);
            // No list is longer than all of them together.
            let inner = &mut self.subjects.params[slot.param].constraints.inner_len;
            inner.get_or_insert(Bounds::between(1, most as i64));
            return Some(());
        }
        let bounds = Some(self.bounds(slot)?);
        let constraints = &mut self.subjects.params[slot.param].constraints;
        *(match slot.facet {
            Facet::Len => &mut constraints.len,
            Facet::InnerLen => &mut constraints.inner_len,
            _ => &mut constraints.range,
        }) = bounds;
        Some(())
    }

    /// A column that has no bounds of its own has those of every number.
    fn put_columns(&mut self, param: usize, said: &[Slot]) -> Option<()> {
        let constraints = &self.subjects.params[param].constraints;
        let stated = constraints.inner_len.as_ref().map(|len| match len.min {
            Bound::Int(width) if len.min == len.max => usize::try_from(width).ok().filter(|&width| width <= 64),
            _ => None,
        });
        let width = stated.unwrap_or(self.subjects.widths.get(&param).copied());
        let (range, is_needed) = (constraints.range.clone(), !said.is_empty() || !constraints.rows.order.is_empty());
        let Some(width) = width else { return (!is_needed).then_some(()) };
        self.subjects.params[param].constraints.inner_len = Some(Bounds::between(width as i64, width as i64));
        let all: Vec<Slot> = (0..width).map(|column| Slot { param, facet: Facet::Column(column) }).collect();
        let is_inside =
            self.subjects.params[param].constraints.rows.order.iter().all(|&(left, _, right)| left.max(right) < width);
        if !is_needed || !is_inside || !said.iter().all(|slot| all.contains(slot)) {
            return (!is_needed).then_some(());
        }
        let columns: Vec<Bounds> =
            all.iter().map(|&slot| self.bounds(slot).or(range.clone())).collect::<Option<_>>()?;
        let constraints = &mut self.subjects.params[param].constraints;
        constraints.range = columns.iter().all(|column| *column == columns[0]).then(|| columns[0].clone());
        constraints.rows.columns = if constraints.range.is_some() { Vec::new() } else { columns };
        Some(())
    }

    /// None if an end is missing, or the parameter's type cannot have these bounds.
    fn bounds(&mut self, slot: Slot) -> Option<Bounds> {
        if self.subjects.equals.contains_key(&slot) {
            let bound = self.formula(slot, &self.subjects.spelling(self.subjects.earliest_equal(slot))?)?;
            return Some(Bounds { min: bound.clone(), max: bound });
        }
        let mut interval = *self.intervals.get(&slot)?;
        let is_length = slot.facet <= Facet::InnerLen;
        if is_length && interval[LEAST] == i64::MIN {
            interval[LEAST] = 1;
        }
        let (param, ints) = (&mut self.subjects.params[slot.param], Type::Int.integer_range()?);
        let is_wide = interval.iter().any(|end| !ANY.contains(end) && !(ints.0..=ints.1).contains(end));
        if is_wide && !is_length && self.subjects.is_loose && *param.ty.innermost() == Type::Int {
            param.ty = with_innermost(&param.ty, Type::Long);
        }
        let (low, high) = match param.ty.innermost() {
            _ if is_length => (0, i64::MAX),
            Type::Float => Type::Long.integer_range()?,
            ty => ty.integer_range().unwrap_or(ints),
        };
        let [min, max] = [LEAST, GREATEST].map(|end| {
            self.end(
                slot,
                end,
                Some(interval[end]).filter(|number| !ANY.contains(number)).map(|number| number.clamp(low, high)),
            )
        });
        Some(Bounds { min: min?, max: max? }).filter(|_| interval[LEAST] <= interval[GREATEST])
    }

    /// The tightest of the formulas and the number, without those that another implies.
    fn end(&self, slot: Slot, end: usize, number: Option<i64>) -> Option<Bound> {
        let is_tighter = |one: i64, other: i64| if end == LEAST { one >= other } else { one <= other };
        let said = self.formulas.get(&(slot, end)).map_or(&[][..], Vec::as_slice);
        let is_implied = |said: &&Said| number.is_some_and(|number| is_tighter(number, said.interval[1 - end]));
        let needed: Vec<&Said> = said.iter().filter(|said| !is_implied(said)).collect();
        let number = number.filter(|&number| !needed.iter().any(|said| is_tighter(said.interval[end], number)));
        let texts = needed.iter().map(|said| said.text.clone()).chain(number.map(|number| number.to_string()));
        let text = texts.reduce(|one, other| format!("{}({one}, {other})", ["max", "min"][end]))?;
        let bound = self.formula(slot, &text)?;
        Some(if needed.is_empty() { Bound::Int(bound.int(&Measures::NONE)) } else { bound })
    }
}

fn is_column(term: &Term) -> bool {
    matches!(term.slot, Some(Slot { facet: Facet::Column(_), .. }))
}
