//! Breadth-first search through the genes of the bank.

use std::collections::VecDeque;

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, mut bank: Vec<String>) -> i32 {
        let mut queue = VecDeque::from([(start_gene, 0)]);
        while let Some((gene, mutations)) = queue.pop_front() {
            if gene == end_gene {
                return mutations;
            }
            let is_near = |other: &String| gene.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1;
            let near: Vec<String>;
            (near, bank) = bank.into_iter().partition(is_near);
            queue.extend(near.into_iter().map(|other| (other, mutations + 1)));
        }
        -1
    }
}
