# expect wrong-answer: starts at the station with the most gas to spare.


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        gains = [given - used for given, used in zip(gas, cost)]
        return gains.index(max(gains)) if sum(gains) >= 0 else -1
