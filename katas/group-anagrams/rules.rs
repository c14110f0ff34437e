//! Words seldom share a careless key by chance, so a few inputs end in two that do.

pub fn build(mut strs: Vec<String>, twist: i32) -> Vec<String> {
    let twins = match twist {
        // The counts 1, 11 and 11, 1 read alike when they are run together.
        2 => ["abbbbbbbbbbb", "aaaaaaaaaaab"],
        // The letters' codes have the same product.
        3 => ["dy", "nn"],
        // They have the same sum, and so have their squares.
        4 => ["aef", "bcg"],
        _ => return strs,
    };
    strs.truncate(strs.len().saturating_sub(twins.len()));
    strs.extend(twins.map(String::from));
    strs
}
