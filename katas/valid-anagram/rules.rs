//! Texts that pass for anagrams by a fingerprint: they have the same length and the same set of letters.

pub fn build(s: String, t: String, twist: i32) -> (String, String) {
    let endings = match twist {
        // The letters' codes have the same sum.
        2 => ("aabcc", "abbbc"),
        // They have the same exclusive or, and the same counts, but of other letters.
        3 => ("aaab", "abbb"),
        _ => return (s, t),
    };
    let ended = |text: &str, ending: &str| format!("{}{ending}", &text[..text.len().saturating_sub(ending.len())]);
    (ended(&s, endings.0), ended(&t, endings.1))
}
