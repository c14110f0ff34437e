//! Keep a stack of the closing brackets that are still expected.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut awaited = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => awaited.push(')'),
                '[' => awaited.push(']'),
                '{' => awaited.push('}'),
                closer if awaited.pop() == Some(closer) => {}
                _ => return false,
            }
        }
        awaited.is_empty()
    }
}
