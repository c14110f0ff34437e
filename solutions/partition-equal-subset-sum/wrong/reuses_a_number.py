# expect wrong-answer: updates the sums from the lowest up, which lets one number be used many times.


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, is_odd = divmod(sum(nums), 2)
        if is_odd:
            return False
        can_make = [True] + [False] * half
        for number in nums:
            for total in range(number, half + 1):
                can_make[total] = can_make[total] or can_make[total - number]
        return can_make[half]
