//! Kahn's topological sort: keep taking a course that waits for nothing.

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let courses = num_courses as usize;
        let (mut waits_for, mut unlocks) = (vec![0; courses], vec![Vec::new(); courses]);
        for pair in prerequisites {
            waits_for[pair[0] as usize] += 1;
            unlocks[pair[1] as usize].push(pair[0] as usize);
        }
        let mut free: Vec<usize> = (0..courses).filter(|&course| waits_for[course] == 0).collect();
        while let Some(course) = free.pop() {
            for &next in &unlocks[course] {
                waits_for[next] -= 1;
                if waits_for[next] == 0 {
                    free.push(next);
                }
            }
        }
        waits_for.iter().all(|&count| count == 0)
    }
}
