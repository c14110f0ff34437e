//! Drawn characters soon repeat, so some long texts get every character once in their middle.

pub fn build(mut s: String, has_all: bool) -> String {
    let all: String = (' '..='~').collect();
    if has_all && s.len() >= all.len() {
        let start = (s.len() - all.len()) / 2;
        s.replace_range(start..start + all.len(), &all);
    }
    s
}
