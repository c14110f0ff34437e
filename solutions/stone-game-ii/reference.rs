//! For each start and limit, the player gets what is left, less the least that the other can then get.

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let count = piles.len();
        let mut most = vec![vec![0; count + 1]; count + 1];
        let mut rest = 0;
        for start in (0..count).rev() {
            rest += piles[start];
            for m in 1..=count {
                most[start][m] =
                    rest - (1..=(2 * m).min(count - start)).map(|x| most[start + x][m.max(x)]).fold(rest, i32::min);
            }
        }
        most[0][1]
    }
}
