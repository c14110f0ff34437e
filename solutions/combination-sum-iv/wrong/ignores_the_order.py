# expect wrong-answer: loops over the numbers on the outside, which counts each set of them once.


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for number in nums:
            for total in range(number, target + 1):
                ways[total] += ways[total - number]
        return ways[target]
