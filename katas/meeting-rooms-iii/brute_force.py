# For each meeting, look at every room for the earliest possible start.


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        ends, held = [0] * n, [0] * n
        for start, end in sorted(meetings):
            begins, room = min((max(start, ends[room]), room) for room in range(n))
            ends[room] = begins + end - start
            held[room] += 1
        return held.index(max(held))
