//! The ends of a length or a range: a number, or a formula over other parameters.

mod formula;
mod measures;

use std::fmt;

pub use formula::{Formula, Known, Operator};
pub use measures::{Aspect, Measure, Measures};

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
    Formula { text: String, formula: Formula },
}

impl Bounds {
    pub fn ints(&self, measures: &Measures) -> (i64, i64) {
        (self.min.int(measures), self.max.int(measures))
    }

    pub fn between(min: i64, max: i64) -> Bounds {
        Bounds { min: Bound::Int(min), max: Bound::Int(max) }
    }

    pub fn floats(&self, measures: &Measures) -> (f64, f64) {
        (self.min.float(measures), self.max.float(measures))
    }
}

impl Bound {
    /// An error ends in `; ` and the next step.
    pub fn formula(text: &str, known: Known<'_>) -> Result<Bound, String> {
        Ok(Bound::Formula { text: text.trim().to_owned(), formula: Formula::read(text, known)? })
    }

    pub fn int(&self, measures: &Measures) -> i64 {
        match self {
            Bound::Int(number) => *number,
            Bound::Float(number) => *number as i64,
            Bound::Formula { formula, .. } => formula.value(measures),
        }
    }

    /// Whether it depends on the parameter with this index.
    pub fn mentions(&self, param: usize) -> bool {
        let is_it = |measure: Measure| measure.param == param && !measure.is_constructors;
        matches!(self, Bound::Formula { formula, .. } if formula.mentions(&is_it))
    }

    pub fn float(&self, measures: &Measures) -> f64 {
        match self {
            Bound::Float(number) => *number,
            _ => self.int(measures) as f64,
        }
    }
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
