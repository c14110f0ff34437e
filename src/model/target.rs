//! Reads a kata's `target`, which is free text, for the power of the input's size that it allows.

use super::{Bound, Kata, Param, Signature, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// The complexity as it is written, such as `O(n log n)`.
    pub text: String,
    /// Time may grow as this power of the number of elements. It is at least 1, and in doubt too high.
    pub power: u32,
}

/// A later clause with one of these words tells what is tolerated, not what to aim for.
const TOLERATED: [&str; 4] = ["passes", "accepted", "slow", "brute"];
const SIDES: [&str; 11] = ["m", "n", "r", "c", "w", "h", "rows", "cols", "columns", "width", "height"];
/// `total length` is one quantity, where `m n` is two.
const QUALIFIERS: [&str; 6] = ["total", "number", "of", "the", "max", "min"];
/// Nothing says how these grow with the input.
const UNBOUNDED: [&str; 5] = ["output", "answer", "result", "exp", "catalan"];

impl Target {
    /// None where the kata has no target for time, or one that is not a plain polynomial.
    pub fn of(kata: &Kata) -> Option<Target> {
        let mut targets = Vec::new();
        for formula in time_formulas(kata.target.as_deref()?)? {
            let terms = Formula(&formula.to_lowercase().replace("**", "^").replace("log", " log ")).whole()?;
            let power = terms.iter().map(|term| power_of_size(term, &kata.signature)).max()?;
            targets.push(Target { text: format!("O({formula})"), power: power.max(1) });
        }
        targets.into_iter().rev().max_by_key(|target| target.power)
    }
}

/// What stands inside each `O(…)` that is about time.
fn time_formulas(text: &str) -> Option<Vec<&str>> {
    let mut formulas = Vec::new();
    let mut depth = 0;
    let ends_clause = |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0 && matches!(letter, ',' | ';')
    };
    for clause in text.split(ends_clause) {
        let says = |words: &[&str]| words.iter().any(|word| clause.to_lowercase().contains(word));
        if says(&["space", "memory"]) && !says(&["time"]) || !formulas.is_empty() && says(&TOLERATED) {
            continue;
        }
        for (start, opening) in clause.match_indices("O(") {
            formulas.push(split_at_closing(&clause[start + opening.len()..])?.0);
        }
    }
    Some(formulas)
}

/// The text before and after the bracket that closes an open one.
fn split_at_closing(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    text.split_once(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    })
}

/// The quantities that are multiplied, each as often as its exponent says.
type Term = Vec<String>;

/// Each quantity may be as large as the whole input, but the two sides of a grid make its size together.
fn power_of_size(term: &Term, signature: &Signature) -> u32 {
    let params = signature.params();
    let is_side = |name: &String| SIDES.contains(&&**name) && params.iter().all(|param| param.name != *name);
    let has = |name: &str| term.iter().any(|factor| factor == name);
    let repeats = |name: &String| term.iter().filter(|&other| other == name).count();
    let mut sized = params.iter().filter(|param| param.constraints.len.is_some() || param.ty.element().is_some());
    let grid = sized.next().filter(|param| sized.next().is_none() && is_grid(param));
    let power = match (signature, grid) {
        // The target is that of one call.
        (Signature::Class(_), _) => term.len() + 1,
        _ if signature.answer_type() == Some(&Type::Maze) && has("width") && has("height") => term.len() - 1,
        (_, Some(grid)) if term.iter().all(is_side) && is_square(grid) => term.len().div_ceil(2),
        (_, Some(_)) if term.iter().all(is_side) => {
            term.iter().map(repeats).max().unwrap_or(0).max(term.len().saturating_sub(1))
        }
        _ => term.len(),
    };
    power as u32
}

fn is_grid(param: &Param) -> bool {
    param.constraints.rectangular || is_square(param)
}

fn is_square(Param { name, constraints, .. }: &Param) -> bool {
    let is_length = |bound: &Bound| matches!(bound, Bound::Formula { text, .. } if *text == format!("len({name})"));
    constraints.inner_len.as_ref().is_some_and(|inner| is_length(&inner.min) && is_length(&inner.max))
}

/// What is left to read of a formula.
struct Formula<'t>(&'t str);

impl<'t> Formula<'t> {
    /// A longer one is no complexity that a person wrote, and could multiply out to very many terms.
    const LONGEST: usize = 80;

    /// The terms of the sum, without logarithms. `min` and `max` count as sums, which is never too low.
    fn whole(mut self) -> Option<Vec<Term>> {
        if self.0.len() > Self::LONGEST {
            return None;
        }
        let (mut sum, mut product) = (Vec::new(), vec![Term::new()]);
        while !self.0.trim().is_empty() {
            if self.skip(&['+', '-', ',']) {
                sum.append(&mut product);
                product.push(Term::new());
            } else if !self.skip(&['*', '×', '·']) {
                let factor = self.factor()?;
                product =
                    product.iter().flat_map(|left| factor.iter().map(|right| [&left[..], right].concat())).collect();
            }
        }
        Some([sum, product].concat())
    }

