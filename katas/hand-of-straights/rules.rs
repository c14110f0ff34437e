//! A hand of whole groups, perhaps with one card raised by one.

pub fn build(starts: Vec<i32>, size: i32, changes: Vec<i32>) -> (Vec<i32>, i32) {
    let starts = &starts[..starts.len().min(10_000 / size as usize)];
    let mut hand: Vec<i32> = (0..size).rev().flat_map(|step| starts.iter().map(move |start| start + step)).collect();
    let length = hand.len();
    changes.into_iter().for_each(|place| hand[place as usize % length] += 1);
    (hand, size)
}
