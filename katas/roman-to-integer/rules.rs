//! The text is the usual numeral for a number from 1 to 3999.

use std::collections::HashSet;

const DIGITS: [&str; 10] = ["", "1", "11", "111", "15", "5", "51", "511", "5111", "1X"];

pub fn validate(s: String) -> String {
    static NUMERALS: std::sync::LazyLock<HashSet<String>> = std::sync::LazyLock::new(|| (1..4000).map(build).collect());
    if NUMERALS.contains(&s) { String::new() } else { "it is not the usual numeral for a number from 1 to 3999".into() }
}

pub fn build(number: i32) -> String {
    let mut numeral = String::new();
    for (place, symbols) in [(1000, b"M??"), (100, b"CDM"), (10, b"XLC"), (1, b"IVX")] {
        let signs = DIGITS[(number / place % 10) as usize].chars();
        numeral.extend(signs.filter_map(|sign| "15X".find(sign)).map(|index| char::from(symbols[index])));
    }
    numeral
}
