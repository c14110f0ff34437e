//! The tokens form an expression that never divides by zero or leaves 32 bits.

const OPERATORS: [&str; 4] = ["+", "-", "*", "/"];

pub fn validate(tokens: Vec<String>) -> String {
    let mut stack = Vec::new();
    for token in tokens {
        match token.parse::<i32>() {
            Ok(number) if number.abs() <= 200 && number.to_string() == token => stack.push(number),
            _ if apply(&token, &mut stack).is_some() => {}
            _ => return format!("{token:?} is no number from -200 to 200, and no operator with a 32-bit result"),
        }
    }
    if stack.len() == 1 { String::new() } else { "operators are missing".into() }
}

/// A step below 4 is an operator, and any other takes the next number. An operator that cannot apply gives way to another.
pub fn build(numbers: Vec<i32>, steps: Vec<i32>) -> Vec<String> {
    let (mut tokens, mut stack, mut rest) = (Vec::new(), Vec::new(), &numbers[..]);
    for step in steps.into_iter().map(|step| step as usize).cycle() {
        match rest.split_first() {
            None if stack.len() == 1 => break,
            Some((number, later)) if step >= 4 || stack.len() < 2 => {
                tokens.push(number.to_string());
                stack.push(*number);
                rest = later;
            }
            _ => {
                let mut operators = (step..step + 4).map(|index| OPERATORS[index % 4]);
                tokens.extend(operators.find(|operator| apply(operator, &mut stack).is_some()).map(String::from));
            }
        }
    }
    tokens
}

fn apply(operator: &str, stack: &mut Vec<i32>) -> Option<()> {
    let &[left, right] = stack.last_chunk()?;
    let results = [left.checked_add(right), left.checked_sub(right), left.checked_mul(right), left.checked_div(right)];
    let result = results[OPERATORS.iter().position(|known| *known == operator)?]?;
    stack.truncate(stack.len() - 2);
    stack.push(result);
    Some(())
}
