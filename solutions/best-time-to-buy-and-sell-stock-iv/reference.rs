//! For each number of trades, keep the best balance with a share and without one.

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let k = k as usize;
        let (mut holding, mut sold) = (vec![i32::MIN; k + 1], vec![0; k + 1]);
        for price in prices {
            for trade in 1..=k {
                holding[trade] = holding[trade].max(sold[trade - 1] - price);
                sold[trade] = sold[trade].max(holding[trade] + price);
            }
        }
        sold[k]
    }
}
