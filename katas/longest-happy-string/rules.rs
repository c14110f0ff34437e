//! Any string of the greatest length is right that keeps to the counts and has no letter three times in a row.

pub fn check(a: i32, b: i32, c: i32, answer: String, right: String) -> String {
    let allowed = |letter| match letter {
        'a' => a,
        'b' => b,
        'c' => c,
        _ => 0,
    };
    if let Some(letter) = answer.chars().find(|&letter| answer.matches(letter).count() as i32 > allowed(letter)) {
        format!("it has too many copies of {letter:?}")
    } else if ["aaa", "bbb", "ccc"].iter().any(|run| answer.contains(run)) {
        "a letter comes three times in a row".into()
    } else if answer.len() < right.len() {
        format!("a string of {} letters is possible", right.len())
    } else {
        String::new()
    }
}
