# expect wrong-answer: compares before it adds, so the last point is never looked at.


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        altitude = highest = 0
        for change in gain:
            highest = max(highest, altitude)
            altitude += change
        return highest
