//! Slide a window of k letters, and keep its number of vowels.

impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let is_vowel = |index: usize| i32::from(b"aeiou".contains(&s.as_bytes()[index]));
        let (mut vowels, mut most) = (0, 0);
        for end in 0..s.len() {
            vowels += is_vowel(end) - end.checked_sub(k as usize).map_or(0, is_vowel);
            most = most.max(vowels);
        }
        most
    }
}
