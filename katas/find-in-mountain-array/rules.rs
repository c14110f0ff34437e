fn validate(_target: i32, heights: Vec<i32>) -> String {
    let peak = heights.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    let is_mountain = peak > 0 && peak + 1 < heights.len() && heights[peak..].is_sorted_by(|left, right| left > right);
    if is_mountain { String::new() } else { "the array must rise to one peak, and then fall".into() }
}

fn build(up: Vec<i32>, down: Vec<i32>, place: usize, misses: bool) -> (i32, Vec<i32>) {
    let peak = up[up.len() - 1].max(down[down.len() - 1]) + 1;
    let heights: Vec<i32> = up.into_iter().chain([peak]).chain(down.into_iter().rev()).collect();
    ((heights[place] + i32::from(misses)).min(1_000_000_000), heights)
}
