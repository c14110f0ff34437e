//! Two repeats of one block, perhaps with one letter of the first changed.

pub fn build(block: String, repeats: Vec<i32>, changes: Vec<i32>) -> (String, String) {
    let mut first = block.repeat(repeats[0] as usize);
    for change in changes {
        let place = first.len() - 1 - change as usize % first.len();
        first.replace_range(place..=place, "B");
    }
    (first, block.repeat(repeats[1] as usize))
}
