//! Calls whose points lie on a small grid.

pub fn build(steps: Vec<i32>, side: i32, spacing: i32) -> (Vec<String>, Vec<String>) {
    let (mut calls, mut args) = (vec!["DetectSquares".to_owned()], vec!["[]".to_owned()]);
    for (index, step) in (0..).zip(steps) {
        // Mixed with the index, so that equal steps still give different points.
        let cell = step + index;
        calls.push(if (step / 7 + index) % 5 == 4 { "count" } else { "add" }.to_owned());
        args.push(format!("[[{},{}]]", cell % side * spacing, cell / side % side * spacing));
    }
    (calls, args)
}
