//! Add each symbol, but subtract it if a larger one follows.

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        let values: Vec<i32> = s.chars().map(value).collect();
        let is_subtracted = |index: usize| values.get(index + 1).is_some_and(|&next| next > values[index]);
        (0..values.len()).map(|index| if is_subtracted(index) { -values[index] } else { values[index] }).sum()
    }
}

fn value(symbol: char) -> i32 {
    match symbol {
        'I' => 1,
        'V' => 5,
        'X' => 10,
        'L' => 50,
        'C' => 100,
        'D' => 500,
        _ => 1000,
    }
}
