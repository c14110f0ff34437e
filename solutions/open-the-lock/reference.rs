//! Breadth-first search over the codes, with the dead ends marked as seen.

use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let number = |code: &String| code.parse::<usize>().expect("a code has four digits");
        let mut seen = [false; 10_000];
        deadends.iter().for_each(|code| seen[number(code)] = true);
        let (goal, mut queue) = (number(&target), VecDeque::from([(0, 0)]));
        while let Some((code, moves)) = queue.pop_front() {
            if code == goal {
                return moves;
            }
            if std::mem::replace(&mut seen[code], true) {
                continue;
            }
            for place in [1, 10, 100, 1000] {
                let digit = code / place % 10;
                queue.extend([1, 9].map(|turn| (code - digit * place + (digit + turn) % 10 * place, moves + 1)));
            }
        }
        -1
    }
}
