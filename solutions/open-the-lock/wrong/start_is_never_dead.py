# expect wrong-answer: does not ask whether the start is a dead end
from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = {int(code) for code in deadends}
        seen.add(0)
        goal = int(target)
        queue = deque([(0, 0)])
        while queue:
            code, moves = queue.popleft()
            if code == goal:
                return moves
            for place in (1, 10, 100, 1000):
                digit = code // place % 10
                for turned in ((digit + 1) % 10, (digit - 1) % 10):
                    neighbour = code + (turned - digit) * place
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, moves + 1))
        return -1
