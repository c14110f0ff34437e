//! Records, each made from one sequence of numbers: lists with random pointers, trees of any width, and intervals.

use super::flat::spread;
use crate::generate::domain::{Domain, Span};
use crate::generate::generator::Generator;
use crate::model::{Param, Record, Row, Sorted, Value};

/// LeetCode's trees of any width are no higher than this.
const MAX_HEIGHT: usize = 1000;

impl Generator {
    pub fn random_list(&mut self, values: Vec<Value>) -> Value {
        let (last, shape) = (values.len() as i64 - 1, self.style.choose(&[0, 1, 2, 3, 4, 0, 0, 0]));
        let node = |(value, place): (Value, i64)| {
            let target = match shape {
                1 => (place + 1).min(last),
                2 => last - place,
                3 => last,
                4 => place,
                _ => self.style.random.between(-1 - last / 4, last),
            };
            Value::List(vec![value, if target < 0 { Value::Null } else { Value::Int(target) }])
        };
        Value::List(values.into_iter().zip(0..).map(node).collect())
    }

    /// Bushy, deep, flat, or with three children each.
    pub fn nary_tree(&mut self, values: Vec<Value>) -> Value {
        let shape = self.style.choose(&[0, 1, 2, 3, 0, 0]);
        let mut rows: Vec<Row> =
            values.into_iter().map(|value| Row { fields: vec![value], links: Vec::new() }).collect();
        for node in 1..rows.len() {
            let parent = match shape {
                1 => (node - 1).min(MAX_HEIGHT - 2),
                2 => 0,
                3 => (node - 1) / 3,
                _ => self.style.random.below(node),
            };
            rows[parent].links.push(Some(node));
        }
        Record::NaryTree.written(&rows).unwrap_or(Value::List(Vec::new()))
    }

    /// An interval from each code. Sorted ones do not overlap.
    pub fn intervals(&mut self, param: &Param, domain: Domain, starts: &[i64]) -> Value {
        let span = domain.span();
        let longest = self.style.choose(&[span.count() as i64 / 8 + 1, 1, 3, 1, 10, 2]);
        let interval = |&start: &i64| {
            let start = Span::new(span.low, span.high - 1).clamp(start);
            [start, span.clamp(start.saturating_add(self.style.random.between(1, longest)))]
        };
        let mut ends: Vec<i64> = starts.iter().flat_map(interval).collect();
        if let Some(sorted) = param.constraints.sorted {
            ends.sort_unstable();
            if sorted == Sorted::Strict || ends.chunks(2).any(|pair| pair[0] == pair[1]) {
                spread(&mut ends, span);
            }
        }
        Value::List(
            ends.chunks(2).map(|pair| Value::List(pair.iter().map(|&end| domain.value(end)).collect())).collect(),
        )
    }
}
