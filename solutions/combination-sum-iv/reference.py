# The sequences for a sum are those for the sum minus each possible last number.


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1]
        for total in range(1, target + 1):
            ways.append(sum(ways[total - number] for number in nums if number <= total))
        return ways[target]
