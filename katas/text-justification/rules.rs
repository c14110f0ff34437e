//! Every word fits on a line.

pub fn validate(words: Vec<String>, max_width: i32) -> String {
    if longest(&words) <= max_width { String::new() } else { "a word is longer than maxWidth".into() }
}

pub fn build(words: Vec<String>, room: i32) -> (Vec<String>, i32) {
    let width = longest(&words) + room;
    (words, width)
}

fn longest(words: &[String]) -> i32 {
    words.iter().map(|word| word.len() as i32).fold(0, i32::max)
}
