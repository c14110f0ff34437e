//! A string with the same pattern, or nearly the same.

pub fn build(s: String, shift: i32, copies: Vec<Vec<i32>>) -> (String, String) {
    let mut t: Vec<char> = s.bytes().map(|code| char::from((code + shift as u8) % 128)).collect();
    for places in copies {
        t[places[0] as usize] = t[places[1] as usize];
    }
    (s, String::from_iter(t))
}
