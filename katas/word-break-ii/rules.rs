//! The sentences have at most 100,000 characters together.

pub fn validate(s: String, word_dict: Vec<String>) -> String {
    // For each prefix: its sentences, and their characters with a space after each word.
    let mut totals = vec![(0, 0); s.len() + 1];
    totals[0].0 = 1;
    for start in 0..s.len() {
        let (count, characters) = totals[start];
        for word in word_dict.iter().filter(|&word| s[start..].starts_with(word)) {
            let total = &mut totals[start + word.len()];
            *total = (total.0 + count, total.1 + characters + count * (word.len() + 1));
        }
    }
    let (count, characters) = totals[s.len()];
    if characters - count <= 100_000 { String::new() } else { "the sentences have more than 100,000 characters".into() }
}
