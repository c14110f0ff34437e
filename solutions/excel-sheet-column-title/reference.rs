//! Base 26 with digits from 1 to 26: subtract one before each division.

impl Solution {
    pub fn convert_to_title(mut column_number: i32) -> String {
        let mut name = String::new();
        while column_number > 0 {
            column_number -= 1;
            name.insert(0, char::from(b'A' + (column_number % 26) as u8));
            column_number /= 26;
        }
        name
    }
}
