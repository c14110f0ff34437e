//! Keep the values on a stack. An operator replaces the top two with its result.

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut stack: Vec<i32> = Vec::new();
        for token in tokens {
            let value = token.parse().unwrap_or_else(|_| {
                let mut pop = || stack.pop().expect("an operator has two operands");
                let (right, left) = (pop(), pop());
                match token.as_str() {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    _ => left / right,
                }
            });
            stack.push(value);
        }
        stack[0]
    }
}
