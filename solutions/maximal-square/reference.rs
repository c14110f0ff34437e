//! A cell ends a square that is one larger than the smallest of those that its three earlier neighbours end.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let (mut above, mut largest) = (vec![0; matrix[0].len() + 1], 0);
        for cells in matrix {
            let mut sides = vec![0];
            for (column, cell) in cells.into_iter().enumerate() {
                let side = if cell == '1' { 1 + sides[column].min(above[column]).min(above[column + 1]) } else { 0 };
                sides.push(side);
                largest = largest.max(side);
            }
            above = sides;
        }
        largest * largest
    }
}
