# expect wrong-answer: does not let the car be exactly full
from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * (max(end for _, _, end in trips) + 1)
        for passengers, start, end in trips:
            changes[start] += passengers
            changes[end] -= passengers
        return max(accumulate(changes)) < capacity
