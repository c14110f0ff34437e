# Keep one list of all the tweets, and filter it for each feed.


class Twitter:
    def __init__(self) -> None:
        self.tweets: list[tuple[int, int]] = []
        self.follows: set[tuple[int, int]] = set()

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.tweets.insert(0, (userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        return [tweet for user, tweet in self.tweets if user == userId or (userId, user) in self.follows][:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows.add((followerId, followeeId))

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows.discard((followerId, followeeId))
