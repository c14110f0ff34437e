//! Depth-first search over the pixels of the old colour.

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let old = image[sr as usize][sc as usize];
        let mut waiting = vec![(sr as usize, sc as usize)];
        while let Some((row, column)) = waiting.pop().filter(|_| color != old) {
            if row < image.len() && column < image[0].len() && image[row][column] == old {
                image[row][column] = color;
                waiting.extend([
                    (row + 1, column),
                    (row.wrapping_sub(1), column),
                    (row, column + 1),
                    (row, column.wrapping_sub(1)),
                ]);
            }
        }
        image
    }
}
