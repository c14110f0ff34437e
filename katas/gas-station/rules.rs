//! At most one station works as the start.

pub fn validate(gas: Vec<i32>, cost: Vec<i32>) -> String {
    // Twice around, from the end: the gas that a car must bring to each station.
    let (mut needed, mut starts) = (0_i64, 0);
    for index in (0..2 * gas.len()).rev() {
        needed = (needed + i64::from(cost[index % gas.len()] - gas[index % gas.len()])).max(0);
        starts += usize::from(index < gas.len() && needed == 0);
    }
    let is_enough = gas.iter().sum::<i32>() >= cost.iter().sum();
    if is_enough && starts > 1 {
        format!("{starts} stations work as the start; at most one may")
    } else {
        String::new()
    }
}

pub fn build(mut gas: Vec<i32>, mut cost: Vec<i32>, is_short: bool) -> (Vec<i32>, Vec<i32>) {
    // A long, even road becomes the worst case for trying each start: a slow gain, then a loss, and the start after it.
    let (count, hills) = (gas.len(), gas.len() / 10_000 + 1);
    if count > 1000 && gas[0] == gas[count / 2] {
        gas = [vec![1; count - 2 * hills], vec![0; hills], vec![10_000 - (count / hills) as i32 + 2; hills]].concat();
        cost = [vec![0; count - 2 * hills], vec![10_000; hills], vec![0; hills]].concat();
        gas[count - 1] += (cost.iter().sum::<i32>() - gas.iter().sum::<i32>()).max(0);
    }
    let mut surplus = gas.iter().sum::<i32>() - cost.iter().sum::<i32>() + i32::from(is_short);
    for (gas, cost) in gas.iter_mut().zip(&mut cost).rev() {
        let change = surplus.clamp(-*cost, *gas);
        if change > 0 {
            *gas -= change;
        } else {
            *cost += change;
        }
        surplus -= change;
    }
    (gas, cost)
}
