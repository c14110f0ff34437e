//! Sort by end, and shoot at the end of each balloon that is still whole.

impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|balloon| balloon[1]);
        let (mut arrows, mut last_shot) = (1, points[0][1]);
        for balloon in points {
            if balloon[0] > last_shot {
                (arrows, last_shot) = (arrows + 1, balloon[1]);
            }
        }
        arrows
    }
}
