# expect wrong-answer: rounds the arrival times down, so cars that never meet seem to.


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, -1
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) // pace
            if arrival > latest:
                fleets, latest = fleets + 1, arrival
        return fleets
