//! Any order of the same letters is right in which no neighbours are equal.

pub fn check(s: String, answer: String, right: String) -> String {
    let has_same_letters =
        answer.len() == s.len() && s.chars().all(|letter| answer.matches(letter).count() == s.matches(letter).count());
    if right.is_empty() {
        if answer.is_empty() { "" } else { "no order works, so the answer must be empty" }
    } else if !has_same_letters {
        "an order works, so the answer must have exactly the letters of s"
    } else if answer.as_bytes().windows(2).any(|pair| pair[0] == pair[1]) {
        "two neighbours are equal"
    } else {
        ""
    }
    .into()
}
