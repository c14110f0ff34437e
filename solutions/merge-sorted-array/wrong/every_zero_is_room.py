# expect wrong-answer: drops all the zeros of `nums1`, though some may be real numbers.


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[:] = sorted([number for number in nums1 if number] + nums2)
