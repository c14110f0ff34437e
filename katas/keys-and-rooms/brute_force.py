# Go through all the opened rooms again and again. O(rooms × keys) time.


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        opened = {0}
        for _ in rooms:
            opened = opened.union(*(rooms[room] for room in opened))
        return len(opened) == len(rooms)
