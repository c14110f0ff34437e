# expect runtime-error: assumes that `unfollow` is only called for someone who is followed.
from __future__ import annotations

from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        self.clock = 0
        self.tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followees: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock -= 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        sources = (reversed(self.tweets[user]) for user in self.followees[userId] | {userId})
        newest = [(tweet, older) for older in sources if (tweet := next(older, None))]
        heapify(newest)
        feed: list[int] = []
        while newest and len(feed) < 10:
            (_, tweet_id), older = heappop(newest)
            feed.append(tweet_id)
            if tweet := next(older, None):
                heappush(newest, (tweet, older))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followees[followerId].remove(followeeId)
