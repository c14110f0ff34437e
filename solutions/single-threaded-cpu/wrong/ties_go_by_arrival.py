# expect wrong-answer: of equally long tasks, takes the one that came first
from heapq import heappop, heappush


class Solution:
    def getOrder(self, tasks: list[list[int]]) -> list[int]:
        coming = sorted(range(len(tasks)), key=lambda index: -tasks[index][0])
        waiting: list[tuple[int, int, int]] = []
        order = []
        time = 0
        while coming or waiting:
            if not waiting:
                time = max(time, tasks[coming[-1]][0])
            while coming and tasks[coming[-1]][0] <= time:
                index = coming.pop()
                heappush(waiting, (tasks[index][1], tasks[index][0], index))
            length, _, index = heappop(waiting)
            time += length
            order.append(index)
        return order
