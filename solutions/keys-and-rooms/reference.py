# Depth-first search from room 0, with the keys as edges.


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        opened, waiting = {0}, [0]
        while waiting:
            for key in rooms[waiting.pop()]:
                if key not in opened:
                    opened.add(key)
                    waiting.append(key)
        return len(opened) == len(rooms)
