//! Whenever the tank runs dry, move the start past that station.

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for (next, (gas, cost)) in (1..).zip(gas.into_iter().zip(cost)) {
            total += gas - cost;
            tank += gas - cost;
            if tank < 0 {
                (start, tank) = (next, 0);
            }
        }
        if total < 0 { -1 } else { start }
    }
}
