//! Calls among a few users, with the tweets' IDs out of order.

pub fn build(users: i32, steps: Vec<i32>) -> (Vec<String>, Vec<String>) {
    let (mut calls, mut args, mut posted) = (vec!["Twitter".to_owned()], vec!["[]".to_owned()], 0);
    let users = users as usize;
    for (index, step) in steps.into_iter().enumerate() {
        // Mixed with the index, so that equal steps still give different calls.
        let choice = ((step as usize + 1) * 7919 + index * index * 31 + index * 17) % 1_000_003;
        let user = choice / 8 % users;
        let other = (user + 1 + choice / 64 % (users - 1)) % users;
        let (call, given) = match choice % 8 {
            0..=2 if posted <= 10_000 => {
                posted += 1;
                ("postTweet", vec![user + 1, posted * 7001 % 10_001])
            }
            3 | 4 => ("follow", vec![user + 1, other + 1]),
            5 => ("unfollow", vec![user + 1, other + 1]),
            _ => ("getNewsFeed", vec![user + 1]),
        };
        calls.push(call.to_owned());
        args.push(format!("{given:?}"));
    }
    (calls, args)
}
