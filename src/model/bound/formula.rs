//! Integer arithmetic over the sizes of parameters, such as `len(nums) / 2` or `min(n, 100)`.

use super::measures::{Aspect, Measure, Measures};
use crate::{Param, Type};

/// It keeps the recursion shallow.
const MAX_OPERATORS: usize = 200;
/// From the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 3] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide)],
    &[("^", Operator::Raise)],
];
const FUNCTIONS: [(&str, Operator); 2] = [("min(", Operator::Min), ("max(", Operator::Max)];

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(i64),
    Measure(Measure),
    Operation(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// It rounds down, and gives 0 for a divisor of 0.
    Divide,
    Raise,
    Min,
    Max,
}

/// The parameters that a formula may speak of.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub params: &'a [Param],
    /// For a method. Its own parameters hide those of the same name.
    pub constructor: &'a [Param],
}

impl<'a> Known<'a> {
    pub fn of(params: &'a [Param]) -> Known<'a> {
        Known { params, constructor: &[] }
    }

    /// Each measure with its spelling.
    fn measures(self) -> impl Iterator<Item = (String, Measure)> {
        let owners = [(self.params, false), (self.constructor, true)].into_iter();
        owners.flat_map(|(params, is_constructors)| {
            params.iter().enumerate().flat_map(move |(param, own)| {
                spellings(own).into_iter().map(move |(name, aspect)| (name, Measure { param, aspect, is_constructors }))
            })
        })
    }
}

fn spellings(param: &Param) -> Vec<(String, Aspect)> {
    let (name, ty) = (&param.name, param.value_type());
    let has_integers = ty.element().and_then(Type::integer_range).is_some();
    let all = [
        (ty.integer_range().is_some(), name.clone(), Aspect::Size),
        (ty.has_length(), format!("len({name})"), Aspect::Size),
        (ty.element().is_some_and(Type::has_length), format!("len({name}[0])"), Aspect::Width),
        (has_integers, format!("sum({name})"), Aspect::Sum),
        (has_integers, format!("max({name})"), Aspect::Max),
    ];
    all.into_iter().filter(|(applies, ..)| *applies).map(|(_, spelling, aspect)| (spelling, aspect)).collect()
}

impl Formula {
    /// An error ends in `; ` and the next step.
    pub fn read(text: &str, known: Known<'_>) -> Result<Formula, String> {
        let compact: String = text.split_whitespace().collect();
        if compact.matches(['+', '-', '*', '/', '^', '(']).count() > MAX_OPERATORS {
            return Err(format!("a formula may have at most {MAX_OPERATORS} operators; write a shorter one"));
        }
        let mut parser = Parser { rest: compact.strip_prefix('+').unwrap_or(&compact), known };
        let formula = parser.level(0)?;
        if parser.rest.is_empty() { Ok(formula) } else { Err(parser.refusal(parser.rest)) }
    }

    pub fn value(&self, measures: &Measures) -> i64 {
        match self {
            Formula::Number(number) => *number,
            Formula::Measure(measure) => measures.get(*measure),
            Formula::Operation(operator, sides) => operator.apply(sides[0].value(measures), sides[1].value(measures)),
        }
    }

    pub fn mentions(&self, is_wanted: &dyn Fn(Measure) -> bool) -> bool {
        match self {
            Formula::Number(_) => false,
            Formula::Measure(measure) => is_wanted(*measure),
            Formula::Operation(_, sides) => sides.iter().any(|side| side.mentions(is_wanted)),
        }
    }
}

impl Operator {
    /// A result that does not fit is the nearest that does.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Operator::Add => left.saturating_add(right),
            Operator::Subtract => left.saturating_sub(right),
            Operator::Multiply => left.saturating_mul(right),
            Operator::Divide => left.checked_div_euclid(right).unwrap_or(0),
            Operator::Raise => left.saturating_pow(right.clamp(0, 64) as u32),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        }
    }

    fn of(self, left: Formula, right: Formula) -> Formula {
        Formula::Operation(self, Box::new([left, right]))
    }
}

