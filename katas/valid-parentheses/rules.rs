//! Drawn brackets seldom pair up. Shape 1 fixes them so that they do, and shape 2 then swaps two neighbours.

pub fn build(brackets: String, shape: i32) -> String {
    if shape == 0 {
        return brackets;
    }
    let (mut mended, mut awaited) = (Vec::new(), Vec::new());
    for kind in brackets.chars().filter_map(|bracket| "()[]{}".find(bracket)) {
        if kind % 2 == 1 && !awaited.is_empty() {
            mended.extend(awaited.pop());
        } else if mended.len() + awaited.len() < 10_000 {
            mended.push(['(', '[', '{'][kind / 2]);
            awaited.push([')', ']', '}'][kind / 2]);
        }
    }
    mended.extend(awaited.into_iter().rev());
    if shape == 2 {
        let middle = mended.len() / 2;
        mended.swap(middle - 1, middle);
    }
    mended.into_iter().collect()
}
