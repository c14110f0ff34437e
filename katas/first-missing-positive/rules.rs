//! Arrays that hold all the numbers up to some value, in scattered places.

pub fn build(mut nums: Vec<i32>, present: i32, stride: i32) -> Vec<i32> {
    let mut places: Vec<usize> = (0..nums.len()).collect();
    places.sort_by_key(|place| (place + 1).pow(2) * stride as usize * 7919 % 100_003);
    (1..=present).zip(places).for_each(|(value, place)| nums[place] = value);
    nums
}
