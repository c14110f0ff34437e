//! Keep a stack of rising heights, each with the index from which it could start.

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let (mut largest, mut rising) = (0, Vec::<(i32, i32)>::new());
        for (index, height) in (0..).zip(heights.into_iter().chain([0])) {
            let mut start = index;
            while let Some((from, taller)) = rising.pop_if(|(_, top)| *top >= height) {
                largest = largest.max(taller * (index - from));
                start = from;
            }
            rising.push((start, height));
        }
        largest
    }
}
