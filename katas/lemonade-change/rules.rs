//! Queues that only the last customer can spoil.

pub fn build(mut bills: Vec<i32>) -> Vec<i32> {
    let last = bills.pop();
    let mut till = (0, 0);
    bills.retain(|bill| {
        let (fives, tens) = till;
        let after = match bill {
            5 => (fives + 1, tens),
            10 => (fives - 1, tens + 1),
            _ if tens > 0 => (fives - 1, tens - 1),
            _ => (fives - 3, tens),
        };
        till = if after.0 >= 0 { after } else { till };
        after.0 >= 0
    });
    bills.extend(last);
    bills
}
