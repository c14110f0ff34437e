//! Drawn pairs nearly always close a cycle. Shape 1 turns them so that none does, and shape 2 all but the last.
//! Shape 3 is one cycle through every course. In shape 4 each needs the next two, so routes multiply at every step.

use std::collections::HashSet;

pub fn build(num_courses: i32, mut pairs: Vec<Vec<i32>>, shape: i32) -> (i32, Vec<Vec<i32>>) {
    if shape > 2 {
        // These shapes tell only when they are long.
        let count = num_courses.pow(2).min(2000);
        return (count, if shape == 3 { ring(count) } else { ladder(count) });
    }
    if shape > 0 {
        pairs.retain(|pair| pair[0] != pair[1]);
        let turned = pairs.len().saturating_sub(shape as usize - 1);
        pairs[..turned].iter_mut().for_each(|pair| pair.sort_by_key(|course| (course % 3 == 1, *course)));
    }
    let mut seen = HashSet::new();
    pairs.retain(|pair| seen.insert(pair.clone()));
    (num_courses, pairs)
}

fn ring(count: i32) -> Vec<Vec<i32>> {
    (0..count).map(|course| vec![course, (course + 1) % count]).collect()
}

fn ladder(count: i32) -> Vec<Vec<i32>> {
    (0..count).flat_map(|course| (course + 1..count).take(2).map(move |needed| vec![course, needed])).collect()
}
