//! An interleaving of the two strings, perhaps with two of its letters swapped.

pub fn build(s1: String, s2: String, turns: Vec<bool>, swaps: Vec<Vec<i32>>) -> (String, String, String) {
    let (mut first, mut second) = (s1.chars(), s2.chars());
    let take = |&is_first: &bool| match is_first {
        true => first.next().or_else(|| second.next()),
        false => second.next().or_else(|| first.next()),
    };
    let mut letters: Vec<char> = turns.iter().cycle().map_while(take).collect();
    let length = letters.len();
    for swap in swaps.iter().filter(|_| length > 0) {
        letters.swap(swap[0] as usize % length, swap[1] as usize % length);
    }
    (s1, s2, String::from_iter(letters))
}
