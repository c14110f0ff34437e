//! Judges the random answers of a class: each must be possible, and together they must be about as the odds say.

use std::collections::{BTreeMap, HashSet};

use crate::model::{Class, Effect, Fault, History, Method, Randomness, Value, Witness};

/// The most often that right answers to one row of picks are refused. A run has fewer than ten million such rows.
const FALSE_ALARM: f64 = 1e-14;
/// Fewer picks than this prove little, and are only checked for being possible.
const FEWEST: usize = 20;

/// The picks of one method while the items stay the same.
struct Picks<'a> {
    method: &'a Method,
    first_call: usize,
    results: Vec<String>,
}

pub fn check(class: &Class, input: &[Value], actual: &Value) -> Result<(), Fault> {
    let arguments = Class::first_arguments(input);
    let (mut history, mut rows) = (History::new(class, arguments), BTreeMap::new());
    let settle = |rows: BTreeMap<&str, Picks>, history: &History| {
        rows.into_values()
            .filter(|picks| picks.results.len() >= FEWEST)
            .try_for_each(|picks| picks.check(&odds(picks.method, history.items(), arguments)))
    };
    for (index, method, given) in class.calls_in(input) {
        let (name, result) = (method.function.name.as_str(), &actual.items()[index]);
        if let Some(random) = method.random {
            let (is_possible, wanted) = match random {
                Randomness::Item => (history.items().contains(&result.to_string()), "one of the items"),
                Randomness::Index(weights) => {
                    let weight =
                        usize::try_from(result.measure()).ok().and_then(|at| arguments[weights].items().get(at));
                    (weight.is_some_and(|weight| weight.measure() > 0), "an index with a weight")
                }
            };
            if !is_possible {
                return Err(at(
                    index,
                    format!("call {index}, {name}, returned {}, which is not {wanted}", result.brief()),
                ));
            }
            let picks = rows.entry(name).or_insert(Picks { method, first_call: index, results: Vec::new() });
            picks.results.push(result.to_string());
        }
        if matches!(method.effect, Some(Effect::Insert | Effect::Remove)) {
            settle(std::mem::take(&mut rows), &history)?;
        }
        history.record(method, given);
    }
    settle(rows, &history)
}

/// The chance of each answer, by its literal.
fn odds(method: &Method, items: &HashSet<String>, arguments: &[Value]) -> BTreeMap<String, f64> {
    let weights: Vec<(String, f64)> = match method.random {
        Some(Randomness::Index(param)) => {
            let weight = |(index, weight): (usize, &Value)| (index.to_string(), weight.measure().max(0) as f64);
            arguments[param].items().iter().enumerate().map(weight).collect()
        }
        _ => items.iter().map(|item| (item.clone(), 1.0)).collect(),
    };
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(answer, weight)| (answer, weight / total)).collect()
}

impl Picks<'_> {
    fn check(&self, odds: &BTreeMap<String, f64>) -> Result<(), Fault> {
        let (name, total, tests) = (&self.method.function.name, self.results.len(), odds.len() + 1);
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        self.results.iter().for_each(|result| *counts.entry(result).or_default() += 1);
        let fault = |what: String, expected: f64| {
            let message = format!("in {total} calls of {name}, {what}, where about {expected:.0} were expected");
            Err(at(self.first_call, message))
        };
        for (answer, &chance) in odds {
            let count = counts.get(answer.as_str()).copied().unwrap_or(0);
            if is_implausible(count, total, chance, tests) {
                return fault(format!("{answer} came {count} times"), chance * total as f64);
            }
        }
        // Answers that take turns have the right counts, but never repeat.
        let repeats = self.results.chunks_exact(2).filter(|pair| pair[0] == pair[1]).count();
        let chance: f64 = odds.values().map(|chance| chance * chance).sum();
        if is_implausible(repeats, total / 2, chance, tests) {
            return fault(format!("{repeats} pairs of calls gave the same answer"), chance * (total / 2) as f64);
        }
        Ok(())
    }
}

/// By the Chernoff bound, with the false alarms shared among so many two-sided tests.
fn is_implausible(count: usize, total: usize, chance: f64, tests: usize) -> bool {
    let share = count as f64 / total as f64;
    let term = |seen: f64, due: f64| if seen > 0.0 { seen * (seen / due).ln() } else { 0.0 };
    let divergence = term(share, chance) + term(1.0 - share, 1.0 - chance);
    total as f64 * divergence > (2.0 * tests as f64 / FALSE_ALARM).ln()
}

fn at(call: usize, message: String) -> Fault {
    Fault { message, witness: Some(Witness::Path(vec![call])) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Function, Random, Returns, Type};

    /// What is said of 3,000 picks among the weights 1, 1 and 2.
    fn judge(pick: impl FnMut(i64) -> i64) -> String {
        let function = Function { name: "pick".into(), params: vec![], returns: Returns::Value(Type::Int) };
        let method = Method { random: Some(Randomness::Index(0)), ..Method::new(function) };
        let class = Class { methods: vec![method], ..Class::default() };
        let calls = format!("[\"Picker\"{}]", ",\"pick\"".repeat(3000));
        let input = [calls, format!("[[[1,1,2]]{}]", ",[]".repeat(3000))].map(|literal| literal.parse().unwrap());
        let results = [Value::Null].into_iter().chain((0..3000).map(pick).map(Value::Int)).collect();
        check(&class, &input, &Value::List(results)).err().map(|fault| fault.message).unwrap_or_default()
    }

    #[test]
    fn fair_picks_pass_on_every_seed() {
        for seed in 0..50 {
            let mut random = Random::new(seed, 0);
            assert_eq!(judge(|_| random.between(0, 3).min(2)), "");
        }
    }

    #[test]
    fn wrong_odds_turns_and_impossible_answers_are_each_named() {
        let mut random = Random::new(0, 0);
        assert!(judge(|_| random.between(0, 2)).contains("where about"));
        assert!(judge(|call| [0, 2, 1, 2][call as usize % 4]).contains("0 pairs of calls gave the same answer"));
        assert_eq!(judge(|_| 3), "call 1, pick, returned 3, which is not an index with a weight");
    }
}
