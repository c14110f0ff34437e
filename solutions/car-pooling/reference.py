# Note the change in passengers at each position, and add the changes up along the road.
from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * (max(end for _, _, end in trips) + 1)
        for passengers, start, end in trips:
            changes[start] += passengers
            changes[end] -= passengers
        return max(accumulate(changes)) <= capacity
