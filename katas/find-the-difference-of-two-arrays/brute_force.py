# Search one array for each value of the other. O(m n) time.


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        def only_in(one: list[int], other: list[int]) -> list[int]:
            return [value for index, value in enumerate(one) if value not in other and value not in one[:index]]

        return [only_in(nums1, nums2), only_in(nums2, nums1)]
