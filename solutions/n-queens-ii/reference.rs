//! Backtracking row by row, with the attacked columns as bits.

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        ways(n, 0, 0, 0)
    }
}

fn ways(n: i32, columns: u32, leftwards: u32, rightwards: u32) -> i32 {
    if columns == (1 << n) - 1 {
        return 1;
    }
    let free = (0..n).map(|column| 1 << column).filter(|queen| (columns | leftwards | rightwards) & queen == 0);
    free.map(|queen| ways(n, columns | queen, (leftwards | queen) << 1, (rightwards | queen) >> 1)).sum()
}
