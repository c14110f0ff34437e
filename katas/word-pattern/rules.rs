//! A sentence that follows the pattern unless words repeat, perhaps with one word added, dropped or replaced.

pub fn build(pattern: String, words: Vec<String>, changes: Vec<Vec<i32>>) -> (String, String) {
    let mut sentence: Vec<&str> =
        pattern.bytes().map(|letter| words[usize::from(letter - b'a') % words.len()].as_str()).collect();
    for change in changes {
        let place = change[1] as usize % sentence.len();
        match change[0] {
            0 => sentence.push(sentence[place]),
            1 if sentence.len() > 1 => _ = sentence.pop(),
            _ => sentence[place] = "other",
        }
    }
    (pattern, sentence.join(" "))
}
