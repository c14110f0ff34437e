//! Slide the window of indices that can jump to the current one, and count the reachable ones in it.

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (shortest, longest) = (min_jump as usize, max_jump as usize);
        let mut reached = vec![false; s.len()];
        reached[0] = true;
        let mut sources = 0;
        for (index, place) in s.bytes().enumerate().skip(shortest) {
            sources += i32::from(reached[index - shortest]);
            if index > longest {
                sources -= i32::from(reached[index - longest - 1]);
            }
            reached[index] = sources > 0 && place == b'0';
        }
        reached[s.len() - 1]
    }
}
