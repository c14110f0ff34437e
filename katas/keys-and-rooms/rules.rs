//! There is a key, and no room has one twice.

use std::collections::{BTreeSet, HashSet};

pub fn validate(rooms: Vec<Vec<i32>>) -> String {
    let has_no_repeat = rooms.iter().all(|keys| keys.iter().collect::<HashSet<_>>().len() == keys.len());
    if has_no_repeat && !rooms.concat().is_empty() {
        String::new()
    } else {
        "there must be a key, and no room may have one twice".into()
    }
}

/// The tree's keys open every room, unless one room's key is lost from it.
pub fn build(n: i32, tree: Vec<Vec<i32>>, extra: Vec<Vec<i32>>, lost: Vec<i32>) -> Vec<Vec<i32>> {
    let (mut rooms, mut reached) = (vec![BTreeSet::new(); n as usize], BTreeSet::from([0]));
    let mut waiting = vec![0];
    while let Some(room) = waiting.pop() {
        let neighbours = tree.iter().filter(|edge| edge.contains(&room)).map(|edge| edge[0] + edge[1] - room);
        for key in neighbours.filter(|&key| reached.insert(key)) {
            waiting.push(key);
            rooms[if lost.contains(&key) { key } else { room } as usize].insert(key);
        }
    }
    extra.iter().for_each(|edge| _ = rooms[edge[0] as usize].insert(edge[1]));
    rooms.into_iter().map(Vec::from_iter).collect()
}
