//! Comparisons that must hold between parameters, such as `m * n <= 10000`, and between the columns of a row.

use std::cmp::Ordering;
use std::fmt;

use crate::{Bound, Known, Measures, Param, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// Between two formulas. With a `modulus`, it is the remainder of the left one that is compared.
    Sizes { left: Bound, modulus: Option<i64>, relation: Relation, right: Bound },
    /// Two parameters of one type, each by its index and name, are not equal.
    Differ([(usize, String); 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    NotEqual,
    AtLeast,
    Greater,
}

/// The longer signs come first, for they contain the shorter.
const SIGNS: [(&str, Relation); 6] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Equal),
    ("!=", Relation::NotEqual),
    ("<", Relation::Less),
    (">", Relation::Greater),
];

impl Condition {
    /// Reads a condition that may speak of the parameters in `known`. An error ends in `; ` and the next step.
    pub fn read(text: &str, known: Known<'_>) -> Result<Condition, String> {
        let (left, relation, right) = Relation::split(text)?;
        let named = |name: &str| known.params.iter().position(|param: &Param| param.name == name);
        if let (Some(one), Relation::NotEqual, Some(other)) = (named(left), relation, named(right))
            && known.params[one].value_type() == known.params[other].value_type()
        {
            return Ok(Condition::Differ([(one, left.to_owned()), (other, right.to_owned())]));
        }
        let (left, modulus) = match left.split_once('%').map(|(left, modulus)| (left, modulus.trim().parse())) {
            None => (left, None),
            Some((left, Ok(modulus @ 1..))) if !left.contains(['+', '-']) => (left, Some(modulus)),
            Some(_) => return Err("`%` needs a product on its left and a number on its right; write `n % 2`".into()),
        };
        let side = |text: &str| text.replace('_', "").parse().map(Bound::Int).or_else(|_| Bound::formula(text, known));
        Ok(Condition::Sizes { left: side(left)?, modulus, relation, right: side(right)? })
    }

    pub fn holds(&self, input: &[Value], measures: &Measures) -> bool {
        match self {
            Condition::Differ([(one, _), (other, _)]) => input.get(*one) != input.get(*other),
            Condition::Sizes { left, modulus, relation, right } => {
                let left = left.int(measures);
                relation.holds(modulus.map_or(left, |modulus| left.rem_euclid(modulus)).cmp(&right.int(measures)))
            }
        }
    }
}

impl Relation {
    /// The two sides of a comparison, and what is between them.
    pub fn split(text: &str) -> Result<(&str, Relation, &str), String> {
        let sides = SIGNS.iter().find_map(|&(sign, relation)| Some((text.split_once(sign)?, relation)));
        match sides {
            Some(((left, right), _)) if [left, right].iter().any(|side| side.contains(['<', '>', '=', '!'])) => {
                Err("this has more than one comparison; write each as an item of a list".into())
            }
            Some(((left, right), relation)) => Ok((left.trim(), relation, right.trim())),
            None => Err("this is not a comparison; use one of <, <=, ==, !=, >= and >".into()),
        }
    }

    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Relation::Less => order.is_lt(),
            Relation::AtMost => order.is_le(),
            Relation::Equal => order.is_eq(),
            Relation::NotEqual => order.is_ne(),
            Relation::AtLeast => order.is_ge(),
            Relation::Greater => order.is_gt(),
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        SIGNS.iter().filter(|(_, relation)| relation == self).try_for_each(|(sign, _)| f.write_str(sign))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Condition::Differ([(_, one), (_, other)]) => write!(f, "{one} != {other}"),
            Condition::Sizes { left, modulus: None, relation, right } => write!(f, "{left} {relation} {right}"),
            Condition::Sizes { left, modulus: Some(modulus), relation, right } => {
                write!(f, "{left} % {modulus} {relation} {right}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Type;

    fn holds(text: &str) -> Result<bool, String> {
        let known = [("n", Type::Int), ("s", Type::String), ("t", Type::String)].map(|(name, ty)| Param::new(name, ty));
        let input = [Value::Int(-3), Value::Str("ab".into()), Value::Str("ba".into())];
        Condition::read(text, Known::of(&known)).map(|condition| condition.holds(&input, &Measures::of(&input)))
    }

    #[test]
    fn sizes_are_compared_as_numbers_and_other_values_as_wholes() {
        for text in ["len(s) * len(t) <= 4", "n % 2 == 1", "s != t", "1_000>n", "len(s) == len(t)"] {
            assert_eq!(holds(text), Ok(true), "{text}");
        }
        for text in ["len(s) + len(t) < 4", "len(s) % 2 != 0", "s != s", "n >= -2"] {
            assert_eq!(holds(text), Ok(false), "{text}");
        }
    }

    #[test]
    fn what_is_not_one_comparison_is_refused() {
        for text in ["n", "n = 1", "1 <= n <= 2", "n + 1 % 2 == 0", "n % 0 == 0", "s < t", "n != s", "n <"] {
            assert!(holds(text).unwrap_err().contains("; "), "{text}");
        }
    }
}
