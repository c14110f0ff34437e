//! The text is an expression whose values all fit in 32 bits.

pub fn validate(s: String) -> String {
    if value(&s).is_some() {
        String::new()
    } else {
        "it is not a valid expression, or a value needs more than 32 bits".into()
    }
}

fn value(text: &str) -> Option<i32> {
    let (mut saved, mut total, mut sign) = (Vec::new(), 0_i32, 1);
    // The last token, with `0` for any operand.
    let (mut last, mut rest) = ('(', text.trim_start());
    while let Some(first) = rest.chars().next() {
        let digits = rest.find(|character: char| !character.is_ascii_digit()).unwrap_or(rest.len());
        match (last, first) {
            ('(' | '+' | '-', '0'..='9') if first != '0' || digits == 1 => {
                total = total.checked_add(sign * rest[..digits].parse::<i32>().ok()?)?
            }
            ('0', '+') => sign = 1,
            ('0' | '(', '-') => sign = -1,
            ('(' | '+' | '-', '(') => {
                saved.push((total, sign));
                (total, sign) = (0, 1);
            }
            ('0', ')') => {
                let (outer, sign) = saved.pop()?;
                total = outer.checked_add(total.checked_mul(sign)?)?;
            }
            _ => return None,
        }
        (last, rest) = (if digits > 0 || first == ')' { '0' } else { first }, rest[digits.max(1)..].trim_start());
    }
    (last == '0' && saved.is_empty()).then_some(total)
}

/// The numbers are cut down so that no sum can overflow, and so that the text is not too long.
pub fn build(numbers: Vec<i32>, styles: Vec<i32>) -> String {
    let highest = if numbers.len() > 10_000 { 9 } else { i32::MAX / numbers.len() as i32 };
    let (mut text, mut depth) = (String::new(), 0);
    for (number, style) in numbers.into_iter().zip(styles.into_iter().cycle()) {
        text += match (style % 2 == 1, text.is_empty()) {
            (true, _) => "-",
            (false, true) => "",
            (false, false) => "+",
        };
        let opening = ["", "(", "(-", "", "((", " "][style as usize / 2 % 6];
        depth += opening.matches('(').count();
        let closed = depth.min([0, 1, 0, 2][style as usize / 12 % 4]);
        depth -= closed;
        let number = if number > highest { number % highest } else { number };
        text += &format!("{opening}{number}{}{}", ")".repeat(closed), " ".repeat(style as usize / 48));
    }
    text + &")".repeat(depth)
}
