//! Slide a window, and move its start past the last copy of each new character.

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 256];
        let (mut start, mut longest) = (0, 0);
        for (end, byte) in (1..).zip(s.bytes()) {
            start = start.max(after_last[usize::from(byte)]);
            after_last[usize::from(byte)] = end;
            longest = longest.max(end - start);
        }
        longest
    }
}
