//! Reads comparisons such as `1 <= k <= nums.length`, and settles the two ends of each length and range.

use std::collections::{BTreeMap, BTreeSet};

use super::arithmetic::{Interval, Sum};
use super::shapes::with_innermost;
use super::subjects::{Facet, Slot, Subjects};
use crate::model::{Bound, Bounds, Type};

/// Far more than any constraint has. Every pair of terms is compared.
const MAX_TERMS: usize = 24;

/// All that the lines have said of each slot's least and greatest value.
#[derive(Default)]
pub struct Comparisons(BTreeMap<Slot, Vec<Said>>);

struct Said {
    line: usize,
    end: End,
    bound: Sum,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Least,
    Greatest,
}

#[derive(PartialEq)]
struct Ends {
    min: Sum,
    max: Sum,
}

/// One part of a comparison, such as the `<= m, n` of `1 <= m, n <= 9`.
struct Link<'t> {
    /// Empty for the first.
    sign: &'t str,
    terms: Vec<&'t str>,
}

impl Link<'_> {
    fn is_equal(&self) -> bool {
        self.sign.starts_with('=')
    }

    fn is_strict(&self) -> bool {
        !self.sign.contains('=')
    }
}

/// A comparison from its least part to its greatest.
fn chain(line: &str) -> Option<Vec<Link<'_>>> {
    let sign = pattern!("<=|>=|==|<|>|=");
    let mut signs: Vec<&str> = sign.find_iter(line).map(|sign| sign.as_str()).collect();
    let mut parts: Vec<Vec<&str>> = sign.split(line).map(|part| part.split(',').map(str::trim).collect()).collect();
    if line.contains('>') {
        signs.reverse();
        parts.reverse();
    }
    let is_mixed = line.contains('<') && line.contains('>');
    let is_chain = !signs.is_empty() && !is_mixed && !line.contains("!=") && parts.concat().len() <= MAX_TERMS;
    is_chain.then(|| [""].into_iter().chain(signs).zip(parts).map(|(sign, terms)| Link { sign, terms }).collect())
}

/// Learns which sizes a line calls equal, and the names that it gives them.
pub fn learn_equalities(line: &str, subjects: &mut Subjects) {
    for run in chain(line).unwrap_or_default().chunk_by(|_, next| next.is_equal()).filter(|run| run.len() > 1) {
        let terms: Vec<&str> = run.iter().flat_map(|link| &link.terms).copied().collect();
        let is_size = |slot: &Slot| slot.facet == Facet::InnerLen || subjects.spelling(*slot).is_some();
        let sizes = terms.iter().flat_map(|term| subjects.slots(term)).map(|slot| subjects.earliest_equal(slot));
        let mut sizes: BTreeSet<Slot> = sizes.filter(is_size).collect();
        let Some(first) = sizes.pop_first() else { continue };
        // A formula cannot speak of the length of a row, so that equality stays unread.
        if subjects.spelling(first).is_some() {
            subjects.equals.extend(sizes.into_iter().map(|later| (later, first)));
        }
        for name in terms.into_iter().filter(|term| pattern!(r"^[A-Za-z]\w*$").is_match(term)) {
            if subjects.parts(name).is_empty() && !subjects.aliases.contains_key(name) {
                subjects.aliases.insert(name.to_owned(), first);
                subjects.params[first.param].constraints.rectangular |= first.facet == Facet::InnerLen;
            }
        }
    }
}

impl Comparisons {
    /// Whether all of the line was understood. What was, is kept in any case.
    pub fn read(&mut self, number: usize, line: &str, subjects: &Subjects) -> bool {
        let Some(chain) = chain(line) else { return false };
        let sums = |term: &&str| match &subjects.slots(term)[..] {
            [] => vec![Sum::read(term, subjects)],
            slots => slots.iter().map(|&slot| Some(Sum::of(subjects.earliest_equal(slot)))).collect(),
        };
        let parts: Vec<Vec<Option<Sum>>> =
            chain.iter().map(|link| link.terms.iter().flat_map(sums).collect()).collect();
        let mut is_understood = parts.iter().flatten().all(Option::is_some);
        for (left, right) in (0..parts.len()).flat_map(|right| (0..right).map(move |left| (left, right))) {
            let between = &chain[left + 1..=right];
            let gap = between.iter().filter(|link| link.is_strict()).count() as i128;
            for low in parts[left].iter().flatten() {
                for high in parts[right].iter().flatten() {
                    let mut is_noted = self.note(number, low, gap, high, subjects);
                    if between.iter().all(Link::is_equal) {
                        is_noted &= self.note(number, high, 0, low, subjects);
                    }
                    // The pairs that are further apart only follow from the neighbouring ones.
                    is_understood &= is_noted || between.len() > 1;
                }
            }
        }
        is_understood
    }

