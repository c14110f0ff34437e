# expect wrong-answer: loops over the amounts on the outside, which counts each order of the coins separately.


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for total in range(1, amount + 1):
            ways[total] = sum(ways[total - coin] for coin in coins if coin <= total)
        return ways[amount]
