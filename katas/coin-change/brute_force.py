# List the sums that 0, 1, 2 and more coins can make, until the amount is one of them.


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        sums, used = {0}, 0
        while sums and amount not in sums:
            sums, used = {total + coin for total in sums for coin in coins if total + coin <= amount}, used + 1
        return used if sums else -1
