//! Backtracking: add only a character that can still lead to a balanced string.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        extend(String::new(), n, n, &mut found);
        found
    }
}

fn extend(text: String, to_open: i32, to_close: i32, found: &mut Vec<String>) {
    if to_close == 0 {
        return found.push(text);
    }
    if to_open > 0 {
        extend(format!("{text}("), to_open - 1, to_close, found);
    }
    if to_close > to_open {
        extend(format!("{text})"), to_open, to_close - 1, found);
    }
}
