//! Any pairs are right that exist and have the smallest sums.

pub fn check(nums1: Vec<i32>, nums2: Vec<i32>, _k: i32, mut answer: Vec<Vec<i32>>, right: Vec<Vec<i32>>) -> String {
    let copies =
        |nums: &[i32], number: i32| nums.partition_point(|&x| x <= number) - nums.partition_point(|&x| x < number);
    answer.sort_unstable();
    for equal in answer.chunk_by(Vec::eq) {
        if !matches!(equal[0][..], [a, b] if equal.len() <= copies(&nums1, a) * copies(&nums2, b)) {
            return format!("{:?} is no pair, or is in the answer too often", equal[0]);
        }
    }
    let sums = |pairs: &[Vec<i32>]| {
        let mut sums: Vec<i32> = pairs.iter().map(|pair| pair[0] + pair[1]).collect();
        sums.sort_unstable();
        sums
    };
    if sums(&answer) == sums(&right) {
        String::new()
    } else {
        format!("these are not the {} smallest sums", right.len())
    }
}
