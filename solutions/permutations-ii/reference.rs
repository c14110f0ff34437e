//! Backtracking over the different values, with a count of the copies that are left.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut left: Vec<(i32, usize)> = nums.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
        let mut orders = Vec::new();
        extend(&mut left, &mut Vec::new(), &mut orders);
        orders
    }
}

fn extend(left: &mut [(i32, usize)], order: &mut Vec<i32>, orders: &mut Vec<Vec<i32>>) {
    if left.iter().all(|&(_, copies)| copies == 0) {
        orders.push(order.clone());
    }
    for index in 0..left.len() {
        if left[index].1 > 0 {
            left[index].1 -= 1;
            order.push(left[index].0);
            extend(left, order, orders);
            order.pop();
            left[index].1 += 1;
        }
    }
}
