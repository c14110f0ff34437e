//! The most frequent letters fix a frame. The answer is its length, or the number of tasks if that is more.

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        tasks.iter().for_each(|&task| counts[task as usize - 'A' as usize] += 1);
        let most = counts.into_iter().fold(0, i32::max);
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        ((most - 1) * (n + 1) + tied).max(tasks.len() as i32)
    }
}
