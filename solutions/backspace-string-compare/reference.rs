//! Read both strings backwards, and skip as many letters as there are pending backspaces.

impl Solution {
    pub fn backspace_compare(s: String, t: String) -> bool {
        survivors(&s).eq(survivors(&t))
    }
}

fn survivors(keys: &str) -> impl Iterator<Item = char> {
    let mut pending = 0;
    keys.chars().rev().filter(move |&key| {
        let survives = key != '#' && pending == 0;
        pending = if key == '#' { pending + 1 } else { (pending - 1).max(0) };
        survives
    })
}
