//! The Bellman-Ford algorithm, stopped after k + 1 rounds.

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut prices = vec![i32::MAX; n as usize];
        prices[src as usize] = 0;
        for _ in 0..=k {
            let before = prices.clone();
            for flight in &flights {
                let (origin, destination) = (flight[0] as usize, flight[1] as usize);
                prices[destination] = prices[destination].min(before[origin].saturating_add(flight[2]));
            }
        }
        if prices[dst as usize] == i32::MAX { -1 } else { prices[dst as usize] }
    }
}
