# expect wrong-answer: compares with the free time of the car ahead, though that car may be held up itself.


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets, latest = 0, 0.0
        for start, pace in sorted(zip(position, speed), reverse=True):
            arrival = (target - start) / pace
            if arrival > latest:
                fleets += 1
            latest = arrival
        return fleets
