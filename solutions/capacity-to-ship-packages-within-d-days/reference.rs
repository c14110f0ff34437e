//! Binary search for the capacity. For each guess, fill the ship as far as possible every day.

impl Solution {
    pub fn ship_within_days(weights: Vec<i32>, days: i32) -> i32 {
        let days_needed = |capacity: i32| {
            let (mut needed, mut load) = (1, 0);
            for weight in &weights {
                if load + weight > capacity {
                    (needed, load) = (needed + 1, 0);
                }
                load += weight;
            }
            needed
        };
        let (mut low, mut high) = (weights.iter().copied().fold(0, i32::max), weights.iter().sum::<i32>());
        while low < high {
            let middle = (low + high) / 2;
            if days_needed(middle) <= days {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
