//! Read one side at a time, and move that boundary inwards.

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut spiral = Vec::new();
        // `bottom` and `right` lie just outside the rectangle.
        let (mut top, mut bottom, mut left, mut right) = (0, matrix.len(), 0, matrix[0].len());
        while top < bottom && left < right {
            spiral.extend(&matrix[top][left..right]);
            spiral.extend((top + 1..bottom).map(|row| matrix[row][right - 1]));
            if top + 1 < bottom && left + 1 < right {
                spiral.extend(matrix[bottom - 1][left..right - 1].iter().rev());
                spiral.extend((top + 1..bottom - 1).rev().map(|row| matrix[row][left]));
            }
            (top, bottom, left, right) = (top + 1, bottom - 1, left + 1, right - 1);
        }
        spiral
    }
}
