//! Palindromes with a few letters too many.

pub fn build(half: String, places: Vec<i32>, letters: String) -> String {
    let mut text: String = half.chars().chain(half.chars().rev()).collect();
    for (place, letter) in places.into_iter().zip(letters.chars()) {
        text.insert(place as usize % (text.len() + 1), letter);
    }
    text
}
