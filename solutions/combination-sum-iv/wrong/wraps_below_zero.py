# expect wrong-answer|runtime-error: does not skip a number that is too large, so a negative index reads from the end of the table.


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1]
        for total in range(1, target + 1):
            ways.append(sum(ways[total - number] for number in nums))
        return ways[target]
