//! There are at least `k` different words.

use std::collections::HashSet;

pub fn validate(words: Vec<String>, k: i32) -> String {
    if different(&words) >= k { String::new() } else { format!("there are fewer than {k} different words") }
}

pub fn build(vocabulary: Vec<String>, picks: Vec<i32>, k: i32) -> (Vec<String>, i32) {
    let words: Vec<String> = picks.into_iter().map(|pick| vocabulary[pick as usize].clone()).collect();
    let k = k.min(different(&words));
    (words, k)
}

fn different(words: &[String]) -> i32 {
    words.iter().collect::<HashSet<_>>().len() as i32
}
