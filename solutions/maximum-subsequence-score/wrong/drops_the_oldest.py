# expect wrong-answer: drops the number that came first, in place of the smallest.


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        largest: list[int] = []
        total = best = 0
        for minimum, number in sorted(zip(nums2, nums1), reverse=True):
            largest.append(number)
            total += number
            if len(largest) > k:
                total -= largest.pop(0)
            if len(largest) == k:
                best = max(best, total * minimum)
        return best
