//! Pairs up the items of two lists whose order is free.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::model::{Type, Value};

pub struct Unmatched {
    /// Expected items.
    pub missing: Vec<Value>,
    /// Actual items.
    pub extra: Vec<Value>,
}

/// `nested` is the type of the items, where the order within them is free too.
pub fn unmatched(expected: &[Value], actual: &[Value], nested: Option<&Type>, tolerance: f64) -> Unmatched {
    let (expected, actual) = (Item::sorted(expected, nested), Item::sorted(actual, nested));
    let partners = vec![None; actual.len()];
    let mut pairing = Pairing { expected, actual, partners, nested, tolerance };
    let mut missing = pairing.pair_in_order();
    // One item that no rearrangement can place settles the verdict.
    while missing.last().is_some_and(|&item| pairing.rearrange_for(item)) {
        missing.pop();
    }
    let extra = pairing.actual.iter().zip(&pairing.partners).filter(|(_, partner)| partner.is_none());
    let missing = missing.into_iter().map(|index| pairing.expected[index].given.clone());
    Unmatched { missing: missing.collect(), extra: extra.map(|(item, _)| item.given.clone()).collect() }
}

pub fn floats_agree(expected: f64, actual: f64, tolerance: f64) -> bool {
    (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
}

/// The value with every level sorted whose order can be free.
pub fn sort_within(ty: &Type, value: &Value) -> Value {
    let each = |ty: &Type| value.items().iter().map(|item| sort_within(ty, item)).collect();
    let mut items: Vec<Value> = match ty {
        Type::Array(element) | Type::List(element) => each(element),
        Type::ListNode => value.items().to_vec(),
        Type::GraphNode => return Value::List(each(&Type::ListNode)),
        _ => return value.clone(),
    };
    items.sort_by(Value::total_cmp);
    Value::List(items)
}

struct Item<'a> {
    given: &'a Value,
    normal: Cow<'a, Value>,
    /// Items that agree have least floats that agree, so this narrows the search for a partner.
    least_float: Option<f64>,
}

impl<'a> Item<'a> {
    fn sorted(values: &'a [Value], nested: Option<&Type>) -> Vec<Item<'a>> {
        let item = |given| {
            let normal = nested.map_or(Cow::Borrowed(given), |ty| Cow::Owned(sort_within(ty, given)));
            Item { given, normal, least_float: least_float(given) }
        };
        let mut items: Vec<Item> = values.iter().map(item).collect();
        items.sort_by(Item::order);
        items
    }

    fn order(&self, other: &Item) -> Ordering {
        let by_float = self.least_float.partial_cmp(&other.least_float).unwrap_or(Ordering::Equal);
        by_float.then_with(|| self.normal.total_cmp(&other.normal))
    }
}

fn least_float(value: &Value) -> Option<f64> {
    match value {
        Value::Float(number) => Some(*number),
        _ => value.items().iter().filter_map(least_float).reduce(f64::min),
    }
}

struct Pairing<'a> {
    expected: Vec<Item<'a>>,
    actual: Vec<Item<'a>>,
    /// For each actual item, the expected one that it stands for.
    partners: Vec<Option<usize>>,
    nested: Option<&'a Type>,
    tolerance: f64,
}

/// An expected item that looks for a partner, and the actual item that it would give up for one.
#[derive(Clone, Copy)]
struct Seeker {
    wanted: usize,
    releases: Option<usize>,
}