    /// Notes that `low + gap <= high`, on whichever of the two can be bounded by the other.
    fn note(&mut self, line: usize, low: &Sum, gap: i128, high: &Sum, subjects: &Subjects) -> bool {
        if let Some(room) = high.clone().minus(low).as_constant() {
            return room >= gap;
        }
        let can_bound = |slot: &Slot, bound: &Sum| {
            let is_float = slot.facet >= Facet::Numbers && *subjects.params[slot.param].ty.innermost() == Type::Float;
            !(is_float && gap > 0) && bound.slots().all(|other| other < *slot && subjects.spelling(other).is_some())
        };
        let (slot, end, bound) = match (low.as_slot(), high.as_slot()) {
            (_, Some(slot)) if can_bound(&slot, low) => (slot, End::Least, low.clone().plus(gap)),
            (Some(slot), _) if can_bound(&slot, high) => (slot, End::Greatest, high.clone().plus(-gap)),
            _ => return false,
        };
        self.0.entry(slot).or_default().push(Said { line, end, bound });
        true
    }

    /// Puts the bounds on the parameters, and gives the lines that they do not do justice to.
    pub fn settle(self, subjects: &mut Subjects) -> BTreeSet<usize> {
        let (mut unread, mut intervals, mut settled) = (BTreeSet::new(), BTreeMap::new(), BTreeMap::new());
        for (&slot, said) in &self.0 {
            let interval = |slot| intervals.get(&slot).copied().unwrap_or((i64::MIN.into(), i64::MAX.into()));
            let ends = [End::Least, End::Greatest].map(|end| tightest(said, end, &interval, &mut unread));
            let [Some(min), Some(max)] = ends else {
                unread.extend(self.lines_about(slot));
                continue;
            };
            intervals.insert(slot, (min.interval(&interval).0, max.interval(&interval).1));
            settled.insert(slot, Ends { min, max });
        }
        for &later in subjects.equals.keys() {
            let earlier = Sum::of(subjects.earliest_equal(later));
            settled.insert(later, Ends { min: earlier.clone(), max: earlier });
        }
        for (&slot, ends) in &settled {
            let can_be_said = !matches!(slot.facet, Facet::Column(_)) || all_columns_agree(slot, &settled);
            if !can_be_said || put(slot, ends, subjects).is_none() {
                unread.extend(self.lines_about(slot));
            }
        }
        unread
    }

    fn lines_about(&self, slot: Slot) -> impl Iterator<Item = usize> {
        self.0.get(&slot).into_iter().flatten().map(|said| said.line)
    }
}

/// The bound that implies the others at its end. The line of one that it may not imply is unread.
fn tightest(said: &[Said], end: End, of: &dyn Fn(Slot) -> Interval, unread: &mut BTreeSet<usize>) -> Option<Sum> {
    let implies = |one: &Said, other: &Said| {
        let (least, most) = one.bound.clone().minus(&other.bound).interval(of);
        if end == End::Least { least >= 0 } else { most <= 0 }
    };
    let rivals = || said.iter().filter(|said| said.end == end);
    let best = rivals().reduce(|best, next| if implies(next, best) { next } else { best })?;
    unread.extend(rivals().filter(|other| !implies(best, other)).map(|other| other.line));
    Some(best.bound.clone())
}

/// A `range` is for every number, so columns can only be bounded all alike.
fn all_columns_agree(column: Slot, settled: &BTreeMap<Slot, Ends>) -> bool {
    let ends = |facet| settled.get(&Slot { facet, ..column });
    let width = ends(Facet::InnerLen).filter(|width| width.min == width.max).and_then(|width| width.min.as_constant());
    let agrees = |place| ends(Facet::Column(place as usize)) == ends(column.facet);
    ends(Facet::Numbers).is_none() && width.is_some_and(|width| (0..width).all(agrees))
}

/// None if the parameter's type cannot have these bounds.
fn put(slot: Slot, Ends { min, max }: &Ends, subjects: &mut Subjects) -> Option<()> {
    let bound = |sum: &Sum| match sum.as_constant() {
        Some(number) => i64::try_from(number).ok().map(Bound::Int),
        None => Bound::formula(&sum.formula(subjects)?, crate::model::Known::of(&subjects.params)).ok(),
    };
    let bounds = Bounds { min: bound(min)?, max: bound(max)? };
    let constants: Vec<i128> = [min, max].into_iter().filter_map(Sum::as_constant).collect();
    let fits = |(low, high): (i64, i64)| {
        constants.is_sorted() && constants.iter().all(|end| (low.into()..=high.into()).contains(end))
    };
    let param = &mut subjects.params[slot.param];
    let (place, room) = match slot.facet {
        Facet::Len => (&mut param.constraints.len, (0, i64::MAX)),
        Facet::InnerLen => (&mut param.constraints.inner_len, (0, i64::MAX)),
        Facet::Numbers | Facet::Column(_) => {
            if subjects.is_loose && *param.ty.innermost() == Type::Int && !fits(Type::Int.integer_range()?) {
                param.ty = with_innermost(&param.ty, Type::Long);
            }
            let numbers = match param.ty.innermost() {
                Type::Float => &Type::Long,
                Type::ListNode | Type::TreeNode => &Type::Int,
                integers => integers,
            };
            (&mut param.constraints.range, numbers.integer_range()?)
        }
    };
    fits(room).then(|| *place = Some(bounds))
}
