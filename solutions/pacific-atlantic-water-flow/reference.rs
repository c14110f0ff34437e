//! Search uphill from the shore of each ocean, and keep the cells that both searches reach.

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (height, width) = (heights.len(), heights[0].len());
        let cells = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        let pacific = climb(&heights, cells().filter(|&(row, column)| row == 0 || column == 0));
        let atlantic = climb(&heights, cells().filter(|&(row, column)| row == height - 1 || column == width - 1));
        let both = cells().filter(|&(row, column)| pacific[row][column] && atlantic[row][column]);
        both.map(|(row, column)| vec![row as i32, column as i32]).collect()
    }
}

fn climb(heights: &[Vec<i32>], shore: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<bool>> {
    let mut reached = vec![vec![false; heights[0].len()]; heights.len()];
    let mut waiting: Vec<_> = shore.map(|cell| (cell, 0)).collect();
    while let Some(((row, column), from)) = waiting.pop() {
        let Some(&here) = heights.get(row).and_then(|cells| cells.get(column)) else { continue };
        if here >= from && !reached[row][column] {
            reached[row][column] = true;
            let around =
                [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))];
            waiting.extend(around.map(|cell| (cell, here)));
        }
    }
    reached
}
