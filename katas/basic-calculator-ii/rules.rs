//! The text is an expression that never divides by zero or leaves 32 bits.

use std::iter::once;

/// The sum of the finished terms, and the current term. Signs are left out, so that any order of adding fits.
type State = (i32, i32);

pub fn validate(s: String) -> String {
    let operators = once('+').chain(s.chars().filter(|character| "+-*/".contains(*character)));
    let numbers = s
        .split(['+', '-', '*', '/'])
        .map(|text| text.trim().parse().ok().filter(|number: &i32| number.to_string() == text.trim()));
    match operators.zip(numbers).try_fold((0, 0), |state, (operator, number)| apply(state, operator, number?)) {
        Some(_) => String::new(),
        None => "it is not a valid expression, or a value is undefined or needs more than 32 bits".into(),
    }
}

/// An operator that cannot apply gives way to a product with 0 or 1.
pub fn build(numbers: Vec<i32>, styles: Vec<i32>) -> String {
    let highest = if numbers.len() > 10_000 { 9 } else { i32::MAX };
    let (mut text, mut state) = (String::new(), (0, 0));
    for (number, style) in numbers.into_iter().zip(styles.into_iter().map(|style| style as usize).cycle()) {
        let wanted = (
            if text.is_empty() { '+' } else { ['+', '-', '*', '/'][style % 4] },
            number % [highest, 10, highest.min(100)][style / 4 % 3],
        );
        let (operator, number) = if apply(state, wanted.0, wanted.1).is_some() { wanted } else { ('*', 1) };
        state = apply(state, operator, number).unwrap_or(state);
        text += &format!("{operator}{}{number}", " ".repeat(style / 12));
    }
    text[1..].to_owned()
}

fn apply((total, term): State, operator: char, number: i32) -> Option<State> {
    let (total, term) = match operator {
        '*' => (total, term.checked_mul(number)?),
        '/' => (total, term.checked_div(number)?),
        _ => (total + term, number),
    };
    total.checked_add(term).map(|_| (total, term))
}
