//! From the bottom up, add to each number the lower of the two best sums below it.

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        let mut lowest = vec![0; triangle.len() + 1];
        for row in triangle.iter().rev() {
            for (index, number) in row.iter().enumerate() {
                lowest[index] = number + lowest[index].min(lowest[index + 1]);
            }
        }
        lowest[0]
    }
}
