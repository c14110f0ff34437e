//! Move two pointers inwards, and swap when both are on a vowel.

impl Solution {
    pub fn reverse_vowels(s: String) -> String {
        let mut letters: Vec<char> = s.chars().collect();
        let mut vowels = letters.iter_mut().filter(|letter| "aeiouAEIOU".contains(**letter));
        while let (Some(first), Some(last)) = (vowels.next(), vowels.next_back()) {
            std::mem::swap(first, last);
        }
        String::from_iter(letters)
    }
}
