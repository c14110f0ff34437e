//! The brackets are well formed, and the result is not too long.

pub fn validate(s: String) -> String {
    match decoded_length(&s) {
        Some(..=100_000) => String::new(),
        Some(_) => "the result has over 100,000 letters".into(),
        None => "each group must be a count from 1 to 300, and some text in brackets".into(),
    }
}

fn decoded_length(text: &str) -> Option<u64> {
    let (mut saved, mut length, mut digits) = (Vec::new(), 0_u64, String::new());
    for character in text.chars() {
        match character {
            '0'..='9' if character != '0' || !digits.is_empty() => digits.push(character),
            '[' => {
                saved.push((length, digits.parse().ok().filter(|&times: &u64| times <= 300)?));
                (length, digits) = (0, String::new());
            }
            ']' if digits.is_empty() && length > 0 => {
                let (before, times) = saved.pop()?;
                length = before + length * times;
            }
            'a'..='z' if digits.is_empty() => length += 1,
            _ => return None,
        }
    }
    (saved.is_empty() && digits.is_empty()).then_some(length)
}

/// It takes each step that leaves the text legal once its groups are closed.
pub fn build(steps: Vec<i32>) -> String {
    let closed = |text: &str| {
        let open = text.matches('[').count().saturating_sub(text.matches(']').count());
        format!("{text}{}{}", if text.is_empty() || text.ends_with('[') { "a" } else { "" }, "]".repeat(open))
    };
    let mut text = String::new();
    for (index, step) in (0..).zip(steps) {
        let longer = match (step + index * index) % 5 {
            0 | 1 => format!("{text}{}", char::from(b'a' + ((step + index) % 26) as u8)),
            2 | 4 => format!("{text}{}[", if step % 4 == 3 { step / 3 + 1 } else { step % 3 + 1 }),
            _ => format!("{text}]"),
        };
        if closed(&longer).len() <= 30 && validate(closed(&longer)).is_empty() {
            text = longer;
        }
    }
    closed(&text)
}
