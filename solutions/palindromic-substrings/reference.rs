//! Expand around each centre. Every step outwards is one more palindrome.

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let letters = s.as_bytes();
        let around = |(left, right): (usize, usize)| {
            letters[..left].iter().rev().zip(&letters[right..]).take_while(|(one, other)| one == other).count()
        };
        let centres = (0..letters.len()).flat_map(|index| [(index + 1, index), (index, index)]);
        centres.map(around).sum::<usize>() as i32
    }
}
