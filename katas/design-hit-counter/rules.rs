//! Calls whose times are often 299, 300 or 301 seconds apart.

const GAPS: [i32; 10] = [0, 1, 299, 300, 0, 1, 150, 149, 20, 600];

pub fn build(start: i32, steps: Vec<i32>) -> (Vec<String>, Vec<String>) {
    let (mut calls, mut args, mut now) = (vec!["HitCounter".to_owned()], vec!["[]".to_owned()], start);
    for (index, step) in steps.into_iter().enumerate() {
        now += GAPS[step as usize / 2];
        calls.push(if (step as usize + index).is_multiple_of(2) { "hit" } else { "getHits" }.to_owned());
        args.push(format!("[{now}]"));
    }
    (calls, args)
}