struct Parser<'a> {
    rest: &'a str,
    known: Known<'a>,
}

impl Parser<'_> {
    fn level(&mut self, level: usize) -> Result<Formula, String> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.level(level + 1)?;
        while let Some(operator) = self.one_of(operators) {
            left = operator.of(left, self.level(level + 1)?);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Formula, String> {
        if self.take("-") {
            return Ok(Operator::Subtract.of(Formula::Number(0), self.level(LEVELS.len() - 1)?));
        }
        if self.take("(") {
            return self.up_to(")");
        }
        if let Some((_, measure)) = self.known.measures().find(|(name, _)| name.ends_with(')') && self.take(name)) {
            return Ok(Formula::Measure(measure));
        }
        if let Some(operator) = self.one_of(&FUNCTIONS) {
            return Ok(operator.of(self.up_to(",")?, self.up_to(")")?));
        }
        let end = match self.rest.starts_with("len(") {
            true => self.rest.find(')').map(|close| close + 1),
            false => self.rest.find(['+', '-', '*', '/', '^', ',', ')']),
        };
        let word;
        (word, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let measure = || self.known.measures().find(|(name, _)| name == word).map(|(_, found)| Formula::Measure(found));
        word.replace('_', "").parse().ok().map(Formula::Number).or_else(measure).ok_or_else(|| self.refusal(word))
    }

    fn up_to(&mut self, end: &str) -> Result<Formula, String> {
        let formula = self.level(0)?;
        if self.take(end) { Ok(formula) } else { Err(format!("a `{end}` is missing in this formula; add it")) }
    }

    fn one_of(&mut self, operators: &[(&str, Operator)]) -> Option<Operator> {
        operators.iter().find(|(sign, _)| self.take(sign)).map(|(_, operator)| *operator)
    }

    fn take(&mut self, sign: &str) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn refusal(&self, word: &str) -> String {
        let choices: String = self.known.measures().map(|(name, _)| format!("{name}, ")).collect();
        format!("`{word}` cannot be used in this bound; use {choices}whole numbers, + - * / ^, min and max")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Value;

    fn value(text: &str) -> Result<i64, String> {
        let param = |(name, ty): (&str, &str)| Param::new(name, ty.parse().unwrap());
        let (params, constructor) = ([("n", "int"), ("nums", "int[]")].map(param), [("grid", "int[][]")].map(param));
        let grid: Value = "[[1,2,3],[4,5,6]]".parse().unwrap();
        let measures =
            Measures::for_methods(&[grid]).beside(&[Value::Int(3), "[1,1,1,1,7,1,1,1,1,1]".parse().unwrap()]);
        Formula::read(text, Known { params: &params, constructor: &constructor }).map(|read| read.value(&measures))
    }

    #[test]
    fn operators_bind_as_in_arithmetic() {
        for (text, right) in [
            ("n * n - 1", 8),
            ("-n + 2 * len(nums)", 17),
            ("n * (n - 1) / 2", 3),
            ("len(nums) / n", 3),
            ("-2^n + 1_000", 992),
            ("min(len(nums), max(n, 4)) - n - 1", 0),
            ("len(grid) * 10 + len(grid[0])", 23),
            ("max(max(nums), 2) + sum(nums)", 23),
            ("10^30", i64::MAX),
        ] {
            assert_eq!(value(text), Ok(right), "{text}");
        }
    }

    #[test]
    fn what_is_no_formula_is_refused_with_the_choices() {
        assert!(
            value("nums")
                .unwrap_err()
                .contains("use n, len(nums), sum(nums), max(nums), len(grid), len(grid[0]), whole numbers")
        );
        for text in ["n -", "(n", "n)", "min(n)", "len(nums[0])", "", &"(".repeat(100_000)] {
            assert!(value(text).unwrap_err().contains("; "), "{text}");
        }
    }
}
