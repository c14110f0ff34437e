//! The target is no dead end.

pub fn validate(deadends: Vec<String>, target: String) -> String {
    if deadends.contains(&target) { "the target is a dead end".into() } else { String::new() }
}
