//! Keep each user's tweets in order, and merge the newest ones with a heap.

use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    clock: u32,
    tweets: HashMap<i32, Vec<(u32, i32)>>,
    followees: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.tweets.entry(user_id).or_default().push((self.clock, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let sources = self.followees.get(&user_id).into_iter().flatten().chain([&user_id]);
        let mut newest: BinaryHeap<_> = sources.filter_map(|user| self.tweets.get(user)?.split_last()).collect();
        let mut feed = Vec::new();
        while let Some((&(_, tweet_id), older)) = newest.pop().filter(|_| feed.len() < 10) {
            feed.push(tweet_id);
            newest.extend(older.split_last());
        }
        feed
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followees.entry(follower_id).or_default().remove(&followee_id);
    }
}
