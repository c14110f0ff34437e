# Put the numbers in a hash set, and count upwards from each start of a sequence.


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present, longest = set(nums), 0
        for start in present:
            if start - 1 not in present:
                end = start
                while end in present:
                    end += 1
                longest = max(longest, end - start)
        return longest
