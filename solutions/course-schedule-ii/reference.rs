//! Kahn's topological sort: keep taking a course that waits for nothing.

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let courses = num_courses as usize;
        let (mut waits_for, mut unlocks) = (vec![0; courses], vec![Vec::new(); courses]);
        for pair in prerequisites {
            waits_for[pair[0] as usize] += 1;
            unlocks[pair[1] as usize].push(pair[0] as usize);
        }
        let mut free: Vec<usize> = (0..courses).filter(|&course| waits_for[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(taken) = free.pop() {
            order.push(taken as i32);
            for &course in &unlocks[taken] {
                waits_for[course] -= 1;
                if waits_for[course] == 0 {
                    free.push(course);
                }
            }
        }
        if order.len() == courses { order } else { Vec::new() }
    }
}
