//! Towns with a judge, or nearly so.

pub fn build(n: i32, mut pairs: Vec<Vec<i32>>, judge: i32, kept: i32) -> (i32, Vec<Vec<i32>>) {
    let later = pairs.split_off(pairs.len().min(kept as usize));
    let others = (1..=n).filter(|&person| person != judge && !pairs.iter().any(|pair| pair[0] == person));
    let added: Vec<_> = others.map(|person| vec![person, judge]).collect();
    pairs.extend(later.into_iter().filter(|pair| !pair.contains(&judge)).chain(added));
    (n, pairs)
}
