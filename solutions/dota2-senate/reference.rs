//! Keep each party's turns in a queue. The earlier of the two fronts bans the other.

use std::collections::VecDeque;

impl Solution {
    pub fn predict_party_victory(senate: String) -> String {
        let turns = |party| senate.match_indices(party).map(|(turn, _)| turn).collect::<VecDeque<_>>();
        let (mut radiant, mut dire) = (turns('R'), turns('D'));
        loop {
            match (radiant.pop_front(), dire.pop_front()) {
                (Some(one), Some(other)) if one < other => radiant.push_back(one + senate.len()),
                (Some(_), Some(other)) => dire.push_back(other + senate.len()),
                (Some(_), None) => return "Radiant".into(),
                (None, _) => return "Dire".into(),
            }
        }
    }
}
