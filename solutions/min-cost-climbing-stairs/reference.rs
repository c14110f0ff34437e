//! The cost to reach a step comes from the two steps below it.

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut two_below, mut one_below) = (0, 0);
        for pair in cost.windows(2) {
            (two_below, one_below) = (one_below, (two_below + pair[0]).min(one_below + pair[1]));
        }
        one_below
    }
}
