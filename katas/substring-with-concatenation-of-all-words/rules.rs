//! A text of the words in turn. A pick may skip or repeat a word, or put in a single letter.

pub fn build(words: Vec<String>, picks: Vec<i32>) -> (String, Vec<String>) {
    let (mut text, mut next) = (String::new(), 0);
    for pick in picks {
        let word = &words[next % words.len()];
        text += if pick == 9 { &word[..1] } else { word };
        next += match pick {
            7 | 9 => 0,
            8 => 2,
            _ => 1,
        };
    }
    text.truncate(10_000);
    (text, words)
}
