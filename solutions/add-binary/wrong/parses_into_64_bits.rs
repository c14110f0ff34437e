// expect runtime-error: turns the strings into 64-bit integers, which long inputs do not fit in.

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        format!("{:b}", u64::from_str_radix(&a, 2).unwrap() + u64::from_str_radix(&b, 2).unwrap())
    }
}
