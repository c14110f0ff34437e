//! Warshall's algorithm finds every course that each course leads to. Each query is then a lookup.

impl Solution {
    pub fn check_if_prerequisite(num_courses: i32, prerequisites: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<bool> {
        let mut later = vec![0u128; num_courses as usize];
        for pair in prerequisites {
            later[pair[0] as usize] |= 1 << pair[1];
        }
        for via in 0..later.len() {
            let beyond = later[via];
            later.iter_mut().filter(|courses| **courses & (1 << via) != 0).for_each(|courses| *courses |= beyond);
        }
        queries.iter().map(|pair| later[pair[0] as usize] & (1 << pair[1]) != 0).collect()
    }
}
