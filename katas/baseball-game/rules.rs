//! Every operation has the scores that it needs, and every sum of scores fits in 32 bits.

pub fn validate(operations: Vec<String>) -> String {
    let mut scores = Vec::new();
    match operations.iter().find(|operation| apply(operation, &mut scores).is_none()) {
        Some(operation) => {
            format!("{operation:?} is no score from -30000 to 30000, lacks scores, or makes them too large")
        }
        None => String::new(),
    }
}

/// An operation that cannot apply gives way to a score, or else to "C".
pub fn build(steps: Vec<Vec<i32>>) -> Vec<String> {
    let mut scores = Vec::new();
    let choose = |step: Vec<i32>| {
        let score = step[1].to_string();
        let wanted = [&score, &score, &score, "+", "D", "C"][step[0] as usize];
        [wanted, &score, "C"].into_iter().find(|operation| apply(operation, &mut scores).is_some()).map(String::from)
    };
    steps.into_iter().filter_map(choose).collect()
}

fn apply(operation: &str, scores: &mut Vec<i64>) -> Option<()> {
    let score = match operation {
        "C" => return scores.pop().map(drop),
        "D" => 2 * scores.last()?,
        "+" => scores.last_chunk::<2>()?.iter().sum(),
        _ => operation.parse().ok().filter(|score: &i64| score.abs() <= 30_000 && score.to_string() == operation)?,
    };
    let size: i64 = scores.iter().chain([&score]).map(|score| score.abs()).sum();
    (size <= i32::MAX.into()).then(|| scores.push(score))
}
