# expect wrong-answer: cannot turn between 9 and 0
from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = {int(code) for code in deadends}
        if 0 in seen:
            return -1
        seen.add(0)
        goal = int(target)
        queue = deque([(0, 0)])
        while queue:
            code, moves = queue.popleft()
            if code == goal:
                return moves
            for place in (1, 10, 100, 1000):
                digit = code // place % 10
                for turned in (min(digit + 1, 9), max(digit - 1, 0)):
                    neighbour = code + (turned - digit) * place
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, moves + 1))
        return -1
