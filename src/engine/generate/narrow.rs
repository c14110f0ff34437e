//! Cuts a parameter's length or range down to what the `require` conditions leave room for.

use std::borrow::Cow;

use super::generator::UNSTATED_NUMBER;
use super::lengths::UNSTATED_LENGTH;
use crate::model::{Bound, Bounds, Condition, Measures, Param, Relation};

/// How far an end is moved to meet a remainder or a `!=`.
const MOST_STEPS: usize = 64;

/// The parameter after those with the `earlier` measures. If it `shares`, it leaves as much room for the later
/// parameters as it takes itself; if not, the least.
pub fn narrowed<'p>(params: &'p [Param], earlier: &Measures, shares: bool) -> Cow<'p, Param> {
    let (index, param) = (earlier.count(), &params[earlier.count()]);
    let is_about_it = |condition: &&Condition| matches!(condition, Condition::Sizes { left, right, .. } if left.mentions(index) || right.mentions(index));
    let later = params[index..].iter().flat_map(|param| &param.constraints.require);
    let conditions: Vec<&Condition> = later.filter(is_about_it).collect();
    if conditions.is_empty() {
        return Cow::Borrowed(param);
    }
    let measures = |own: i64, choose: &dyn Fn(i64, i64) -> i64| {
        params[index + 1..].iter().fold(earlier.clone().and(own), |measures, later| {
            let (low, high) = bounds(later).ints(&measures);
            measures.and(choose(low, high))
        })
    };
    let stated = bounds(param);
    let (mut low, mut high) = stated.ints(earlier);
    for inequality in conditions.iter().flat_map(|condition| inequalities(condition)) {
        (low, high) = cut(low, high, |own| {
            let modest = measures(own, &|low, high| if shares { own.min(high).max(low) } else { low });
            [modest, measures(own, &|_, high| high)].iter().any(|measures| inequality.holds(&[], measures))
        });
    }
    let holds = |own: &i64| {
        let mut own_conditions = param.constraints.require.iter().filter(is_about_it);
        own_conditions.all(|condition| condition.holds(&[], &earlier.clone().and(*own)))
    };
    let ends = [(low..=high).take(MOST_STEPS).find(holds), (low..=high).rev().take(MOST_STEPS).find(holds)];
    // An end that stays keeps its formula, which tells that it follows from another value.
    let end = |bound: Bound, end: i64| if bound.int(earlier) == end { bound } else { Bound::Int(end) };
    let narrow = Bounds { min: end(stated.min, ends[0].unwrap_or(low)), max: end(stated.max, ends[1].unwrap_or(high)) };
    let mut param = param.clone();
    *(if is_integer(&param) { &mut param.constraints.range } else { &mut param.constraints.len }) = Some(narrow);
    Cow::Owned(param)
}

fn is_integer(param: &Param) -> bool {
    param.value_type().integer_range().is_some()
}

/// Of the parameter's measure.
fn bounds(param: &Param) -> Bounds {
    match is_integer(param) {
        true => param.constraints.range.clone().unwrap_or(Bounds::between(-UNSTATED_NUMBER, UNSTATED_NUMBER)),
        false => param.constraints.len.clone().unwrap_or(Bounds::between(0, UNSTATED_LENGTH as i64)),
    }
}

/// What follows from a condition, and holds on one side of some point.
fn inequalities(condition: &Condition) -> Vec<Condition> {
    let Condition::Sizes { left, modulus: None, relation, right } = condition else { return Vec::new() };
    let relations = match relation {
        Relation::NotEqual => vec![],
        Relation::Equal => vec![Relation::AtMost, Relation::AtLeast],
        &relation => vec![relation],
    };
    let with = |relation| Condition::Sizes { left: left.clone(), modulus: None, relation, right: right.clone() };
    relations.into_iter().map(with).collect()
}

/// Moves the end that fails up to the last number that `holds`.
fn cut(low: i64, high: i64, holds: impl Fn(i64) -> bool) -> (i64, i64) {
    let last_from = |mut good: i64, mut bad: i64| {
        while good.abs_diff(bad) > 1 {
            let middle = good.midpoint(bad);
            *(if holds(middle) { &mut good } else { &mut bad }) = middle;
        }
        good
    };
    match (holds(low), holds(high)) {
        (true, false) => (low, last_from(low, high)),
        (false, true) => (last_from(high, low), high),
        _ => (low, high),
    }
}
