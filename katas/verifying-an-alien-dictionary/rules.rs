//! Lists that are sorted, or nearly so.

pub fn build(mut words: Vec<String>, order: String, swap: i32) -> (Vec<String>, String) {
    words.sort_by_cached_key(|word| word.chars().map(|letter| order.find(letter)).collect::<Vec<_>>());
    let index = swap as usize % (2 * words.len());
    if index + 1 < words.len() {
        words.swap(index, index + 1);
    }
    (words, order)
}
