//! Breadth-first search, with every square folded into one eighth of the board.

use std::collections::HashSet;

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
        let folded = |a: i32, b: i32| (a.abs().min(b.abs()), a.abs().max(b.abs()));
        let (mut seen, mut level, mut moves) = (HashSet::from([(0, 0)]), vec![(0, 0)], 0);
        while !seen.contains(&folded(x, y)) {
            let reached = level.iter().flat_map(|(a, b)| JUMPS.map(|(da, db)| folded(a + da, b + db)));
            level = reached.filter(|&square| seen.insert(square)).collect();
            moves += 1;
        }
        moves
    }
}
