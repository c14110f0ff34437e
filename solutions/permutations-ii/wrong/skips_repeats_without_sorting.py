# expect wrong-answer: skips a number only if it equals its neighbour


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        if not nums:
            return [[]]
        firsts = [i for i in range(len(nums)) if i == 0 or nums[i] != nums[i - 1]]
        return [[nums[i], *rest] for i in firsts for rest in self.permuteUnique(nums[:i] + nums[i + 1 :])]
