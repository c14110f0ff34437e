//! Keep a stack of the indices that have no partner yet. A balanced part reaches back to the top one.

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let (mut unmatched, mut longest) = (vec![-1], 0);
        for (index, character) in (0..).zip(s.chars()) {
            if character == ')' {
                unmatched.pop();
            }
            match unmatched.last() {
                Some(before) if character == ')' => longest = longest.max(index - before),
                _ => unmatched.push(index),
            }
        }
        longest
    }
}
