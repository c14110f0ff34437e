# expect wrong-answer: checks that each key lies in some other room, even one that stays locked.


class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        return len({key for room, keys in enumerate(rooms) for key in keys if key != room} | {0}) == len(rooms)
