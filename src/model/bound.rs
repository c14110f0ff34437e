//! The ends of a length or a range: a number, or a formula over other parameters.

use std::fmt;

use super::{Param, Type};

/// Both ends are included.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    pub min: Bound,
    pub max: Bound,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Bound {
    Int(i64),
    Float(f64),
    /// A sum of products, such as `len(nums) - 1` or `n * n`.
    Formula {
        text: String,
        terms: Vec<Term>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    coefficient: i64,
    params: Vec<usize>,
}

impl Bounds {
    /// `measures` holds [`Value::measure`](super::Value::measure) of each parameter known so far.
    pub fn ints(&self, measures: &[i64]) -> (i64, i64) {
        (self.min.int(measures), self.max.int(measures))
    }

    pub fn between(min: i64, max: i64) -> Bounds {
        Bounds { min: Bound::Int(min), max: Bound::Int(max) }
    }

    pub fn floats(&self, measures: &[i64]) -> (f64, f64) {
        (self.min.float(measures), self.max.float(measures))
    }
}

impl Bound {
    /// Reads a formula that may speak of the parameters in `known`.
    pub fn formula(text: &str, known: &[Param]) -> Result<Bound, String> {
        let compact: String = text.split_whitespace().collect();
        let signed = compact.replace('-', "+-1*");
        let products = signed.strip_prefix('+').unwrap_or(&signed).split('+');
        let terms = products.map(|product| Term::read(product, known)).collect::<Result<_, _>>()?;
        Ok(Bound::Formula { text: text.trim().to_owned(), terms })
    }

    pub fn int(&self, measures: &[i64]) -> i64 {
        match self {
            Bound::Int(number) => *number,
            Bound::Float(number) => *number as i64,
            Bound::Formula { terms, .. } => terms.iter().map(|term| term.value(measures)).fold(0, i64::saturating_add),
        }
    }

    /// Whether it depends on the parameter with this index.
    pub fn mentions(&self, param: usize) -> bool {
        matches!(self, Bound::Formula { terms, .. } if terms.iter().any(|term| term.params.contains(&param)))
    }

    pub fn float(&self, measures: &[i64]) -> f64 {
        match self {
            Bound::Float(number) => *number,
            _ => self.int(measures) as f64,
        }
    }
}

impl Term {
    fn read(product: &str, known: &[Param]) -> Result<Term, String> {
        let mut term = Term { coefficient: 1, params: Vec::new() };
        for factor in product.split('*') {
            match factor.replace('_', "").parse::<i64>() {
                Ok(number) => term.coefficient = term.coefficient.saturating_mul(number),
                Err(_) => term.params.push(measured_param(factor, known)?),
            }
        }
        Ok(term)
    }

    fn value(&self, measures: &[i64]) -> i64 {
        let factors = self.params.iter().map(|&param| measures.get(param).copied().unwrap_or(0));
        factors.fold(self.coefficient, i64::saturating_mul)
    }
}

fn measured_param(factor: &str, known: &[Param]) -> Result<usize, String> {
    let spelling = |param: &Param| match param.value_type() {
        Type::Int | Type::Uint32 | Type::Long => Some(param.name.clone()),
        Type::Float | Type::Bool | Type::Char | Type::Directions => None,
        _ => Some(format!("len({})", param.name)),
    };
    known.iter().position(|param| spelling(param).as_deref() == Some(factor)).ok_or_else(|| {
        let choices: String = known.iter().filter_map(spelling).map(|name| format!("{name}, ")).collect();
        format!("`{factor}` cannot be used in this bound; use {choices}whole numbers, +, - and *")
    })
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bound::Int(number) => write!(f, "{number}"),
            Bound::Float(number) => write!(f, "{number}"),
            Bound::Formula { text, .. } => f.write_str(text),
        }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { write!(f, "{}", self.min) } else { write!(f, "{} to {}", self.min, self.max) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_a_sum_of_products_of_earlier_parameters() {
        let known = [Param::new("n", Type::Int), Param::new("nums", Type::array_of(Type::Int))];
        let value = |text| Bound::formula(text, &known).map(|bound| bound.int(&[3, 10]));
        assert_eq!(value("n * n - 1"), Ok(8));
        assert_eq!(value("-n + 2 * len(nums)"), Ok(17));
        assert!(value("nums").unwrap_err().contains("use n, len(nums), whole numbers"));
        assert!(value("n -").is_err());
    }
}