impl Pairing<'_> {
    /// Merges the sorted lists, and returns the expected items left over. Only lists of floats can need more.
    fn pair_in_order(&mut self) -> Vec<usize> {
        let (mut missing, mut next) = (Vec::new(), 0);
        for wanted in 0..self.expected.len() {
            let behind = |given: &usize| self.actual[*given].order(&self.expected[wanted]).is_lt();
            next += (next..self.actual.len()).take_while(|given| behind(given) && !self.agree(wanted, *given)).count();
            if next < self.actual.len() && self.agree(wanted, next) {
                self.partners[next] = Some(wanted);
                next += 1;
            } else {
                missing.push(wanted);
            }
        }
        missing
    }

    /// Agreeing within a tolerance is not transitive, so finding a partner may take a chain of swaps.
    fn rearrange_for(&mut self, lonely: usize) -> bool {
        let mut waiting = VecDeque::from([Seeker { wanted: lonely, releases: None }]);
        // Who would take each actual item.
        let mut claims: HashMap<usize, Seeker> = HashMap::new();
        let mut unclaimed = BTreeSet::new();
        let mut offered = 0..0;
        while let Some(seeker @ Seeker { wanted, .. }) = waiting.pop_front() {
            let near = self.near(wanted);
            // The windows of a chain overlap, so those seen so far make one range.
            if offered.is_empty() {
                offered = near.start..near.start;
            }
            unclaimed.extend((near.start..offered.start).chain(offered.end..near.end));
            offered = offered.start.min(near.start)..offered.end.max(near.end);
            let agreeing: Vec<usize> =
                unclaimed.range(near).copied().filter(|&given| self.agree(wanted, given)).collect();
            for given in agreeing {
                unclaimed.remove(&given);
                claims.insert(given, seeker);
                let Some(rival) = self.partners[given] else {
                    for link in std::iter::successors(Some(given), |link| claims[link].releases) {
                        self.partners[link] = Some(claims[&link].wanted);
                    }
                    return true;
                };
                waiting.push_back(Seeker { wanted: rival, releases: Some(given) });
            }
        }
        false
    }

    /// The actual items that could agree with this expected one without being equal to it.
    fn near(&self, wanted: usize) -> std::ops::Range<usize> {
        let Some(least) = self.expected[wanted].least_float else { return 0..0 };
        let agrees = |item: &Item| item.least_float.is_some_and(|other| floats_agree(least, other, self.tolerance));
        let below = |item: &Item| item.least_float < Some(least);
        let start = self.actual.partition_point(|item| below(item) && !agrees(item));
        start..self.actual.partition_point(|item| below(item) || agrees(item))
    }

    fn agree(&self, wanted: usize, given: usize) -> bool {
        let (expected, actual) = (&self.expected[wanted], &self.actual[given]);
        match self.nested.and_then(Type::element) {
            Some(inner) if inner.element().is_some() && expected.least_float.is_some() => {
                let Unmatched { missing, extra } =
                    unmatched(expected.normal.items(), actual.normal.items(), Some(inner), self.tolerance);
                missing.is_empty() && extra.is_empty()
            }
            _ => agree_in_order(&expected.normal, &actual.normal, self.tolerance),
        }
    }
}

fn agree_in_order(expected: &Value, actual: &Value, tolerance: f64) -> bool {
    match (expected, actual) {
        (Value::Float(expected), Value::Float(actual)) => floats_agree(*expected, *actual, tolerance),
        (Value::List(left), Value::List(right)) => {
            left.len() == right.len()
                && left.iter().zip(right).all(|(left, right)| agree_in_order(left, right, tolerance))
        }
        _ => expected == actual,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Random;

    fn some_order_agrees(expected: &[Value], actual: &[Value]) -> bool {
        let Some((first, rest)) = expected.split_first() else { return true };
        (0..actual.len()).any(|index| {
            agree_in_order(first, &actual[index], 0.1)
                && some_order_agrees(rest, &[&actual[..index], &actual[index + 1..]].concat())
        })
    }

    #[test]
    fn points_pair_up_exactly_when_some_order_agrees() {
        let mut random = Random::new(0, 0);
        let mut point = |_| Value::List([(); 2].map(|()| Value::Float(random.below(4) as f64 * 0.07)).to_vec());
        let mut agreed = 0;
        for _ in 0..2000 {
            let [expected, actual] = [(); 2].map(|()| (0..5).map(&mut point).collect::<Vec<_>>());
            let Unmatched { missing, extra } = unmatched(&expected, &actual, None, 0.1);
            assert_eq!(missing.is_empty(), some_order_agrees(&expected, &actual), "{expected:?} {actual:?}");
            assert_eq!(missing.len(), extra.len());
            agreed += usize::from(missing.is_empty());
        }
        assert!((100..1900).contains(&agreed));
    }
}
