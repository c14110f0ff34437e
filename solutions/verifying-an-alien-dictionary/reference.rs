//! Turn the letters into their ranks, and compare each word with the next.

impl Solution {
    pub fn is_alien_sorted(words: Vec<String>, order: String) -> bool {
        let mut rank = [0; 128];
        for (index, letter) in order.bytes().enumerate() {
            rank[letter as usize] = index;
        }
        words.iter().map(|word| word.bytes().map(|letter| rank[letter as usize]).collect::<Vec<_>>()).is_sorted()
    }
}
