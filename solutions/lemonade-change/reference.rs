//! Count the fives and tens. For a twenty, give a ten if there is one.

impl Solution {
    pub fn lemonade_change(bills: Vec<i32>) -> bool {
        let (mut fives, mut tens) = (0, 0);
        bills.into_iter().all(|bill| {
            (fives, tens) = match bill {
                5 => (fives + 1, tens),
                10 => (fives - 1, tens + 1),
                _ if tens > 0 => (fives - 1, tens - 1),
                _ => (fives - 3, tens),
            };
            fives >= 0
        })
    }
}
