//! Always write the letter with the most copies left that would not be the third in a row.

impl Solution {
    pub fn longest_diverse_string(a: i32, b: i32, c: i32) -> String {
        let mut left = [(a, 'a'), (b, 'b'), (c, 'c')];
        let mut text = Vec::new();
        while let Some((copies, letter)) =
            left.iter_mut().filter(|(copies, letter)| *copies > 0 && !text.ends_with(&[*letter; 2])).max()
        {
            text.push(*letter);
            *copies -= 1;
        }
        text.into_iter().collect()
    }
}
