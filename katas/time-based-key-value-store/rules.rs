//! The times of `set` rise.

pub fn validate(calls: Vec<String>, args: Vec<String>) -> String {
    let time = |args: &String| args.trim_end_matches(']').rsplit(',').next()?.trim().parse::<i32>().ok();
    let times = calls.iter().zip(&args).filter(|(call, _)| *call == "set").map(|(_, args)| time(args));
    if times.is_sorted_by(|one, next| one < next) { String::new() } else { "the times of `set` must rise".into() }
}

/// Each step sets a value, or asks about a time near the present or anywhere in the past.
pub fn build(words: Vec<String>, steps: Vec<i32>) -> (Vec<String>, Vec<String>) {
    let (mut calls, mut args, mut now) = (vec!["TimeMap".to_owned()], vec!["[]".to_owned()], 0);
    // Long words in so many calls would make a huge input.
    let length = if steps.len() > 1000 { 3 } else { 100 };
    for (index, step) in steps.into_iter().enumerate() {
        let word = &words[step as usize / 4 % words.len()];
        let key = &word[..word.len().min(length)];
        if (step as usize + index).is_multiple_of(2) {
            now += 1 + step % 3;
            calls.push("set".into());
            args.push(format!("[{key:?},\"v{}\",{now}]", index * 7 % 31));
        } else {
            let time = if step % 3 == 0 { now + 2 - step % 5 } else { now * step / 99 };
            calls.push("get".into());
            args.push(format!("[{key:?},{}]", time.max(1)));
        }
    }
    (calls, args)
}
