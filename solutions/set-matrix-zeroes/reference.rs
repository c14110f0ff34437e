//! Use the first row to mark which columns to clear.

impl Solution {
    pub fn set_zeroes(matrix: &mut [Vec<i32>]) {
        let Some((first, rest)) = matrix.split_first_mut() else { return };
        let first_is_doomed = first.contains(&0);
        for row in rest.iter() {
            first.iter_mut().zip(row).filter(|(_, cell)| **cell == 0).for_each(|(note, _)| *note = 0);
        }
        for row in rest {
            let is_doomed = row.contains(&0);
            row.iter_mut().zip(&*first).filter(|(_, note)| is_doomed || **note == 0).for_each(|(cell, _)| *cell = 0);
        }
        if first_is_doomed {
            first.fill(0);
        }
    }
}
