//! Backtracking: try each palindrome as the next piece.

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }
}

fn cut(rest: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        found.push(pieces.clone());
    }
    for (piece, after) in (1..=rest.len()).map(|end| rest.split_at(end)) {
        if piece.bytes().eq(piece.bytes().rev()) {
            pieces.push(piece.to_owned());
            cut(after, pieces, found);
            pieces.pop();
        }
    }
}
