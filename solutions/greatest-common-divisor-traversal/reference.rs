//! Union-find joins each number with its prime factors. All numbers must end in one group.

impl Solution {
    pub fn can_traverse_all_pairs(nums: Vec<i32>) -> bool {
        if nums.contains(&1) {
            return nums.len() == 1;
        }
        let largest = nums.iter().copied().fold(0, i32::max) as usize;
        let mut prime_of: Vec<usize> = (0..=largest).collect();
        let mut parent = prime_of.clone();
        for prime in 2..=largest.isqrt() {
            if prime_of[prime] == prime {
                (prime..=largest).step_by(prime).for_each(|multiple| prime_of[multiple] = prime);
            }
        }
        for &number in &nums {
            let mut rest = number as usize;
            while rest > 1 {
                let root = find(&mut parent, number as usize);
                parent[root] = find(&mut parent, prime_of[rest]);
                rest /= prime_of[rest];
            }
        }
        let root = find(&mut parent, largest);
        nums.iter().all(|&number| find(&mut parent, number as usize) == root)
    }
}

fn find(parent: &mut [usize], mut node: usize) -> usize {
    while parent[node] != node {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    node
}
