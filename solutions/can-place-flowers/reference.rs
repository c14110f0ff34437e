//! Plant in each plot where you can, from left to right.

impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let (mut planted, mut previous) = (0, 0);
        for (index, &plot) in flowerbed.iter().enumerate() {
            if previous == 0 && plot == 0 && flowerbed.get(index + 1) != Some(&1) {
                (planted, previous) = (planted + 1, 1);
            } else {
                previous = plot;
            }
        }
        planted >= n
    }
}
