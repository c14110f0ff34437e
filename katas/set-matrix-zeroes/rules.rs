//! A large matrix is drawn with no zero, or with one in every row. So it gets a few instead, at the cells `zeros`.

pub fn build(mut matrix: Vec<Vec<i32>>, zeros: Vec<i32>) -> Vec<Vec<i32>> {
    let (height, width) = (matrix.len(), matrix[0].len());
    if height.max(width) > 20 {
        matrix.iter_mut().flatten().filter(|value| **value == 0).for_each(|value| *value = 1);
        for cell in zeros {
            matrix[cell as usize / width % height][cell as usize % width] = 0;
        }
    }
    matrix
}
