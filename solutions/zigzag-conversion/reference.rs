//! Append each character to its row, and turn around at the top and the bottom.

impl Solution {
    pub fn convert(s: String, num_rows: i32) -> String {
        let height = num_rows as usize;
        let mut rows = vec![String::new(); height];
        let down_and_up = (0..height).chain((1..height - 1).rev());
        s.chars().zip(down_and_up.cycle()).for_each(|(character, row)| rows[row].push(character));
        rows.concat()
    }
}
