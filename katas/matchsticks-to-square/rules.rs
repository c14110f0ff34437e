//! Sticks that make a square, which random ones seldom do.

pub fn build(mut matchsticks: Vec<i32>) -> Vec<i32> {
    matchsticks.truncate(12);
    let mut sides = [0; 4];
    for (index, stick) in matchsticks.iter_mut().enumerate() {
        *stick = (*stick - 1) % 30_000_000 + 1;
        sides[index % 4] += *stick;
    }
    let longest = sides.into_iter().fold(0, i32::max);
    matchsticks.extend(sides.into_iter().map(|side| longest - side).filter(|&gap| gap > 0));
    matchsticks
}
