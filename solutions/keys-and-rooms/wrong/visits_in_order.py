# expect wrong-answer: goes through the rooms once, in order, though a key may lead back to an earlier room.


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        keys = {0}
        for room, found in enumerate(rooms):
            if room not in keys:
                return False
            keys.update(found)
        return True
