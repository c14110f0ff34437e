//! Every star has a letter to remove.

pub fn validate(s: String) -> String {
    if build(s.clone()) == s { String::new() } else { "a star has no letter to remove".into() }
}

pub fn build(s: String) -> String {
    let mut kept = 0;
    let repair = |character| {
        let character = if character == '*' && kept == 0 { 'z' } else { character };
        kept += if character == '*' { -1 } else { 1 };
        character
    };
    s.chars().map(repair).collect()
}
