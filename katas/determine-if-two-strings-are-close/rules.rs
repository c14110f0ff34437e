//! A word that is close to the first, or nearly so.

pub fn build(word1: String, traded: String, changes: Vec<Vec<i32>>) -> (String, String) {
    let traded: Vec<char> = traded.chars().collect();
    let rename = |letter| traded.iter().position(|&own| own == letter).map_or(letter, |index| traded[1 - index]);
    let mut letters: Vec<char> = word1.chars().rev().map(rename).collect();
    for places in changes {
        letters[places[0] as usize] = letters[places[1] as usize];
    }
    (word1, String::from_iter(letters))
}
