//! Compare the strings one position at a time, and stop at the first difference.

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let is_shared =
            |&(index, letter): &(usize, u8)| strs.iter().all(|text| text.as_bytes().get(index) == Some(&letter));
        strs[0].bytes().enumerate().take_while(is_shared).map(|(_, letter)| char::from(letter)).collect()
    }
}
