# expect wrong-answer: counts a group at the position where it gets out
from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * (max(end for _, _, end in trips) + 2)
        for passengers, start, end in trips:
            changes[start] += passengers
            changes[end + 1] -= passengers
        return max(accumulate(changes)) <= capacity
