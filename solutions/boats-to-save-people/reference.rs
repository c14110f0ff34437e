//! Sort. The heaviest person takes a boat, with the lightest one if both fit.

impl Solution {
    pub fn num_rescue_boats(mut people: Vec<i32>, limit: i32) -> i32 {
        people.sort_unstable();
        let (mut waiting, mut boats) = (&people[..], 0);
        while let [others @ .., heaviest] = waiting {
            waiting = match others {
                [lightest, rest @ ..] if lightest + heaviest <= limit => rest,
                _ => others,
            };
            boats += 1;
        }
        boats
    }
}
