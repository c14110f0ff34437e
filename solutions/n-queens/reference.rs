//! Backtracking row by row, with sets of the columns and diagonals that are taken.

use std::collections::HashSet;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut HashSet::new(), &mut boards);
        boards
    }
}

fn place(n: usize, rows: &mut Vec<String>, taken: &mut HashSet<(char, usize)>, boards: &mut Vec<Vec<String>>) {
    let row = rows.len();
    if row == n {
        return boards.push(rows.clone());
    }
    for column in 0..n {
        let lines = [('|', column), ('\\', n + row - column), ('/', row + column)];
        if lines.iter().any(|line| taken.contains(line)) {
            continue;
        }
        taken.extend(lines);
        rows.push(format!("{}Q{}", ".".repeat(column), ".".repeat(n - column - 1)));
        place(n, rows, taken, boards);
        rows.pop();
        lines.iter().for_each(|line| _ = taken.remove(line));
    }
}
