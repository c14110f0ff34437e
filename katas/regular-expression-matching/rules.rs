//! Every star follows a letter or a dot.

pub fn validate(_s: String, p: String) -> String {
    if p.starts_with('*') || p.contains("**") { "a `*` must follow a letter or a dot".into() } else { String::new() }
}

/// Most choices keep the pattern matching. The last two drop or repeat a letter.
pub fn build(s: String, choices: Vec<i32>) -> (String, String) {
    let piece = |(letter, choice): (char, &i32)| match choice {
        0..=2 => format!("{letter}"),
        3 => ".".into(),
        4 => format!("{letter}*"),
        5 => ".*".into(),
        6 => format!("b*{letter}"),
        7 => format!("{letter}{letter}*"),
        8 => String::new(),
        _ => format!("{letter}{letter}"),
    };
    let pattern: String = s.chars().zip(choices.iter().cycle()).map(piece).collect();
    let pattern = if pattern.is_empty() { "a*" } else { &pattern[..pattern.len().min(20)] }.to_owned();
    (s, pattern)
}
