//! Long jumps nearly always reach the end, so they are kept only where `longest` is at its greatest.
//! To make a long jump matter, a game is stretched: its jumps grow, and zeros come between them.

use std::iter::{once, repeat_n};

const MOST_INDICES: usize = 10_000;

pub fn build(jumps: Vec<i32>, longest: i32, stretch: i32, is_stretched: bool) -> Vec<i32> {
    if longest == 6 {
        return jumps;
    }
    let stretch = if is_stretched { (stretch as usize).min(MOST_INDICES / jumps.len()) } else { 1 };
    let stretched = |jump: i32| once(jump % (longest + 1) * stretch as i32).chain(repeat_n(0, stretch - 1));
    jumps.into_iter().flat_map(stretched).collect()
}
