//! Keep the scores on a stack.

impl Solution {
    pub fn cal_points(operations: Vec<String>) -> i32 {
        let mut scores: Vec<i32> = Vec::new();
        for operation in operations {
            let count = scores.len();
            match operation.as_str() {
                "+" => scores.push(scores[count - 1] + scores[count - 2]),
                "D" => scores.push(2 * scores[count - 1]),
                "C" => scores.truncate(count - 1),
                number => scores.push(number.parse().expect("any other operation is a score")),
            }
        }
        scores.iter().sum()
    }
}
