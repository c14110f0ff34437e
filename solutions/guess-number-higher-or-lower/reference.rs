//! Binary search: guess the middle, and keep the half that the reply points to.

impl Solution {
    #[allow(non_snake_case)]
    unsafe fn guessNumber(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        loop {
            let middle = low + (high - low) / 2;
            match unsafe { guess(middle) } {
                0 => return middle,
                -1 => high = middle - 1,
                _ => low = middle + 1,
            }
        }
    }
}
