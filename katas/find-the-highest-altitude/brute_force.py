# Add up every prefix. O(n²) time.


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(sum(gain[:end]) for end in range(len(gain) + 1))
