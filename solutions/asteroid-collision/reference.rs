//! Keep the survivors on a stack. An asteroid that moves left fights those on top that move right.

impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for asteroid in asteroids {
            while survivors.pop_if(|top| 0 < *top && *top < -asteroid).is_some() {}
            match survivors.last() {
                Some(&top) if top > 0 && top == -asteroid => _ = survivors.pop(),
                Some(&top) if top > 0 && asteroid < 0 => {}
                _ => survivors.push(asteroid),
            }
        }
        survivors
    }
}
