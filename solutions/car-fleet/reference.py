# Go through the cars from the front. A car that would arrive later than all those ahead leads a new fleet.


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            if arrival > latest:
                fleets, latest = fleets + 1, arrival
        return fleets
