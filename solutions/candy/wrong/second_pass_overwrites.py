# expect wrong-answer: lets the pass from the right lower what the pass from the left gave.


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1] * len(ratings)
        for child in range(1, len(ratings)):
            if ratings[child] > ratings[child - 1]:
                candies[child] = candies[child - 1] + 1
        for child in reversed(range(len(ratings) - 1)):
            if ratings[child] > ratings[child + 1]:
                candies[child] = candies[child + 1] + 1
        return sum(candies)