    fn factor(&mut self) -> Option<Vec<Term>> {
        let base = if self.skip(&['(']) {
            let (inside, rest) = split_at_closing(self.0)?;
            self.0 = rest;
            Formula(inside).whole()?
        } else {
            match self.take(|letter| letter.is_ascii_alphabetic() || matches!(letter, '_' | 'α')) {
                "" if self.take(|letter| letter.is_ascii_digit()).is_empty() => return None,
                "" => vec![Term::new()],
                "log" | "lg" | "α" => {
                    self.exponent()?;
                    self.factor()?;
                    vec![Term::new()]
                }
                word if UNBOUNDED.contains(&word) => return None,
                word if QUALIFIERS.contains(&word) => vec![Term::new()],
                "len" | "sqrt" => self.factor()?,
                letters if letters.len() <= 3 => vec![letters.chars().map(String::from).collect()],
                word => vec![vec![word.to_owned()]],
            }
        };
        let exponent = self.exponent()?;
        let raise = |term: Term| term.iter().cycle().take(term.len() * exponent).cloned().collect();
        base.into_iter().map(|term| Some(raise(term)).filter(|term: &Term| term.len() < 10)).collect()
    }

    /// None for one that is not a digit, as in `2^n`.
    fn exponent(&mut self) -> Option<usize> {
        if self.skip(&['^']) {
            return self.take(|letter| letter.is_ascii_digit()).parse().ok().filter(|&exponent| exponent < 10);
        }
        Some([('²', 2), ('³', 3)].into_iter().find(|&(sign, _)| self.skip(&[sign])).map_or(1, |(_, power)| power))
    }

    fn skip(&mut self, signs: &[char]) -> bool {
        self.0.trim_start().strip_prefix(signs).map(|rest| self.0 = rest).is_some()
    }

    fn take(&mut self, is_wanted: fn(char) -> bool) -> &'t str {
        let text = self.0.trim_start();
        let (taken, rest) = text.split_at(text.find(|letter| !is_wanted(letter)).unwrap_or(text.len()));
        self.0 = rest;
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Bounds;

    fn read(kata: &Kata, target: &str) -> Option<Target> {
        Target::of(&Kata { target: Some(target.to_owned()), ..kata.clone() })
    }

    fn assert_powers(kata: &Kata, power: Option<u32>, targets: &[&str]) {
        for target in targets {
            assert_eq!(read(kata, target).map(|target| target.power), power, "{target}");
        }
    }

    fn list() -> Kata {
        Kata::sketch(&[("nums", "int[]"), ("k", "int")], Type::Int)
    }

    #[test]
    fn factors_add_up_and_logarithms_do_not_count() {
        let linear = ["O(1)", "O(log n)", "O(nlogn)", "O(n log² n)", "O((m + n) log(m n))", "O(total length)"];
        assert_powers(&list(), Some(1), &linear);
        let quadratic = ["O(n²)", "O(N^2)", "O(n**2)", "O(m n)", "O(mn)", "O(amount × coins)", "O(n * min(n, k))"];
        assert_powers(&list(), Some(2), &quadratic);
        assert_powers(&list(), Some(2), &["O(n sqrt(n))", "O(n + k²)", "O((m + n)²)", "O(n log n × k)"]);
        assert_powers(&list(), Some(3), &["O(n³)", "O(n² k)"]);
    }

    #[test]
    fn only_the_time_to_aim_for_counts() {
        let target = read(&list(), "O(n log n) time; O(n²) passes");
        assert_eq!(target, Some(Target { text: "O(n log n)".to_owned(), power: 1 }));
        assert_powers(&list(), Some(1), &["O(n) time, O(n²) space", "Space: O(n²), time: O(n)", "O(n) in two passes"]);
        assert_powers(&list(), Some(2), &["O(1) space, O(n²) time", "O(n) on average; O(n²) at worst"]);
    }

    #[test]
    fn what_cannot_be_read_is_no_target() {
        assert_powers(&list(), None, &["fast", "O(1) space", "O(n", "O(2^n)", "O(2ⁿ)", "O(n!)", "O(n^1.5)", "O(n √n)"]);
        assert_powers(&list(), None, &["O(n + output)", "O(n / k)", "O(n\u{1b})", "O(((((n^9)^9)^9)^9)^9)"]);
    }

    #[test]
    fn the_sides_of_a_grid_make_its_size_together() {
        let grid = |change: fn(&mut Param)| {
            let mut kata = Kata::sketch(&[("grid", "int[][]"), ("k", "int")], Type::Int);
            let Signature::Function(function) = &mut kata.signature else { unreachable!() };
            change(&mut function.params[0]);
            kata
        };
        let rectangle = grid(|param| param.constraints.rectangular = true);
        assert_powers(&rectangle, Some(1), &["O(m n)", "O(rows × cols)", "O(m n log(m n))"]);
        assert_powers(&rectangle, Some(2), &["O(n²)", "O(m² n)", "O(cells²)", "O(n k)"]);
        let square = grid(|param| {
            let side = Bound::formula("len(grid)", crate::Known::of(std::slice::from_ref(param))).unwrap();
            param.constraints.inner_len = Some(Bounds { min: side.clone(), max: side });
        });
        assert_powers(&square, Some(1), &["O(n²)"]);
        assert_powers(&square, Some(2), &["O(n³)"]);
        assert_powers(&grid(|_| {}), Some(2), &["O(n²)", "O(m n)"]);
    }
}
