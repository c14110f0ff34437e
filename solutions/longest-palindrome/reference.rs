//! Use all the pairs, and one more letter for the middle.

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        s.bytes().for_each(|letter| counts[usize::from(letter)] += 1);
        let paired: i32 = counts.iter().map(|count| count / 2 * 2).sum();
        (paired + 1).min(s.len() as i32)
    }
}
