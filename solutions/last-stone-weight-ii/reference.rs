//! Split the stones into two heaps that are as equal as possible: subset sum up to half the total.

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        let total: i32 = stones.iter().sum();
        let half = total as usize / 2;
        let mut heaviest = vec![0; half + 1];
        for stone in stones {
            for room in (stone as usize..=half).rev() {
                heaviest[room] = heaviest[room].max(heaviest[room - stone as usize] + stone);
            }
        }
        total - 2 * heaviest[half]
    }
}
