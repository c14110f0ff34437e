//! Score each person: one up for being trusted, one down for trusting. Only the judge reaches n - 1.

impl Solution {
    pub fn find_judge(n: i32, trust: Vec<Vec<i32>>) -> i32 {
        let mut score = vec![0; n as usize + 1];
        for pair in trust {
            score[pair[0] as usize] -= 1;
            score[pair[1] as usize] += 1;
        }
        (1..=n).find(|&person| score[person as usize] == n - 1).unwrap_or(-1)
    }
}
