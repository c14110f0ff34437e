//! Sort the numbers topologically twice: once for the rows, and once for the columns.

impl Solution {
    pub fn build_matrix(k: i32, row_conditions: Vec<Vec<i32>>, col_conditions: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (sorted(k as usize, row_conditions), sorted(k as usize, col_conditions));
        if rows.len().min(columns.len()) < k as usize {
            return Vec::new();
        }
        rows.iter()
            .map(|row| columns.iter().map(|column| if row == column { *row as i32 } else { 0 }).collect())
            .collect()
    }
}

/// A topological order, which lacks the numbers on a cycle or after one.
fn sorted(k: usize, conditions: Vec<Vec<i32>>) -> Vec<usize> {
    let (mut later, mut waiting) = (vec![Vec::new(); k + 1], vec![0; k + 1]);
    for pair in conditions {
        later[pair[0] as usize].push(pair[1] as usize);
        waiting[pair[1] as usize] += 1;
    }
    let mut ready: Vec<usize> = (1..=k).filter(|&number| waiting[number] == 0).collect();
    let mut order = Vec::new();
    while let Some(number) = ready.pop() {
        order.push(number);
        for &after in &later[number] {
            waiting[after] -= 1;
            if waiting[after] == 0 {
                ready.push(after);
            }
        }
    }
    order
}
