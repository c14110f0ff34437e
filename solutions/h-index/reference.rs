//! Count the papers by their citations, capped at n, and go down from n.

impl Solution {
    pub fn h_index(citations: Vec<i32>) -> i32 {
        let n = citations.len();
        let mut papers_with = vec![0; n + 1];
        citations.iter().for_each(|&cited| papers_with[n.min(cited as usize)] += 1);
        let (mut h, mut at_least) = (n, papers_with[n]);
        while at_least < h {
            h -= 1;
            at_least += papers_with[h];
        }
        h as i32
    }
}
