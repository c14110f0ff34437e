# Keep the running sum, and its maximum.


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        altitude = highest = 0
        for change in gain:
            altitude += change
            highest = max(highest, altitude)
        return highest
