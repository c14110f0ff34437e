//! A subsequence of the text, perhaps with one letter changed.

pub fn build(t: String, skips: Vec<i32>, changes: Vec<Vec<i32>>) -> (String, String) {
    let mut rest = t.chars();
    let mut picked: Vec<char> = skips.into_iter().map_while(|skip| rest.nth(skip as usize)).collect();
    let length = picked.len();
    for change in changes.iter().filter(|_| length > 0) {
        picked[change[0] as usize % length] = char::from(b'a' + change[1] as u8);
    }
    (String::from_iter(picked), t)
}
