//! Turn the matrix upside down, and then transpose it.

impl Solution {
    pub fn rotate(matrix: &mut [Vec<i32>]) {
        matrix.reverse();
        for row in 1..matrix.len() {
            let (above, rest) = matrix.split_at_mut(row);
            for (cell, mirror_row) in rest[0].iter_mut().zip(above) {
                std::mem::swap(cell, &mut mirror_row[row]);
            }
        }
    }
}
